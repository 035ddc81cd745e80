"""Scoring a mouthing spotter on speech whose words are known."""

from pathlib import Path
from typing import Any

from signloom.core.errors import InputError
from signloom.corpus.store.database import Store
from signloom.evaluation.request import EvaluationRequest
from signloom.recognition.vocabulary import read_vocabulary
from signloom.runtime.checkpoint import Checkpoint
from signloom.spotting.mouthing import MouthingSpotter
from signloom.spotting.mouthing_scores import score_mouthing, scored_words
from signloom.training.utterances import SpeechData


def evaluate(checkpoint: Checkpoint, store: Store, request: EvaluationRequest) -> dict[str, Any]:
    """Score a mouthing spotter, in percent. Words that training never met go under `new_`."""
    table = checkpoint.description.settings.get("words")
    table = Path(table) if table and Path(table).is_file() else None
    data = SpeechData(store, request.split, table, request.reporter)
    utterances = data.utterances(request.part)
    words = scored_words(utterances)
    if request.vocabulary:
        words = scored_words(utterances, set(read_vocabulary(request.vocabulary, words)))
    if not words:
        raise InputError(store.folder, f"has no word to look for in its {request.part} part")
    spotter = MouthingSpotter(checkpoint.folder)
    taught = set(checkpoint.description.labels)
    result: dict[str, Any] = {"split": data.split.name, "utterances": len(utterances)}
    for prefix, is_taught in (("", True), ("new_", False)):
        if chosen := [word for word in words if (word in taught) == is_taught]:
            scores = score_mouthing(spotter.posteriors, utterances, chosen)
            result[f"{prefix}words"] = len(chosen)
            result |= {prefix + name: round(100 * value, 2) for name, value in scores.items()}
    return result
