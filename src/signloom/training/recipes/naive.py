"""MS-ASL's naive classifier, which never looks at the clip."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from signloom.models.export import export_network
from signloom.models.naive import Naive
from signloom.recognition.calibration import for_log_probabilities
from signloom.recognition.classifier import KIND
from signloom.recognition.reading import InputSpec
from signloom.training.labelled import LabelledSettings, choose
from signloom.training.recipe import Batch, Recipe, Task, TrainingJob

_READING = InputSpec("nothing", frames=1)


class NaiveTask(Task):
    """Counts the clips of each word. The network has no weight for the loop to change."""

    def __init__(self, job: TrainingJob, settings: LabelledSettings) -> None:
        self.data = choose(job, settings, lambda _: True, "a label")
        self.targets = self.data.targets(self.data.train)
        self.size = len(self.targets)
        self.network = Naive(torch.from_numpy(np.bincount(self.targets)).float())
        calibration = {"words": asdict(for_log_probabilities(len(self.data.labels)))}
        described = self.data.describe(KIND, asdict(_READING))
        self.description = replace(described, calibration=calibration, extractor="")

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:  # noqa: ARG002
        return torch.zeros(len(indices), *_READING.shape), self.targets[indices]

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        return nn.functional.nll_loss(network(batch[0]), batch[1])

    def finish(self, folder: Path) -> None:
        example = torch.zeros(1, *_READING.shape)
        export_network(self.network, (example,), folder, shapes=[example.shape])
        self.data.write_seen(folder)


RECIPE = Recipe(LabelledSettings, NaiveTask, needs_keypoints=False)
