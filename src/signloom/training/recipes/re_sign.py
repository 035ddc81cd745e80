"""Re-Sign: frames are labelled with HMM states, and realigned with the network as it learns."""

from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field
from torch import Tensor, nn
from torch.nn import functional

from signloom.models.re_sign import ReSign
from signloom.recognition import hmm
from signloom.recognition.classifier import frame_outputs
from signloom.recognition.reading import InputSpec
from signloom.training.pictures import SMALL, BackboneSettings, PictureTask
from signloom.training.recipe import Batch, Recipe, TrainingJob


class ReSignSettings(BackboneSettings):
    usual: ClassVar[dict[str, Any]] = SMALL | {"size": 80, "epochs": 12, "realign_every": 6}
    in_paper: ClassVar[dict[str, Any]] = {
        "optimizer": "adamw",
        "learning_rate": 3e-4,
        "clip_norm": 5.0,
    }
    realign_every: int = Field(4, ge=1)
    """The epochs after which the frames are given to the states anew."""
    prior_scale: float = Field(0.3, ge=0, le=1)
    """How much a state's score is lowered for being common."""


class ReSignTask(PictureTask):
    network: ReSign
    settings: ReSignSettings

    def __init__(self, job: TrainingJob, settings: ReSignSettings) -> None:
        super().__init__(job, settings, InputSpec("rgb", combine="hmm"))
        self.lengths = np.array([self.length(example) for example in self.data.train])
        self.chains = np.stack([hmm.chain(word, len(self.data.labels)) for word in self.targets])
        self.memory["alignments"] = np.stack([hmm.even_alignment(n) for n in self.lengths])

    def make_network(self, words: int) -> ReSign:
        return ReSign(hmm.state_count(words), self.settings.width, self.settings.backbone)

    def start(self, file: Path | None) -> None:
        super().start(file)
        self.start_backbone(self.network.trunk, self.settings.backbone)

    def before_epoch(self, epoch: int) -> None:
        alignments = self.memory["alignments"]
        if epoch and epoch % self.settings.realign_every == 0:
            for number, example in enumerate(self.data.train):
                frames = self.frames(example)
                outputs = frame_outputs(
                    self.forward, frames, self.reading, self.settings.batch_size
                )
                if outputs is not None:
                    alignments[number] = (
                        hmm.align(outputs, self.targets[number]) * self.reading.step
                    )
        edges = np.minimum(alignments, self.lengths[:, None])
        stays = np.diff(edges, prepend=0, append=self.lengths[:, None])
        counts = np.bincount(self.chains.ravel(), stays.ravel()) + 1
        prior = self.settings.prior_scale * np.log(counts / counts.sum())
        self.network.head_prior.copy_(self.tensor(prior))

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        windows, states = [], []
        for index in indices:
            window, numbers = self.draw(self.data.train[index], rng)
            links = np.searchsorted(self.memory["alignments"][index], numbers, side="right")
            windows.append(window)
            states.append(self.chains[index, links])
        return np.stack(windows), np.stack(states)

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        windows, states = batch
        posteriors = network(windows).float() + self.network.head_prior
        return functional.nll_loss(posteriors.flatten(0, 1), states.flatten())


RECIPE = Recipe(ReSignSettings, ReSignTask)
