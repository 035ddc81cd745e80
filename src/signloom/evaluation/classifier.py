"""Scoring a recogniser: one of the papers' models, or the sign encoder with its words."""

from typing import Any

import numpy as np

from signloom.core.errors import InputError
from signloom.corpus.store.database import Store
from signloom.data.labelled import load_signs
from signloom.data.samples import Sample
from signloom.evaluation.recognition import conclude, questions
from signloom.evaluation.request import EvaluationRequest
from signloom.pipeline.build import ensure_keypoints
from signloom.recognition.provenance import read_seen
from signloom.recognition.recognizers import Recognizer, from_checkpoint, note_other_extractor
from signloom.recognition.scoring import Outcome
from signloom.recognition.vocabulary import Spellings
from signloom.runtime.checkpoint import Checkpoint


def evaluate(checkpoint: Checkpoint, store: Store, request: EvaluationRequest) -> dict[str, Any]:
    """Score a recogniser on the clips of one part of a split."""
    recognizer, described = from_checkpoint(checkpoint), checkpoint.description
    if recognizer.needs_keypoints:
        ensure_keypoints(store, reporter=request.reporter)
    examples = load_signs(store, request.split, described.settings.get("source", "auto"))
    asked, words, source = questions(store, examples, request)
    spellings = Spellings(example.label for example in examples.everything)
    labels = {label: spellings[label] for label in recognizer.labels}
    allowed = [n for n, label in enumerate(labels.values()) if words is None or label in words]
    if not {example.label for example in asked} & set(labels.values()):
        raise InputError(checkpoint.folder, f"knows none of the words of the {request.part} clips")
    if recognizer.needs_keypoints:
        extractors = {
            example.track.keypoint_array.model for example in asked if example.track.keypoint_array
        }
        note_other_extractor(checkpoint, extractors, request.reporter)
    answers = {}
    with request.reporter.task("Recognising", len(asked)) as advance:
        for example in asked:
            if (given := _answer(recognizer, example, allowed, request)) is not None:
                answers[example.id] = [labels[label] for label in given]
            advance(1)
    outcome = Outcome(
        examples,
        request.part,
        asked,
        answers,
        [labels[recognizer.labels[position]] for position in allowed],
        source or "the model's",
        dict(zip(labels.values(), described.data.get("examples", ()), strict=False)),
        *read_seen(checkpoint.folder),
    )
    return conclude(store, outcome, request)


def _answer(
    recognizer: Recognizer, example: Sample, allowed: list[int], request: EvaluationRequest
) -> list[str] | None:
    """A clip's best words: None if it is not on this machine, and none if it shows no signing."""
    if recognizer.needs_pixels and not example.video.has_pixels:
        return None
    if recognizer.needs_keypoints and not (
        example.track.keypoint_array or example.video.has_pixels
    ):
        return None
    clip = example.track.clip(example.span, keypoints=recognizer.needs_keypoints)
    try:
        return [label for label, _ in recognizer.best(clip, np.array(allowed))]
    except InputError as error:
        if error.path != str(example.video.path):
            raise
        request.reporter.note(f"No answer for {error}")
        return []
