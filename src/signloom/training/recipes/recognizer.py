"""signloom's own model: the sign encoder, with a prototype for each word of the corpus."""

from pathlib import Path
from typing import Any, ClassVar, Literal

from signloom.data.samples import Sample
from signloom.signs.encoder import KIND, load_encoder
from signloom.signs.hands import Hands
from signloom.training.encoding import EncoderClips, EncoderSettings, EncoderTask
from signloom.training.labelled import TrainingClips, choose
from signloom.training.recipe import Recipe, TrainingJob


class RecognizerSettings(EncoderSettings):
    when_pretrained: ClassVar[dict[str, Any]] = {
        "epochs": 24,
        "learning_rate": 0.005,
        "weight_decay": 0.2,
        "continuous": 0.1,
    }

    epochs: int = 60
    batch_size: int = 64
    optimizer: Literal["adamw", "sgd", "muon"] = "muon"
    learning_rate: float = 0.015
    weight_decay: float = 0.15
    warmup: float = 0.05
    validate_every: int = 12


def choose_hands(
    job: TrainingJob, settings: EncoderSettings
) -> tuple[TrainingClips, EncoderClips, EncoderClips]:
    """The corpus's training and validation clips in which a hand is raised."""
    hands: dict[int, Hands] = {}

    def usable(example: Sample) -> bool:
        if (keypoints := example.keypoints()) is None:
            return False
        hands[example.id] = Hands.joined([Hands.of(keypoints).trimmed()])
        return len(hands[example.id]) > 0

    data = choose(job, settings, usable, "keypoints of a signer with a raised hand")
    train, val = (
        EncoderClips([hands[e.id] for e in p], data.targets(p)) for p in (data.train, data.val)
    )
    return data, train, val


class RecognizerTask(EncoderTask):
    def __init__(self, job: TrainingJob, settings: RecognizerSettings) -> None:
        start = load_encoder(job.init) if job.init else None
        self.data, train, val = choose_hands(job, settings)
        self.data_fingerprint = self.data.fingerprint
        super().__init__(settings, self.data.describe(KIND, {}), train, val, start)

    def finish(self, folder: Path) -> None:
        super().finish(folder)
        self.data.write_seen(folder)


RECIPE = Recipe(RecognizerSettings, RecognizerTask, starts_from_shipped=True)
