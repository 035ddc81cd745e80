"""SAT, trained on spotted words, then on roughly timed sentences, then on people's times."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import Field
from torch import Tensor, nn
from torch.nn import functional

from signloom.alignment.sat import place_sentences
from signloom.alignment.scoring import referenced_episodes, score_against_people
from signloom.core.errors import InputError, require_extra
from signloom.core.records import Sentence
from signloom.data.encoders import keep_encoder
from signloom.runtime.checkpoint import Description
from signloom.signs.sequences import OWN_FEATURES
from signloom.training.recipe import Batch, Epoch, Recipe, Task, TrainingJob
from signloom.training.sat_data import STAGES, SatStage, augmented, stage_examples, word_features
from signloom.training.sentence_settings import SentenceSettings

require_extra("train", "transformers")

from signloom.models.sat_model import KIND, TextSAT, load_sat  # noqa: E402
from signloom.models.sat_start import start_gently, start_matching  # noqa: E402
from signloom.models.text_embedder import pretrained_embedder, untrained_embedder  # noqa: E402

_PAPER = {"words": (22, 1e-5), "coarse": (44, 5e-6), "fine": (143, 1e-6), "all": (209, 1e-5)}
_WORD_WEIGHT = 19.0
_MOST_VALIDATED = 1000
_NEEDS = {
    "words": "spottings above 0.8",
    "coarse": "sentences of 0.5 to 20 s",
    "fine": "sentences that people have timed",
}


class SatSettings(SentenceSettings):
    stage: Literal["all", "words", "coarse", "fine"] = "all"
    shares: tuple[float, float, float] = (1, 1, 6)
    """With `all`, how the epochs are divided among the stages."""
    epochs: int = 40
    batch_size: int = 16
    learning_rate: float = 1.5e-3
    text_layers: int = Field(0, ge=0, le=12)
    """How many of BERT's layers are used; with 0, only its word vectors."""
    filtered: bool = False
    validate_every: int = 2

    def paper_values(self) -> dict[str, Any]:
        epochs, rate = _PAPER[self.stage]
        return super().paper_values() | {
            "epochs": epochs,
            "learning_rate": rate,
            "decay": "none",
            "warmup": 0,
            "clip_norm": 0,
            "shares": [_PAPER[stage][0] for stage in STAGES],
            "text_layers": 12,
            "filtered": True,
        }


class SatTask(Task):
    network: TextSAT

    def __init__(self, job: TrainingJob, settings: SatSettings) -> None:
        self.settings, self.job, self.data = settings, job, settings.data(job)
        self.examples = {}
        for stage in self._wanted_stages():
            if found := stage_examples(self.data, stage, filtered=settings.filtered):
                self.examples[stage] = found
            job.reporter.note(f"Stage {stage}: {len(found)} {_NEEDS[stage]}.")
        sentences = self.data.part("train")
        if not self.examples or not sentences:
            needs = ", or ".join(_NEEDS[stage] for stage in self._wanted_stages())
            raise InputError(job.store.folder, f"has no {needs} in its training part")
        self.size = len(list(self.examples.values())[-1])
        self.spec = self.data.spec(sentences, scaled=settings.features == OWN_FEATURES)
        self.network = self._network()
        self.val = _first_episodes(referenced_episodes(self.data.subtitles("val")))
        counts = {stage: len(examples) for stage, examples in self.examples.items()}
        heads = self.network.transformer.nhead
        self.description = Description(
            kind=KIND,
            labels=self.network.text_model.tokens,
            input={"features": asdict(self.spec), "heads": heads},
            data=self.data.provenance() | counts,
            licence=settings.terms(self.data),
        )
        self.data_fingerprint = self.data.fingerprint(self.examples.values())

    @property
    def stage(self) -> SatStage:
        return STAGES[int(self.memory["stage"][0])]

    def schedule(self, epochs: int) -> list[Epoch]:
        """The epochs.

        In the paper's recipe each stage passes over all its examples, at its rate.
        """
        if not self.settings.paper:
            return super().schedule(epochs)
        usual_rate = _PAPER[self.settings.stage][1]
        return [
            Epoch(len(self.examples[stage]), _PAPER[stage][1] / usual_rate)
            for stage in self._stage_of_each_epoch
        ]

    def before_epoch(self, epoch: int) -> None:
        self.memory["stage"] = np.array([STAGES.index(self._stage_of_each_epoch[epoch])])

    @cached_property
    def _stage_of_each_epoch(self) -> list[SatStage]:
        """Each epoch's stage. One with no examples gives up its epochs, except in the paper's."""
        settings = self.settings
        stages = list(self._wanted_stages() if settings.paper else self.examples)
        shares = np.cumsum([settings.shares[STAGES.index(stage)] + 1e-9 for stage in stages])
        middles = (np.arange(settings.epochs) + 0.5) / settings.epochs
        dealt = (stages[number] for number in np.searchsorted(shares / shares[-1], middles))
        return [stage for stage in dealt if stage in self.examples] or list(self.examples)[-1:]

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        examples = self.examples[self.stage]
        if len(examples) != self.size and not self.settings.paper:
            indices = rng.integers(len(examples), size=len(indices))
        texts, *arrays = zip(
            *(augmented(examples[i], self.stage, self.data, self.spec, rng) for i in indices),
            strict=True,
        )
        return (self.network.text_model.tokenise(texts), *map(np.stack, arrays))

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        *inputs, target = batch
        weight = torch.tensor(_WORD_WEIGHT if self.stage == "words" else 1.0, device=target.device)
        logits = network(*inputs).float()
        return functional.binary_cross_entropy_with_logits(logits, target, pos_weight=weight)

    def validate(self) -> dict[str, float]:
        if not self.val or self.stage == "words":
            return {}
        place = partial(place_sentences, self.data.timeline, self.spec, self.network.chances)
        scores = score_against_people(self.val, place)
        return {name: scores[name] for name in ("f1@0.50", "frame_accuracy", "shifted_f1@0.50")}

    def finish(self, folder: Path) -> None:
        if self.data.encoder:
            keep_encoder(self.data.encoder, folder)

    def _wanted_stages(self) -> Sequence[SatStage]:
        return STAGES if self.settings.stage == "all" else [self.settings.stage]

    def _network(self) -> TextSAT:
        settings = self.settings
        if self.job.init:
            network = load_sat(self.job.init, settings.dropout)
            if (size := network.input_proj_vid.in_channels) != self.spec.size:
                cause = f"reads features of size {size}, but {self.spec.name} has {self.spec.size}"
                raise InputError(self.job.init, f"{cause}; see --set features=NAME")
            return network
        if self.job.from_nothing:
            texts = (example.text for group in self.examples.values() for example in group)
            embedder = untrained_embedder(texts, settings.width)
        else:
            embedder = pretrained_embedder(settings.text_layers)
        shape = settings.model_dump(include={"width", "heads", "layers", "dropout"})
        network = TextSAT(embedder, size=self.spec.size, **shape)
        if not settings.paper:
            start_gently(network)
            if len(signs := word_features(self.data, self.spec)) > 1:
                start_matching(network, signs)
        return network


def _first_episodes(episodes: list[list[Sentence]]) -> list[list[Sentence]]:
    before = np.cumsum([0, *map(len, episodes)])
    return episodes[: int(np.searchsorted(before, _MOST_VALIDATED))]


RECIPE = Recipe(SatSettings, SatTask)
