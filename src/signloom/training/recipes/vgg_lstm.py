"""MS-ASL's 2D baseline, from VGG16's ImageNet weights unless `--init` says otherwise."""

from pathlib import Path
from typing import Any, ClassVar

from signloom.models.export import copy_weights, read_tensors
from signloom.models.imagenet import VGG16
from signloom.models.vgg_lstm import VggLstm
from signloom.training.pictures import IMAGENET, SMALL, PictureSettings, PictureTask
from signloom.training.recipe import Recipe, TrainingJob


class VggLstmSettings(PictureSettings):
    usual: ClassVar[dict[str, Any]] = SMALL | {
        "size": 64,
        "frames": 3,
        "step": 7,
        "frozen": 4,
        "epochs": 10,
        "learning_rate": 2e-4,
    }
    in_paper: ClassVar[dict[str, Any]] = {"optimizer": "adamw", "learning_rate": 1e-4}


class VggLstmTask(PictureTask):
    def __init__(self, job: TrainingJob, settings: VggLstmSettings) -> None:
        super().__init__(job, settings, IMAGENET)

    def make_network(self, words: int) -> VggLstm:
        return VggLstm(words, self.settings.width)

    def start(self, file: Path | None) -> None:
        if file := file or self.image_weights(VGG16):
            untrained = ["lstm", "norm", "hidden", "head"]
            copy_weights(self.network, read_tensors(file), file, skip=untrained)


RECIPE = Recipe(VggLstmSettings, VggLstmTask)
