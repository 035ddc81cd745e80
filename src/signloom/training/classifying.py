"""Training the papers' models: one window of each clip, augmented, with a cross-entropy loss."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import Field
from torch import Tensor, nn
from torch.nn import functional

from signloom.core.arrays import Clip, Floats
from signloom.core.errors import InputError
from signloom.core.time import to_frame
from signloom.data.samples import Sample
from signloom.metrics.recognition import accuracies, ranks_of
from signloom.models.export import export_network, load_weights
from signloom.recognition.calibration import for_log_probabilities
from signloom.recognition.classifier import KIND, clip_scores, input_spec_of
from signloom.recognition.reading import Augmentation, Crop, InputSpec, read_clip
from signloom.recognition.signing_space import around_sign
from signloom.runtime.checkpoint import load_checkpoint
from signloom.training.labelled import LabelledSettings, TrainingClips, choose
from signloom.training.recipe import Batch, Task, TrainingJob

Zoom = Annotated[float, Field(gt=0, le=4)]
_CLIPS_KEPT = 2048
"""Reading a clip's keypoints takes longer than a small network's step on them."""


class WindowSettings(LabelledSettings):
    """The settings of the papers' classifiers. The defaults are BOBSL's (section 4.1)."""

    epochs: int = 25
    batch_size: int = 4
    optimizer: Literal["adamw", "sgd", "muon"] = "sgd"
    learning_rate: float = 0.01
    decay: Literal["cosine", "step", "none"] = "step"
    decay_after: tuple[int, ...] = (20,)
    width: float = Field(1.0, gt=0, le=8)
    """The network's channels, as a share of the paper's."""
    frames: int = Field(16, ge=2, le=512)
    """The frames in one window."""
    step: int = Field(1, ge=1, le=25)
    """Take every so many frames."""
    size: int = Field(224, ge=16, le=1024)
    """The side of the pictures, in pixels."""
    crop: Crop = "picture"
    """What is read. `sign` is the head and hands, without the rest before and after the sign."""
    zoom: Zoom = 0.875
    """The share of that crop which is shown when scoring."""
    zooms: tuple[Zoom, Zoom] = (0.875, 1.0)
    """The least and the greatest share shown in training."""
    shift: float = Field(0.0, ge=0, le=0.4)
    """How far the crop moves in training, as a share of its side."""
    flip: bool = True
    """Whether training mirrors half of the windows."""
    colour: float = Field(0.2, ge=0, le=1)
    """How much training varies the colours."""


MSASL: dict[str, Any] = {
    "epochs": 40,
    "frames": 64,
    "crop": "signer",
    "zoom": 1.0,
    "zooms": (0.9, 1.1),
    "shift": 0.1,
    "colour": 0.0,
}
"""Where MS-ASL's values (section 4) differ."""


class ClassifierTask(Task):
    """Trains one of the papers' classifiers on keypoints. A subclass makes the network."""

    head = "head"
    """How the names of the weights start that depend on the words."""
    raft: Path | None = None

    def __init__(self, job: TrainingJob, settings: WindowSettings, reading: InputSpec) -> None:
        self.job, self.settings = job, settings
        self.clip = lru_cache(_CLIPS_KEPT)(self._clip)
        self.data = self.choose()
        window = {name: getattr(settings, name) for name in ("frames", "step", "size", "zoom")}
        self.reading = replace(reading, crop=self.crop(), raft=self.raft is not None, **window)
        self.targets = self.data.targets(self.data.train)
        self.size = len(self.targets)
        self.data_fingerprint = self.data.fingerprint
        self.network = self.make_network(len(self.data.labels))
        if job.init and job.init.is_dir():
            self._start_from_model(job.init)
        else:
            self.start(job.init)
        self._quicken_statistics()
        self.description = self.data.describe(KIND, asdict(self.reading))

    @abstractmethod
    def make_network(self, words: int) -> nn.Module: ...

    def start(self, file: Path | None) -> None:
        """Load the pretrained weights in a file, or the recipe's usual ones."""
        if file:
            raise InputError(file, "is a file; this recipe starts only from a model folder")

    def choose(self) -> TrainingClips:
        """Choose the clips that have what the network reads."""
        return choose(self.job, self.settings, _has_keypoints, "keypoints")

    def crop(self) -> Crop:
        """What the network is shown of each clip."""
        return self.settings.crop

    def _quicken_statistics(self) -> None:
        """Speed up batch normalisation's running statistics, which on a small set lag epochs."""
        least = min(0.5, 5 * self.settings.batch_size / self.size)
        for layer in self.network.modules():
            if isinstance(layer, nn.BatchNorm1d | nn.BatchNorm2d | nn.BatchNorm3d):
                layer.momentum = max(layer.momentum or 0, least)

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        windows = [self.draw(self.data.train[index], rng)[0] for index in indices]
        return np.stack(windows), self.targets[indices]

    def draw(self, example: Sample, rng: np.random.Generator) -> tuple[Floats, NDArray[np.int64]]:
        """A random window, and its frames' numbers. A short clip repeats its first or last."""
        settings, reading = self.settings, self.reading
        length = self.length(example)
        spare = length - (reading.frames - 1) * reading.step - 1
        start = rng.integers(min(0, spare), max(0, spare) + 1)
        numbers = np.clip(start + np.arange(reading.frames) * reading.step, 0, length - 1)
        view = Augmentation(
            rng.uniform(min(settings.zooms), max(settings.zooms)),
            tuple(rng.uniform(-settings.shift, settings.shift, 2)),
            settings.flip and rng.random() < 0.5,
            tuple(1 + rng.uniform(-settings.colour, settings.colour, 3)),
        )
        return np.stack(self.read(example, numbers, view), axis=1), numbers

    def length(self, example: Sample) -> int:
        """The frames in the part of a clip that is read."""
        first, stop = map(to_frame, self.clip(example).span or example.span)
        return max(1, stop - first)

    def read(self, example: Sample, numbers: NDArray[np.int64], view: Augmentation) -> list[Floats]:
        """The frames of a clip with these numbers. A record may reach past the end of its video."""
        clip = self.clip(example)
        if whole := clip.keypoints:
            rows = np.minimum(numbers, len(whole) - 1)
            some = replace(whole, points=whole.points[rows], confidence=whole.confidence[rows])
            clip = clip._replace(keypoints=some)
        return list(read_clip(clip, self._reading_of_cut_clips, view))

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        windows, targets = batch
        return functional.cross_entropy(network(windows).float(), targets)

    def validate(self) -> dict[str, float]:
        scores, targets = self._val_scores()
        return accuracies(ranks_of(scores, targets), targets) if len(targets) else {}

    def finish(self, folder: Path) -> None:
        example = torch.zeros(1, *self.reading.shape)
        export_network(self.network, (example,), folder, shapes=[example.shape])
        calibration = for_log_probabilities(len(self.data.labels)).fitted(*self._val_scores())
        self.description = replace(self.description, calibration={"words": asdict(calibration)})
        self.data.write_seen(folder)

    def _clip(self, example: Sample) -> Clip:
        """A clip with its box, cut to its sign if the network reads only that."""
        is_pose, is_cut = self.reading.modality == "pose", self.reading.crop == "sign"
        clip = example.track.clip(example.span, keypoints=is_pose or is_cut)
        clip = around_sign(clip) if is_cut else clip
        if points := clip.keypoints:
            kept = replace(points, handshape=None) if is_pose else None
            return clip._replace(box=clip.box or points.box(), keypoints=kept)
        return clip

    @property
    def _reading_of_cut_clips(self) -> InputSpec:
        return replace(self.reading, crop="signer") if self.reading.crop == "sign" else self.reading

    def frames(self, example: Sample) -> Iterable[Floats]:
        """A clip's frames as the finished model will read them."""
        return read_clip(self.clip(example), self._reading_of_cut_clips, raft=self.raft)

    def forward(self, window: Floats) -> Floats:
        with torch.no_grad():
            return np.asarray(self.network(self.tensor(window)).float().cpu().numpy())

    def scores(self, example: Sample) -> Floats | None:
        """Each word's log probability for a clip, or None if it has no frames."""
        return clip_scores(
            self.forward, self.frames(example), self.reading, self.settings.batch_size
        )

    def _val_scores(self) -> tuple[Floats, NDArray[np.int64]]:
        scored = [
            (scores, example)
            for example in self.data.val
            if (scores := self.scores(example)) is not None
        ]
        return np.array([s for s, _ in scored]), self.data.targets([e for _, e in scored])

    def _start_from_model(self, folder: Path) -> None:
        start = load_checkpoint(folder, KIND)
        same_words = start.description.labels == self.data.labels
        load_weights(self.network, start, skip=[] if same_words else [self.head])
        self.take_colours(input_spec_of(start)[0])

    def take_colours(self, reading: InputSpec) -> None:
        """Scale colours as pretrained weights expect them: they are right for no other input."""
        colours = {name: getattr(reading, name) for name in ("colours", "mean", "spread")}
        self.reading = replace(self.reading, **colours)


def _has_keypoints(example: Sample) -> bool:
    keypoints = example.keypoints()
    return keypoints is not None and bool(keypoints.confidence.any())
