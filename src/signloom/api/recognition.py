"""Scores of sign recognition."""

from collections import Counter
from pathlib import Path
from typing import Any

from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Part
from signloom.corpus.store.database import Store
from signloom.data.labelled import load_signs
from signloom.evaluation.recognition import conclude, questions
from signloom.evaluation.request import EvaluationRequest
from signloom.recognition.predictions import read_predictions
from signloom.recognition.provenance import TrainingFootage
from signloom.recognition.scoring import Outcome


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
        examples = load_signs(store, split)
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
        outcome = Outcome(
            examples,
            part,
            asked,
            answers,
            *named,
            samples,
            TrainingFootage.of(train),
            TrainingFootage(),
        )
        return conclude(store, outcome, request)
