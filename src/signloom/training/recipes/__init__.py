"""The recipes that `signloom train` knows. Each is a module with a `RECIPE`, and a line here."""

from typing import TYPE_CHECKING

from signloom.core.registry import Registry

if TYPE_CHECKING:
    from signloom.training.recipe import Recipe

RECIPES: "Registry[Recipe]" = Registry("recipe", "signloom.recipes")


def _register(name: str, summary: str) -> None:
    RECIPES.register(name, f"{__name__}.{name.replace('-', '_')}:RECIPE", summary)


_register("recognizer", "signloom's own sign recogniser, which trains on a CPU.")
_register("naive", "A baseline that never looks at the clip.")
_register("i3d", "A recogniser on colour frames, as in BOBSL and MS-ASL.")
_register("i3d-flow", "The same on optical flow.")
_register("c3d", "MS-ASL's C3D recogniser, on colour frames.")
_register("pose2sign", "BOBSL's recogniser on keypoints.")
_register("hcn", "MS-ASL's recogniser on keypoints.")
_register("vgg-lstm", "MS-ASL's recogniser of a 2D network and an LSTM.")
_register("re-sign", "MS-ASL's recogniser of a 2D network and a hidden Markov model.")
_register("mouthing", "A spotter of mouthed words, trained on people who speak.")
_register("attention", "A spotter that learns from subtitles where each word is signed.")
_register("sat", "The Subtitle Aligner Transformer, which moves subtitles onto the signing.")
_register("translator", "A Transformer from signing to text.")
_register("encoder", "The recipe that made the built-in ASL encoder.")
