"""Scores of sign recognition."""

from collections import Counter
from pathlib import Path
from typing import cast

from signloom.api.results import RecognitionScores
from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Part
from signloom.corpus.store.database import Store
from signloom.data.labelled import load_signs
from signloom.data.track_reader import TrackReader
from signloom.evaluation.recognition import conclude, questions
from signloom.evaluation.request import EvaluationRequest
from signloom.recognition.predictions import read_predictions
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
) -> RecognitionScores:
    """Score a table of anyone's predictions against a corpus's labels.

    A clip whose video is here and that has no answer counts as wrong. What the model was trained on
    is not known, so `seen_clips` is None, and so is `signer_independent` unless the split itself
    shares signers or footage.

    Args:
        predictions: A table with a row for each clip: its video, and its answers in order.
        corpus: The corpus, or its folder.
        split: The name of the split to use; by default the imported one, or else ours.
        part: Which of `train`, `val` and `test` to score.
        vocabulary: A file of the words to keep to.
        report: A folder for the confusion matrix and other details.
        reporter: Receives progress and notes.

    Example:
        print(signloom.score_recognition("answers.csv", "words")["top1"])
    """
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
        answers = {one.id: [] for one in asked if _is_here(one.track)} | answers
        samples = Counter(example.label for example in examples.part("train"))
        named = (sorted(words or labels), source or "the corpus's")
        outcome = Outcome(examples, part, asked, answers, *named, samples)
        return cast(RecognitionScores, conclude(store, outcome, request))


def _is_here(track: TrackReader) -> bool:
    """Whether a model could have been given the clip: its file or its keypoints are here."""
    path = track.video.path
    return bool(track.keypoint_array or (path and path.exists()))
