"""Choosing the clips that a recogniser is scored on, and reporting its score."""

from typing import Any

from signloom.core.errors import InputError
from signloom.corpus.store.database import Store
from signloom.data.labelled import LabelledSigns
from signloom.data.samples import Sample
from signloom.evaluation.request import EvaluationRequest
from signloom.recognition.report import check_report_folder, write_report
from signloom.recognition.scoring import Outcome, summarise
from signloom.recognition.vocabulary import read_vocabulary


def questions(
    store: Store, examples: LabelledSigns, request: EvaluationRequest
) -> tuple[list[Sample], set[str] | None, str | None]:
    """The clips to score and, if the answers are narrowed, the words and where they come from."""
    if request.report:
        check_report_folder(request.report)
    asked = examples.part(request.part)
    if not asked:
        cause = f"has no {request.part} clips in the split {examples.split!r}"
        raise InputError(store.folder, cause)
    labels = {example.label for example in examples.everything if example.part}
    if request.vocabulary is None:
        return (asked, labels, "the split's") if request.restrict else (asked, None, None)
    words = set(read_vocabulary(request.vocabulary, labels))
    if not (asked := [example for example in asked if example.label in words]):
        raise InputError(request.vocabulary, f"lists none of the words of the {request.part} clips")
    return asked, words, request.vocabulary.name


def conclude(store: Store, outcome: Outcome, request: EvaluationRequest) -> dict[str, Any]:
    """Summarise an outcome, tell the user its notes, and write the report if one was asked for."""
    if not outcome.scored:
        raise InputError(store.folder, f"has none of its {request.part} videos on this machine")
    summary = summarise(outcome)
    for note in summary["notes"]:
        request.reporter.note(note)
    if request.report:
        write_report(outcome, summary, request.report)
    return summary
