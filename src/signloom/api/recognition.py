"""Scores of sign recognition."""

from collections import Counter
from pathlib import Path
from typing import Any

from signloom.api.evaluation import EvaluationRequest
from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Part
from signloom.corpus.store import Store
from signloom.recognition.examples import Example, Examples, load_examples
from signloom.recognition.predictions import read_predictions
from signloom.recognition.provenance import Seen
from signloom.recognition.report import check_report_folder, write_report
from signloom.recognition.scoring import Outcome, summarise
from signloom.recognition.vocabulary import read_vocabulary


def score_recognition(
    predictions: PathLike,
    corpus: PathLike,
    *,
    split: str | None = None,
    part: Part = "test",
    vocabulary: PathLike | None = None,
    report: PathLike | None = None,
    reporter: Reporter = SILENT,
) -> dict[str, Any]:
    """Score anyone's predictions, taken to come from a model trained on the split's train part."""
    request = EvaluationRequest(
        split=split,
        part=part,
        vocabulary=None if vocabulary is None else Path(vocabulary),
        report=None if report is None else Path(report),
        reporter=reporter,
    )
    with Store(corpus) as store:
        examples = load_examples(store, split)
        asked, words, source = questions(store, examples, request)
        labels = {example.label for example in examples.everything}
        answers, strays = read_predictions(Path(predictions), examples.everything, labels)
        if not any(example.id in answers for example in asked):
            cause = f"names none of the {part} clips, such as {asked[0].video.name}"
            raise InputError(predictions, cause)
        given = {word for own in answers.values() for word in own if word}
        if not labels & given:
            cause = f"has no answer that is a label of the corpus, such as {asked[0].label!r}"
            raise InputError(predictions, cause)
        if foreign := given - labels:
            reporter.note(f"{len(foreign)} answers are no label here, such as {min(foreign)!r}.")
        if strays:
            reporter.note(f"{strays} rows name no clip of the corpus.")
        if words is not None:
            answers = {n: [word for word in own if word in words] for n, own in answers.items()}
        train = examples.part("train")
        samples = Counter(example.label for example in train)
        named = (sorted(words or labels), source or "the corpus's")
        outcome = Outcome(examples, part, asked, answers, *named, samples, Seen.of(train), Seen())
        return conclude(store, outcome, request)


def questions(
    store: Store, examples: Examples, request: EvaluationRequest
) -> tuple[list[Example], set[str] | None, str | None]:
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
    if not outcome.scored:
        raise InputError(store.folder, f"has none of its {request.part} videos on this machine")
    summary = summarise(outcome)
    for note in summary["notes"]:
        request.reporter.note(note)
    if request.report:
        write_report(outcome, summary, request.report)
    return summary
