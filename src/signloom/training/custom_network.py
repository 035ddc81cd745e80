"""A network from someone else's package: what it reads, and running it once it is trained.

It runs in torch, from that package's own code. An export could freeze a length or a branch of code
that we have never seen, and give wrong answers in silence.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import Field, ValidationError
from safetensors.torch import load_file
from torch import Tensor, nn

from signloom.core.arrays import Clip, Features, Floats
from signloom.core.errors import InputError, UsageError
from signloom.core.time import FPS, Span, TimeAxis, to_frame
from signloom.data.contents import even_steps, hand_values, keypoint_values, padded
from signloom.data.track_reader import TrackReader, frames_of
from signloom.runtime.checkpoint import WEIGHTS_FILE, Checkpoint
from signloom.signs.dictionary import Dictionary
from signloom.signs.inputs import FRAMES_PER_STEP, INPUT_VERSION
from signloom.signs.pooling import unit
from signloom.training.labelled import LabelledSettings
from signloom.training.recipe import Recipe
from signloom.training.recipes import RECIPES
from signloom.training.torch_encoder import unit_vectors

KIND = "custom"
NetworkInput = Literal["hands", "keypoints", "frames"]
_WINDOW, _STRIDE = 16, 4
"""The frames that one row of features covers, and those between rows, as in BOBSL."""
_ROWS_AT_ONCE = 64


class NetworkSettings(LabelledSettings):
    """The settings of a recipe from `recognizer_recipe`. A subclass adds its own, or defaults."""

    length: int = Field(0, ge=0, le=4096)
    """Resample each clip to so many steps; 0 keeps its own, and pads."""
    size: int = Field(112, ge=16, le=1024)
    """The side of the pictures in pixels, if the network reads frames."""
    scale: float = Field(16.0, gt=0)
    """The factor on a clip's similarities to the words, in the loss."""


@dataclass(frozen=True, kw_only=True)
class NetworkRecipe(Recipe):
    """A recipe that `recognizer_recipe` made. It can make its network again for a trained model."""

    network: Callable[[Any], nn.Module]
    load: NetworkInput


class PrototypeNetwork(nn.Module):
    """Someone's network, with a prototype for each word to which its vectors are compared."""

    prototypes: Tensor

    def __init__(self, own: nn.Module, load: NetworkInput, settings: NetworkSettings) -> None:
        super().__init__()
        self.own, self.load, self.settings = own, load, settings

    def add_prototypes(self, words: int, size: int) -> None:
        self.prototypes = nn.Parameter(torch.randn(words, size) * 0.02)

    def forward(self, values: Tensor, mask: Tensor) -> Tensor:
        """Each clip's cosine to each word."""
        return self.vectors(values, mask) @ unit_vectors(self.prototypes).T

    def vectors(self, values: Tensor, mask: Tensor) -> Tensor:
        vectors = self.own(values, mask)
        if not isinstance(vectors, Tensor) or vectors.ndim != 2 or len(vectors) != len(values):
            given = tuple(vectors.shape) if isinstance(vectors, Tensor) else type(vectors).__name__
            raise UsageError(
                f"{type(self.own).__name__} must give one vector for each clip, as a tensor of"
                f" shape ({len(values)}, size), but it gave {given}."
            )
        return unit_vectors(vectors)

    def read(self, clip: Clip) -> NDArray[Any]:
        """A clip's steps as the network reads them. They are all zeros if it shows no signing."""
        if self.load == "frames" and clip.path:
            box = clip.box or (clip.keypoints.box() if clip.keypoints else None)
            return np.array(list(frames_of(clip._replace(box=box), self.settings.size)))
        if self.load == "frames" or not clip.keypoints:
            return np.zeros(0)
        if self.load == "hands":
            return hand_values(clip.keypoints)
        return keypoint_values(clip.keypoints, normalize=True)

    def batch(self, clips: Iterable[NDArray[Any]]) -> tuple[NDArray[Any], NDArray[np.bool_]]:
        return padded([steps[even_steps(len(steps), self.settings.length)] for steps in clips])

    def embed(self, clips: Iterable[NDArray[Any]]) -> Floats:
        """A unit vector for each clip that `read` gave, or zeros if it shows no signing."""
        blank, clips = np.zeros(self.prototypes.shape[1], np.float32), iter(clips)
        embeddings: list[Floats] = []
        while some := list(islice(clips, self.settings.batch_size)):
            signed = [steps for steps in some if steps.any()]
            found = iter(self._embed(signed) if signed else ())
            embeddings += [next(found) if steps.any() else blank for steps in some]
        return np.array(embeddings, np.float32).reshape(-1, len(blank))

    def _embed(self, clips: list[NDArray[Any]]) -> Floats:
        batch = (torch.as_tensor(one, device=self.prototypes.device) for one in self.batch(clips))
        with torch.no_grad():
            return np.asarray(self.vectors(*batch).cpu().numpy())

    def words(self) -> Floats:
        return unit(self.prototypes.detach().cpu().numpy())

    def load_model(self, checkpoint: Checkpoint, *, with_words: bool = True) -> None:
        """Take a model's weights. Every one must fit, as the package's code may have changed."""
        stored = load_file(checkpoint.file(WEIGHTS_FILE))
        try:
            self.load_state_dict(stored | ({} if with_words else {"prototypes": self.prototypes}))
        except RuntimeError as error:
            cause = " ".join(str(error).split("\n\t")[1:2]).strip() or str(error)
            raise InputError(
                checkpoint.folder, f"does not fit {type(self.own).__name__} as it is now: {cause}"
            ) from error


class CustomEncoder:
    """A model of a `NetworkRecipe` as a sign encoder, which is how every command runs it."""

    def __init__(self, checkpoint: Checkpoint, threads: int) -> None:
        described, self.checkpoint = checkpoint.description, checkpoint
        self.name = f"{described.recipe}-{checkpoint.identity}"
        recipe = RECIPES.load(described.recipe) if described.recipe in RECIPES.available() else None
        if not isinstance(recipe, NetworkRecipe):
            cause = f"was made by the recipe '{described.recipe}'; install the package that has it"
            raise InputError(checkpoint.folder, cause)
        size = described.input.get("size")
        try:
            settings: Any = recipe.settings.model_validate(described.settings)
        except ValidationError:
            settings = None
        if not settings or not isinstance(size, int) or described.input != reads(recipe.load, size):
            cause = f"was trained when '{described.recipe}' had other settings or inputs"
            raise InputError(checkpoint.folder, f"{cause}; restore them, or train it again")
        self._threads = threads
        self._network = PrototypeNetwork(recipe.network(settings), recipe.load, settings).eval()
        self._network.add_prototypes(len(described.labels), size)
        self._network.load_model(checkpoint)
        self._words = Dictionary.of(described.labels, self._network.words(), self.name)

    def encode(self, track: TrackReader) -> Features:
        """The vectors of windows that slide over a whole track, which is read a piece at a time."""
        origin, stop = map(to_frame, track.span)
        count = 1 + math.ceil(max(stop - origin - _WINDOW, 0) / _STRIDE)
        step = FRAMES_PER_STEP if self._network.load == "hands" else 1
        rows = np.zeros((count, self._words.vectors.shape[1]), np.float16)
        for first in range(0, count, _ROWS_AT_ONCE):
            starts = range(0, min(_ROWS_AT_ONCE, count - first) * _STRIDE, _STRIDE)
            at = origin + first * _STRIDE
            piece = Span.from_frames(at, min(at + starts[-1] + _WINDOW, stop))
            steps = self._read(track.clip(piece), track.video.name)
            windows = (steps[start // step : (start + _WINDOW) // step] for start in starts)
            rows[first : first + len(starts)] = self._embed(windows)
        return Features(rows, TimeAxis(FPS / _STRIDE, track.span.start, _WINDOW / FPS), self.name)

    def embed_sign(self, clip: Clip, continuous: bool) -> Floats:  # noqa: ARG002
        """One sign as a unit vector, or zeros if the clip shows no signing."""
        return np.asarray(self._embed([self._read(clip, "a keypoint file")])[0])

    def vocabulary(self) -> Dictionary:
        """The words that it was trained on."""
        return self._words

    def _read(self, clip: Clip, name: str) -> NDArray[Any]:
        if self._network.load == "frames" and clip.path is None:
            raise InputError(self.checkpoint.folder, f"reads pictures, and {name} has none")
        return self._network.read(clip)

    def _embed(self, clips: Iterable[NDArray[Any]]) -> Floats:
        # torch would take every core in each of a build's workers.
        usual = torch.get_num_threads()
        torch.set_num_threads(self._threads)
        try:
            return self._network.embed(clips)
        finally:
            torch.set_num_threads(usual)


def reads(load: NetworkInput, size: int) -> dict[str, Any]:
    """A model's `input`: what its network reads, and the length of the vectors that it gives."""
    modality = "rgb" if load == "frames" else "pose"
    return {"load": load, "modality": modality, "version": INPUT_VERSION, "size": size}
