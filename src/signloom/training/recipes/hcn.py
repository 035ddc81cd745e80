"""MS-ASL's pose baseline: HCN on 64 frames of 137 keypoints, trained with Adam as HCN was."""

from typing import Any, ClassVar

from pydantic import Field

from signloom.models.hcn import HCN
from signloom.recognition.reading import InputSpec
from signloom.training.classifying import MSASL, ClassifierTask, WindowSettings
from signloom.training.recipe import Recipe, TrainingJob


class HCNSettings(WindowSettings):
    usual: ClassVar[dict[str, Any]] = MSASL | {
        "optimizer": "adamw",
        "learning_rate": 1e-3,
        "batch_size": 32,
        "decay": "cosine",
    }
    dropout: float = Field(0.5, ge=0, lt=1)


class HCNTask(ClassifierTask):
    settings: HCNSettings

    def __init__(self, job: TrainingJob, settings: HCNSettings) -> None:
        # HCN has no normalisation of its own, so the points are centred and spread out for it.
        super().__init__(job, settings, InputSpec("pose", spread=(0.2, 0.2, 0.2)))

    def make_network(self, words: int) -> HCN:
        _, frames, points = self.reading.shape
        return HCN(words, frames, points, self.settings.width, self.settings.dropout)


RECIPE = Recipe(HCNSettings, HCNTask)
