"""Scoring a translator on a corpus's sentences, beside the same model on the wrong video."""

from typing import Any

import numpy as np

from signloom.corpus.store.database import Store
from signloom.data.selection import USABLE
from signloom.evaluation.held_out import held_out_sentences
from signloom.evaluation.request import EvaluationRequest
from signloom.metrics.translation import VARIANT, paper_scores, translation_scores
from signloom.runtime.checkpoint import Checkpoint
from signloom.text.words import split_words
from signloom.translation.translator import Translator


def evaluate(checkpoint: Checkpoint, store: Store, request: EvaluationRequest) -> dict[str, Any]:
    """Score a translator. References keep every word, but lose their punctuation as in training."""
    data, sentences, context = held_out_sentences(checkpoint, store, request)
    sentences = [sentence for sentence in sentences if USABLE.accepts(sentence, "sentence")]
    translator, written = Translator(checkpoint), []
    with request.reporter.task("Translating", len(sentences)) as advance:
        for sentence in sentences:
            (cue,) = translator.cues(data.timeline(sentence.track_id), [sentence.span])
            written.append(" ".join(split_words(cue.text)))
            advance(1)
    references = [" ".join(split_words(sentence.text)) for sentence in sentences]
    scores = translation_scores(references, written)
    order = np.random.default_rng(0).permutation(len(written))
    control = paper_scores([references[i] for i in order], [written[i] for i in np.roll(order, 1)])
    return {
        **scores,
        "variant": f"{VARIANT}; no punctuation",
        **{f"shuffled_{name}": control[name] for name in ("bleu1", "bleu4", "rouge")},
        **context,
    }
