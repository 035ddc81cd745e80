"""The loop: spot, retrain the encoder on what was found, and spot again."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from signloom.core.errors import InputError, UsageError, require_extra
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store.database import Store
from signloom.pipeline.settings import remembered_settings

if TYPE_CHECKING:
    from signloom.pipeline.teaching import SelfTrainingData, SpottingScore
    from signloom.signs.encoder import HandsEncoder
    from signloom.training.recipe import TrainingJob
    from signloom.training.weak_labels import WeakSettings

LEAST_GAIN = 0.002
"""Of the mean AUC on the held-out videos."""


@dataclass(frozen=True)
class SelfTraining:
    model: Path | None
    """None if no round gained anything."""
    held_out: str
    rounds: list["SpottingScore"]
    """The starting encoder, and then each round."""


def self_train(
    corpus: PathLike,
    out: PathLike,
    *,
    rounds: int = 3,
    init: PathLike | None = None,
    split: str | None = None,
    seed: int = 0,
    settings: Mapping[str, Any] | None = None,
    reporter: Reporter = SILENT,
) -> SelfTraining:
    """Improve the corpus's encoder from its subtitles until held-out videos gain no more.

    The best encoder is written to `out`, for `build --encoder`. Test signers are never read.
    """
    require_extra("train", "torch", "accelerate")
    from signloom.pipeline.build import ensure_keypoints
    from signloom.pipeline.teaching import SelfTrainingData
    from signloom.signs.encoder import load_encoder
    from signloom.training.output import check_output
    from signloom.training.recipe import TrainingJob
    from signloom.training.weak_labels import WeakSettings

    if rounds < 1 or not 0 <= seed < 1 << 32:
        raise UsageError("There must be a round or more, and a seed from 0 to 4294967295.")
    values, out = WeakSettings.overridden(settings or {}), Path(out)
    check_output(out)
    with Store(corpus) as store, TemporaryDirectory() as work:
        encoder = load_encoder(Path(init) if init else remembered_settings(store).encoder)
        if encoder.checkpoint.folder.resolve() == out.resolve():
            raise InputError(out, "is the encoder that training starts from; name another folder")
        ensure_keypoints(store, reporter=reporter)
        lessons = SelfTrainingData(store, split, values.most_sentences, reporter)
        result = SelfTraining(None, lessons.held_out, [lessons.standing(encoder)])
        reporter.note(f"At the start: {result.rounds[0]}")
        for number in range(1, rounds + 1):
            job = TrainingJob(store, split, encoder.checkpoint.folder, seed, reporter)
            encoder = _train_round(lessons, encoder, values, job, Path(work) / f"round-{number}")
            result.rounds.append(lessons.standing(encoder))
            gain = result.rounds[-1].auc - result.rounds[-2].auc
            reporter.note(f"Round {number}: {result.rounds[-1]}; gain {gain:+.3f}")
            if gain < LEAST_GAIN:
                break
            _publish(encoder, out)
            result = replace(result, model=out)
    return result


def _train_round(
    lessons: "SelfTrainingData",
    encoder: "HandsEncoder",
    settings: "WeakSettings",
    job: "TrainingJob",
    folder: Path,
) -> "HandsEncoder":
    from signloom.signs.encoder import HandsEncoder
    from signloom.training import loop
    from signloom.training.recipe import Recipe
    from signloom.training.weak_labels import WeakTask

    lookup, examples = lessons.examples(encoder)
    before = encoder.checkpoint.description
    taught = {"corpus": job.store.folder.name, "sentences": len(examples)}
    described = replace(before, data={**before.data, "self_trained": taught})
    recipe = Recipe(
        type(settings), lambda *_: WeakTask(settings, encoder, lookup, examples, described)
    )
    return HandsEncoder(loop.train("self-train", recipe, settings, job, folder))


def _publish(encoder: "HandsEncoder", out: Path) -> None:
    from signloom.training.output import claimed, publishing

    with claimed(out), publishing(out) as draft:
        for file in encoder.checkpoint.folder.iterdir():
            if file.is_file() and not file.name.startswith("."):
                shutil.copyfile(file, draft / file.name)
