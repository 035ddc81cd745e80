"""What the recipes that read pictures share: their defaults, their start and their frames."""

import shutil
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field
from torch import nn

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.time import to_frame
from signloom.data.samples import Sample
from signloom.models.backbones import Backbone
from signloom.models.export import copy_weights, read_tensors
from signloom.models.imagenet import RESNET18, ImageWeights
from signloom.models.resnet import inflate
from signloom.recognition.classifier import KIND
from signloom.recognition.reading import RAFT_FILE, Augmentation, Crop, InputSpec
from signloom.runtime.checkpoint import load_checkpoint
from signloom.training.classifying import MSASL, ClassifierTask, WindowSettings
from signloom.training.labelled import TrainingClips, choose
from signloom.training.picture_cache import PictureCache
from signloom.training.recipe import TrainingJob

IMAGENET = InputSpec("rgb", mean=(0.485, 0.456, 0.406), spread=(0.229, 0.224, 0.225))
SMALL: dict[str, Any] = {
    "crop": "sign",
    "frames": 4,
    "step": 4,
    "size": 96,
    "zoom": 0.9,
    "zooms": (0.8, 1.0),
    "shift": 0.06,
    "colour": 0.15,
    "frozen": 3,
    "epochs": 20,
    "batch_size": 8,
    "optimizer": "adamw",
    "learning_rate": 5e-4,
    "weight_decay": 0.05,
    "warmup": 0.1,
    "decay": "cosine",
    "validate_every": 10,
}
"""Settings for a laptop, chosen on a held-out share of the training clips of ten WLASL words."""


class PictureSettings(WindowSettings):
    """The settings of a classifier of pictures: small by default, or those of a paper."""

    in_paper: ClassVar[dict[str, Any]] = {}
    """What this recipe adds to a paper's settings."""

    paper: Literal["none", "bobsl", "msasl"] = "none"
    """Takes the other defaults from this paper, whose sizes need a GPU."""
    frozen: int = Field(0, ge=0, le=5)
    """How many of the network's five stages keep the pretrained weights that they start with."""
    keep_statistics: bool = False
    """Whether batch normalisation keeps its pretrained statistics, and ignores each batch's."""

    @classmethod
    def defaults(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        if (paper := given.get("paper", "none")) == "none":
            return cls.usual
        return (MSASL if paper == "msasl" else {}) | cls.in_paper

    @classmethod
    def implied_by(cls, start: Path) -> dict[str, Any]:
        if not start.is_dir():
            return {}
        model = load_checkpoint(start, KIND).description
        # A model that does not say is a public checkpoint, or from when there was no other choice.
        paper = "bobsl" if model.recipe.startswith("i3d") else "msasl"
        usual = {"paper": paper, "backbone": "inception", "width": 1.0, "normalised": False}
        return {n: model.settings.get(n, one) for n, one in usual.items() if n in cls.model_fields}

    @property
    def reads_keypoints(self) -> bool:
        return self.crop == "sign"


class BackboneSettings(PictureSettings):
    """The settings of a classifier that can be built on either of two image networks."""

    backbone: Backbone = "resnet18"
    """ResNet-18 starts from ImageNet. The papers' Inception starts from --init, or at random."""


class PictureTask(ClassifierTask):
    """Trains a classifier of pictures or flow, whose network lists its five `stages`."""

    settings: PictureSettings

    def __init__(self, job: TrainingJob, settings: PictureSettings, reading: InputSpec) -> None:
        self._is_pretrained = job.init is not None
        super().__init__(job, settings, reading)
        stages: Any = self.network.stages
        for stage in stages[: settings.frozen if self._is_pretrained else 0]:
            stage.requires_grad_(False)
        if settings.keep_statistics and self._is_pretrained:
            for layer in self.network.modules():
                if isinstance(layer, nn.BatchNorm3d):
                    layer.register_forward_pre_hook(_use_stored_statistics)

    def choose(self) -> TrainingClips:
        return choose(self.job, self.settings, _has_frames, "a video on this machine")

    def crop(self) -> Crop:
        if self.settings.crop == "signer" and not any(one.track.box for one in self.data.train):
            self.job.reporter.note("No clip has a signer's box, so whole pictures are read.")
            return "picture"
        if self.settings.crop == "sign":
            untracked = sum(
                not (one.track.keypoint_array or one.track.box) for one in self.data.train
            )
            if untracked:
                self.job.reporter.note(f"{untracked} clips have no keypoints, and are read whole.")
        return self.settings.crop

    def image_weights(self, weights: ImageWeights | None) -> Path | None:
        """The file of ImageNet weights to start from, unless training starts from nothing."""
        if self.job.from_nothing:
            return None
        if weights is None or self.settings.width != 1:
            self.job.reporter.note(
                "Starting from random weights, which takes far more clips and epochs: ImageNet's "
                "fit only the default backbone at width=1."
            )
            return None
        self.job.reporter.note(f"Starting from ImageNet's weights, {weights.repository}.")
        self._is_pretrained = True
        return weights.fetch()

    def start_backbone(self, layers: Mapping[str, nn.Module], backbone: Backbone) -> None:
        """Load ImageNet's weights into a backbone, if there are any for it."""
        if file := self.image_weights(RESNET18 if backbone == "resnet18" else None):
            trunk = nn.ModuleDict(layers)
            copy_weights(trunk, inflate(read_tensors(file), trunk), file)
            self.take_colours(IMAGENET)

    @cached_property
    def _pictures(self) -> PictureCache:
        return PictureCache(self.reading, self.settings.zooms, self.settings.shift, self.raft)

    def read(self, example: Sample, numbers: NDArray[np.int64], view: Augmentation) -> list[Floats]:
        if not (frames := self._pictures.window(self.clip(example), numbers, view)):
            raise InputError(example.video.name, f"has no frame at {example.span.start:g} s")
        return frames

    def finish(self, folder: Path) -> None:
        super().finish(folder)
        if self.raft:
            shutil.copyfile(self.raft, folder / RAFT_FILE)


def _use_stored_statistics(layer: nn.Module, _: object) -> None:
    layer.eval()


def _has_frames(example: Sample) -> bool:
    first, stop = map(to_frame, example.span)
    return example.video.has_pixels and first < min(stop, to_frame(example.video.duration or stop))
