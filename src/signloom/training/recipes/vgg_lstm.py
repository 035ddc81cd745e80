"""MS-ASL's 2D baseline, from VGG16's ImageNet weights unless `--init` says otherwise."""

from pathlib import Path
from typing import Any, ClassVar

from signloom.models.export import copy_weights, read_tensors
from signloom.models.vgg_lstm import VggLstm, imagenet_weights
from signloom.recognition.reading import InputSpec
from signloom.training.classifying import MSASL, ClassifierTask, WindowSettings
from signloom.training.recipe import Recipe, TrainingJob

_IMAGENET = InputSpec("rgb", mean=(0.485, 0.456, 0.406), spread=(0.229, 0.224, 0.225))


class VggLstmSettings(WindowSettings):
    usual: ClassVar[dict[str, Any]] = MSASL | {"optimizer": "adamw", "learning_rate": 1e-4}


class VggLstmTask(ClassifierTask):
    def __init__(self, job: TrainingJob, settings: VggLstmSettings) -> None:
        super().__init__(job, settings, _IMAGENET)

    def make_network(self, words: int) -> VggLstm:
        return VggLstm(words, self.settings.width)

    def start(self, file: Path | None) -> None:
        if file is None and (self.job.from_nothing or self.settings.width != 1):
            self.job.reporter.note("Starting from random weights, not from ImageNet's.")
            return
        file = file or imagenet_weights()
        copy_weights(
            self.network, read_tensors(file), file, skip=["lstm", "norm", "hidden", "head"]
        )


RECIPE = Recipe(VggLstmSettings, VggLstmTask, needs_keypoints=False)
