"""Training the sign encoder on clips of hands, wherever they come from."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import Field, ValidationInfo, field_validator
from torch import Tensor, nn
from torch.nn import functional

from signloom.core.arrays import Floats
from signloom.metrics.recognition import accuracies, ranks_of
from signloom.models.export import export_network, load_weights
from signloom.models.sign_encoder import SHAPE, SignClassifier, SignEncoder
from signloom.recognition.calibration import for_cosines, for_lookup
from signloom.runtime.checkpoint import Description
from signloom.signs.detail import DETAIL_SIZE
from signloom.signs.encoder import LOOK_UP_SPEEDS, HandsEncoder, outline_clips
from signloom.signs.hands import Hands
from signloom.signs.inputs import FRAMES_PER_STEP, INPUT_SIZE, INPUT_VERSION, encoder_inputs
from signloom.signs.memory import SignMemory, embeddings_in
from signloom.signs.pooling import unit
from signloom.signs.sequences import network_shape
from signloom.training.labelled import LabelledSettings
from signloom.training.recipe import Batch, Task
from signloom.training.splicing import Splicer


class EncoderSettings(LabelledSettings):
    """The settings of the sign encoder's size, loss and augmentation."""

    width: int = Field(128, ge=24, le=2048)
    """The channels of each member. A starting model fixes this and the next three."""
    depth: int = Field(3, ge=0, le=6)
    """The blocks of each member."""
    size: int = Field(256, ge=8, le=2048)
    """The length of an embedding."""
    members: int = Field(4, ge=1, le=64, validate_default=True)
    """How many small networks share the embedding."""
    dropout: float = Field(0.2, ge=0, lt=1)
    scale: float = Field(16.0, gt=0)
    """The factor on similarities in the loss."""
    margin: float = Field(0.1, ge=0, lt=1)
    """How much more alike a sign must be to its own word than to others."""
    smoothing: float = Field(0.2, ge=0, lt=1)
    """The share of label smoothing."""
    continuous: float = Field(0.2, ge=0, le=1)
    """The share of examples that are made to look like signs in a sentence."""
    augmentation: float = Field(1.4, ge=0, le=10)
    """How strongly the examples are varied; 0 leaves them as they are."""
    mistracking: bool = False
    """Whether the hands are also given the errors of a rougher estimator than the corpus's."""
    detail: bool = True
    """Whether the handshape descriptor, the arms and the face are used."""

    @field_validator("members")
    @classmethod
    def _share_evenly(cls, members: int, given: ValidationInfo) -> int:
        if given.data.get("size", 0) % members:
            raise ValueError("size must be a multiple of members")
        return members


@dataclass
class EncoderClips:
    """The hands of some clips, with the number of each one's word."""

    hands: Sequence[Hands]
    targets: NDArray[np.int64]


class EncoderTask(Task):
    """Trains the sign encoder, with one prototype for each word."""

    network: SignClassifier
    compact = True

    def __init__(
        self,
        settings: EncoderSettings,
        description: Description,
        train: EncoderClips,
        val: EncoderClips,
        start: HandsEncoder | None,
        teachers: Hands | None = None,
    ) -> None:
        """`teachers` are tracked hands, from which the depth of others is learnt."""
        self.settings, self.train, self.val = settings, train, val
        self.size = len(train.hands)
        self.splicer = Splicer(
            train.hands, settings.continuous, settings.augmentation, teachers, settings.mistracking
        )
        shape = settings.model_dump(include=set(SHAPE))
        if start:
            shape = network_shape(start.checkpoint, *SHAPE)
        encoder = SignEncoder(INPUT_SIZE, DETAIL_SIZE, shape, settings.dropout)
        self.network = SignClassifier(encoder, len(description.labels))
        reads = {
            "version": INPUT_VERSION,
            "reads": "hands, from the nose in shoulder widths",
            "frames_per_step": FRAMES_PER_STEP,
        }
        self.description = replace(description, input=reads | shape)
        if start:
            self._start_from(start)
        else:
            self._standardise()

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        steps, owners = self.splicer.batch(indices, rng)
        return (*encoder_inputs(steps), owners, self.train.targets[indices])

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        measures, detail, seen, owners, targets = batch
        detail = detail if self.settings.detail else None
        cosines = network(measures, detail, seen, owners, len(targets)).float()
        cosines = cosines - self.settings.margin * functional.one_hot(targets, cosines.shape[2])
        logits, targets = self.settings.scale * cosines.flatten(0, 1), targets.repeat(len(cosines))
        return functional.cross_entropy(logits, targets, label_smoothing=self.settings.smoothing)

    def validate(self) -> dict[str, float]:
        if not self.val.hands:
            return {}
        cosines = self._cosines(self.embed(self.val.hands, (1.1,)))
        scores = accuracies(ranks_of(cosines, self.val.targets), self.val.targets)
        # The chance given to the right word ranks weights with far less noise than top-1 does.
        chances = torch.from_numpy(cosines * self.settings.scale).softmax(dim=1).numpy()
        right = 100 * float(chances[np.arange(len(chances)), self.val.targets].mean())
        return {"right_share": right, "top1": scores["top1"], "top5": scores["top5"]}

    def finish(self, folder: Path) -> None:
        export_encoder(self.network.encoder, folder)
        outlines = self._outlines(self.train.hands, (1.1,))
        memory = self.remember(outlines)
        memory.write(folder)
        vectors = memory.vectors(self._outlines(self.val.hands, LOOK_UP_SPEEDS))
        some = embeddings_in(outlines[:: 1 + self.size // 200])
        words = for_cosines(self._cosines(some), self.settings.scale)
        scores = memory.word_scores(vectors, self._prototypes())
        calibration = {
            "words": asdict(words.fitted(scores, self.val.targets)),
            "examples": asdict(for_lookup(vectors, self.val.targets)),
        }
        self.description = replace(self.description, calibration=calibration)

    def remember(self, outlines: Floats) -> SignMemory:
        """The memory of the training clips, given their outlines."""
        spread = self.network.encoder.spread.cpu().numpy()
        return SignMemory.learn(outlines, self.train.targets, spread)

    def embed(self, clips: Sequence[Hands], speeds: Sequence[float]) -> Floats:
        """Embed clips with the weights as they are now. The network must be in eval mode."""
        return embeddings_in(self._outlines(clips, speeds))

    def _outlines(self, clips: Sequence[Hands], speeds: Sequence[float]) -> Floats:
        def rows(*inputs: Floats) -> Floats:
            with torch.no_grad():
                values = self.network.encoder(*map(self.tensor, inputs))
            return np.asarray(values[0].float().cpu().numpy())

        return outline_clips(rows, clips, speeds, self.network.prototypes.shape[1])

    def _cosines(self, embeddings: Floats) -> Floats:
        return embeddings @ self._prototypes().T

    def _prototypes(self) -> Floats:
        return unit(self.network.prototypes.detach().cpu().numpy())

    def _standardise(self) -> None:
        rng = np.random.default_rng(0)
        measures, _, seen = encoder_inputs(
            self.splicer.batch(rng.integers(self.size, size=512), rng)[0]
        )
        rows = torch.from_numpy(measures[seen[..., 0] > 0])
        self.network.encoder.mean.copy_(rows.mean(dim=0))
        self.network.encoder.spread.copy_(rows.std(dim=0).clamp(min=0.05))

    def _start_from(self, start: HandsEncoder) -> None:
        """Take over its weights, and put each word's prototype in the middle of its examples."""
        load_weights(self.network, start.checkpoint, skip=["prototypes"])
        if not self.settings.detail:
            for name, weight in self.network.named_parameters():
                if name.endswith(".detail"):
                    weight.data.zero_()
        totals = np.zeros(tuple(self.network.prototypes.shape), np.float32)
        np.add.at(totals, self.train.targets, start.embed_hands(self.train.hands, (1.2,)))
        # What all signs have in common tells none of them apart.
        centred = unit(totals) - unit(totals).mean(axis=0)
        self.network.prototypes.data.copy_(torch.from_numpy(unit(centred)))


def export_encoder(encoder: SignEncoder, folder: Path) -> None:
    example = encoder_inputs(Hands(np.zeros((8, 2, 21), np.complex64), np.ones((8, 2), bool)))
    shapes = [(1, -1, *values.shape[2:]) for values in example]
    export_network(
        encoder, tuple(map(torch.from_numpy, example)), folder, shapes=shapes, half_precision=True
    )
