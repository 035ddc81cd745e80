"""Scoring SAT against the times that people gave a corpus's sentences."""

from functools import partial
from typing import Any

from signloom.alignment.sat import place_sentences
from signloom.alignment.scoring import referenced_episodes, score_against_people
from signloom.core.errors import InputError, require_extra
from signloom.corpus.store.database import Store
from signloom.evaluation.held_out import held_out_sentences
from signloom.evaluation.request import EvaluationRequest
from signloom.runtime.checkpoint import Checkpoint
from signloom.signs.sequences import FeatureSpec


def evaluate(checkpoint: Checkpoint, store: Store, request: EvaluationRequest) -> dict[str, Any]:
    require_extra("train", "torch", "transformers")
    from signloom.models.sat_model import load_sat

    data, sentences, context = held_out_sentences(checkpoint, store, request)
    episodes = referenced_episodes(sentences)
    if not episodes:
        cause = f"has no {request.part} sentence with both a spoken time and one set by a person"
        raise InputError(store.folder, cause)
    network = load_sat(checkpoint.folder)
    place = partial(place_sentences, data.timeline, FeatureSpec.of(checkpoint), network.chances)
    return {**score_against_people(episodes, place), **context}
