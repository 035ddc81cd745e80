"""BOBSL's pose baseline: 16 frames of 127 keypoints, read as a picture."""

from typing import Any, ClassVar

from signloom.models.pose2sign import Pose2Sign
from signloom.recognition.reading import InputSpec
from signloom.training.classifying import ClassifierTask, WindowSettings
from signloom.training.recipe import Recipe, TrainingJob


class Pose2SignSettings(WindowSettings):
    usual: ClassVar[dict[str, Any]] = {"zoom": 1.0, "zooms": (0.875, 1.125)}


class Pose2SignTask(ClassifierTask):
    def __init__(self, job: TrainingJob, settings: Pose2SignSettings) -> None:
        super().__init__(
            job, settings, InputSpec("pose", points="upper", mean=(0, 0, 0), spread=(1, 1, 1))
        )

    def make_network(self, words: int) -> Pose2Sign:
        return Pose2Sign(words, self.settings.width)


RECIPE = Recipe(Pose2SignSettings, Pose2SignTask)
