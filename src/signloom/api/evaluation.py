"""Scoring a trained model on a corpus."""

from pathlib import Path
from typing import cast

from signloom.api.results import (
    AlignmentScores,
    MouthingScores,
    RecognitionScores,
    TranslationScores,
)
from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Part
from signloom.corpus.store.database import Store
from signloom.evaluation import EVALUATORS
from signloom.evaluation.request import EvaluationRequest
from signloom.runtime.checkpoint import load_checkpoint

ModelScores = RecognitionScores | AlignmentScores | TranslationScores | MouthingScores


def evaluate(
    model: PathLike,
    corpus: PathLike,
    *,
    split: str | None = None,
    part: Part = "test",
    vocabulary: PathLike | None = None,
    restrict: bool = False,
    report: PathLike | None = None,
    reporter: Reporter = SILENT,
) -> ModelScores:
    """Score a trained model on one part of a corpus. The scores depend on the kind of model.

    Args:
        model: A model folder, or "shipped" for the built-in one.
        corpus: The corpus, or its folder.
        split: The split's name; by default the one that the model was trained on, if it is here.
        part: Which of `train`, `val` and `test` to score.
        vocabulary: A file of words, to which the clips and a recogniser's answers are narrowed.
        restrict: Whether the answers are narrowed to the words of the split.
        report: A folder for the confusion matrix and other details.
        reporter: Receives progress and notes.

    Example:
        print(signloom.evaluate("shipped", "words")["top1"])
    """
    from signloom.corpus.tables.splits import split_origins
    from signloom.data.encoders import ENCODERS
    from signloom.signs.encoder import KIND, SHIPPED

    checkpoint = load_checkpoint(SHIPPED if str(model) == "shipped" else Path(model))
    kind = checkpoint.description.kind
    if kind not in EVALUATORS.available():
        if kind not in ENCODERS.available():
            raise InputError(model, f"is a model of kind {kind}, which cannot be evaluated")
        # Any encoder is scored as our own is, by the words that it knows.
        kind = KIND
    with Store(corpus) as store:
        trained_on = checkpoint.description.data.get("split")
        if split is None and isinstance(trained_on, str) and trained_on in split_origins(store):
            split = trained_on
        request = EvaluationRequest(
            split=split,
            part=part,
            report=None if report is None else Path(report),
            vocabulary=None if vocabulary is None else Path(vocabulary),
            restrict=restrict,
            reporter=reporter,
        )
        return cast(ModelScores, EVALUATORS.load(kind)(checkpoint, store, request))
