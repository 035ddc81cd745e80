"""MS-ASL's C3D, from random weights. In the paper it did not converge."""

from typing import Any, ClassVar

from signloom.models.c3d import C3D
from signloom.recognition.reading import InputSpec
from signloom.training.pictures import SMALL, PictureSettings, PictureTask
from signloom.training.recipe import Recipe, TrainingJob


class C3DSettings(PictureSettings):
    usual: ClassVar[dict[str, Any]] = SMALL | {
        "width": 0.25,
        "size": 48,
        "frozen": 0,
        "epochs": 40,
        "normalised": True,
    }
    in_paper: ClassVar[dict[str, Any]] = {"learning_rate": 0.003, "clip_norm": 5.0}
    normalised: bool = False
    """Adds batch normalisation, without which C3D stays at chance for many epochs."""


class C3DTask(PictureTask):
    settings: C3DSettings

    def __init__(self, job: TrainingJob, settings: C3DSettings) -> None:
        super().__init__(job, settings, InputSpec("rgb"))

    def make_network(self, words: int) -> C3D:
        return C3D(words, self.settings.width, self.settings.normalised)


RECIPE = Recipe(C3DSettings, C3DTask)
