import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU

from signloom.metrics.translation import paper_scores


def test_vector():
    scores = paper_scores(
        ["the bird is over here", "It is a special farm"], ["the bird is here here", "a farm"]
    )
    assert list(scores.values()) == pytest.approx([55.84, 38.14, 31.61, 0, 66.52, 0.6], abs=0.005)


def test_empty_translations_score_zero():
    assert set(paper_scores(["a b"], [""]).values()) == {0}


sentence = st.lists(st.sampled_from(["a", "b", "cc"]), min_size=4, max_size=9).map(" ".join)


@given(st.lists(st.tuples(sentence, sentence), min_size=1, max_size=5))
def test_bleu_agrees_with_sacrebleu_unsmoothed(pairs):
    references, hypotheses = zip(*pairs, strict=True)
    theirs = BLEU(tokenize="none", smooth_method="none").corpus_score(hypotheses, [references])
    assert paper_scores(references, hypotheses)["bleu4"] == pytest.approx(theirs.score, abs=1e-6)


def test_scores_and_the_default_aligner_need_no_torch():
    modules = "signloom.metrics.translation, signloom.api.scoring, signloom.api.alignment"
    code = f"import sys, {modules}, signloom.api.translation; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
