"""Settings that SAT and the translator share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from pydantic import Field

from signloom.core.errors import UsageError
from signloom.signs.sequences import OWN_FEATURES
from signloom.training.recipe import TrainingJob, TrainingSettings
from signloom.training.sentence_data import SentenceData, chosen_encoder


class SentenceSettings(TrainingSettings):
    """The settings of the sentence models. The defaults suit a few hours of video on a laptop."""

    paper: bool = False
    """Take the paper's sizes and rates for every setting that is not given."""
    features: str = OWN_FEATURES
    """`signs`, or features that came with an import, such as `i3d`."""
    encoder: Path | None = None
    width: int = Field(128, ge=8, le=2048, multiple_of=2)
    heads: int = Field(4, ge=1, le=64)
    layers: int = Field(2, ge=1, le=12)
    dropout: float = Field(0.1, ge=0, lt=1)
    warmup: float = 0.05
    clip_norm: float = 1.0
    licence: str = ""

    @classmethod
    def overridden(cls, overrides: Mapping[str, Any], pretrained: bool = False) -> Self:
        settings = super().overridden(overrides, pretrained)
        if settings.paper:
            settings = super().overridden({**settings.paper_values(), **overrides}, pretrained)
        if settings.width % settings.heads:
            raise UsageError("Setting width must be a multiple of heads")
        return settings

    @property
    def reads_keypoints(self) -> bool:
        return self.features == OWN_FEATURES

    def paper_values(self) -> dict[str, Any]:
        return {"width": 512, "batch_size": 64}

    def data(self, job: TrainingJob) -> SentenceData:
        encoder = chosen_encoder(self.features, self.encoder)
        return SentenceData(job.store, job.split, self.features, encoder, job.reporter)

    def terms(self, data: SentenceData) -> str:
        """The model's licence, joined with that of the encoder, of which it holds a copy."""
        encoder = data.encoder.checkpoint.description.licence if data.encoder else ""
        return "; ".join(filter(None, [self.licence, encoder]))
