"""Scores of translations: the variants that BOBSL's paper most likely used, and sacreBLEU's."""

import math
from collections import Counter
from collections.abc import Sequence

from rapidfuzz.distance import LCSseq

from signloom.core.errors import SignloomError

VARIANT = "lower case, split on white space, no smoothing; ROUGE-L with beta 1.2"
_BETA = 1.2

Words = Sequence[str]


def translation_scores(references: Sequence[str], hypotheses: Sequence[str]) -> dict[str, object]:
    """BLEU, ROUGE-L and chrF in percent, and `recall` as a fraction, as the paper gives it."""
    from sacrebleu.metrics import BLEU, CHRF

    scores = paper_scores(references, hypotheses)
    bleu, chrf = BLEU(force=True), CHRF(word_order=2)
    return {
        **scores,
        "sacrebleu": bleu.corpus_score(hypotheses, [references]).score,
        "chrf": chrf.corpus_score(hypotheses, [references]).score,
        "sentences": len(references),
        "variant": VARIANT,
        "sacrebleu_signature": str(bleu.get_signature()),
        "chrf_signature": str(chrf.get_signature()),
    }


def paper_scores(references: Sequence[str], hypotheses: Sequence[str]) -> dict[str, float]:
    """BLEU-1 to 4, ROUGE-L and word recall, computed as `VARIANT` says."""
    if len(references) != len(hypotheses):
        raise SignloomError(
            f"{len(references)} references cannot be paired with {len(hypotheses)} translations"
        )
    pairs = [
        (reference.lower().split(), hypothesis.lower().split())
        for reference, hypothesis in zip(references, hypotheses, strict=True)
    ]
    wanted = sum(len(reference) for reference, _ in pairs)
    if not wanted:
        raise SignloomError("There is nothing to score: the references hold no words")
    written = sum(len(hypothesis) for _, hypothesis in pairs)
    brevity = math.exp(min(0.0, 1 - wanted / written)) if written else 0.0
    precisions = [_precision(pairs, order) for order in range(1, 5)]
    return {
        **{f"bleu{n}": 100 * brevity * math.prod(precisions[:n]) ** (1 / n) for n in range(1, 5)},
        "rouge": 100 * sum(_rouge(*pair) for pair in pairs) / len(pairs),
        "recall": sum(_recalled(*pair) for pair in pairs) / wanted,
    }


def _precision(pairs: Sequence[tuple[Words, Words]], order: int) -> float:
    matched = total = 0
    for reference, hypothesis in pairs:
        written = _grams(hypothesis, order)
        matched += (written & _grams(reference, order)).total()
        total += written.total()
    return matched / total if total else 0.0


def _grams(words: Words, order: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(words[first:] for first in range(order)), strict=False))


def _rouge(reference: Words, hypothesis: Words) -> float:
    common = LCSseq.similarity(reference, hypothesis)
    if not common:
        return 0.0
    precision, recall = common / len(hypothesis), common / len(reference)
    return (1 + _BETA**2) * precision * recall / (recall + _BETA**2 * precision)


def _recalled(reference: Words, hypothesis: Words) -> int:
    written = set(hypothesis)
    return sum(word in written for word in reference)
