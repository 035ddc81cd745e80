"""Suggestions from made-up vectors, in which each gloss is a noisy direction."""

import numpy as np
import pytest

from signloom.core.records import Cue
from signloom.core.time import Span, covered_shares
from signloom.glossing.groups import group_signs
from signloom.glossing.index import GlossExamples, GlossIndex
from signloom.metrics.glosses import gloss_scores
from signloom.signs.pooling import unit

SIZE = 200
DIRECTIONS = np.random.default_rng(0).normal(size=(400, SIZE))


def tokens(glosses, seed, noise=0.9):
    rng = np.random.default_rng(seed)
    return (DIRECTIONS[glosses] + rng.normal(0, noise, (len(glosses), SIZE))).astype(np.float32)


def examples(glosses, seed=1, first_id=1, noise=0.9):
    ids = range(first_id, first_id + len(glosses))
    return GlossExamples([f"G{gloss}" for gloss in glosses], tokens(glosses, seed, noise), ids)


def test_scores_say_how_often_a_suggestion_is_right():
    rng = np.random.default_rng(2)
    taught, asked = rng.integers(0, 60, 600), rng.integers(0, 90, 900)
    index = GlossIndex(examples(taught, noise=1.1))
    found = index.suggest(tokens(asked, 3, noise=1.1))
    assert all(len(one.predictions) == 5 for one in found)
    scores = np.array([[p.score for p in one.predictions] for one in found])
    assert (np.diff(scores) <= 0).all()
    assert scores.sum(axis=1).max() <= 1.001
    right = np.array([o.predictions[0].label == f"G{g}" for o, g in zip(found, asked, strict=True)])
    assert right[asked < 60].mean() > 0.95
    assert right[scores[:, 0] > 0.5].mean() > 0.95
    new = np.array([one.probably_new for one in found])
    assert new[asked >= 60].mean() > 0.9
    assert new[asked < 60].mean() < 0.3


@pytest.mark.parametrize("taught", [[], [7], [7] * 80, list(range(40))])
def test_unknown_signs_are_never_claimed(taught):
    found = GlossIndex(examples(taught)).suggest(tokens(range(100, 400), 4))
    assert all(one.probably_new for one in found)
    assert all(p.score < 0.3 for one in found for p in one.predictions)
    assert {len(one.predictions) for one in found} == {min(len(set(taught)), 5)}


def test_look_alikes_in_another_language_are_doubted():
    index, alike = GlossIndex(examples(list(range(40)) * 8)), tokens([3], 10)
    [at_home] = index.suggest(np.vstack([alike, tokens(range(40), 11)]))[:1]
    [abroad] = index.suggest(np.vstack([alike, tokens(range(100, 400), 12)]))[:1]
    assert at_home.predictions[0].score > 0.5 > abroad.predictions[0].score


def test_one_example_counts_at_once_and_can_be_taken_back():
    index, sign = GlossIndex(examples(list(range(30)) * 3)), tokens([99], 5, noise=0.4)
    assert index.suggest(sign)[0].probably_new
    index.add(examples([99], first_id=500, noise=0.4))
    [found] = index.suggest(sign)
    assert (found.predictions[0].label, found.probably_new, len(index)) == ("G99", False, 31)
    assert index.closest_example(sign[0], "g99") == 500
    index.remove([500])
    assert "G99" not in [one.label for one in index.suggest(sign)[0].predictions]


def test_marked_tokens_are_one_gloss_and_an_unseen_hand_claims_nothing():
    index = GlossIndex(GlossExamples(["GOOD1*", "GOOD1", "good1^"], tokens([1] * 3, 6), [1, 2, 3]))
    seen, unseen = index.suggest(np.vstack([tokens([1], 7), np.zeros((1, SIZE), np.float32)]))
    assert [one.label for one in seen.predictions] == ["GOOD1"]
    assert (unseen.predictions[0].score, unseen.probably_new) == (0, True)


def test_signs_that_look_alike_share_a_group():
    groups = group_signs(unit(tokens([1, 2, 1, 3, 2, 1], 8, noise=0.4)))
    assert groups == [1, 2, 1, None, 2, 1]


def test_word_error_rate_and_f1():
    true = [Cue(0, 1, "a"), Cue(1, 2, "b"), Cue(2, 3, "c"), Cue(3, 4, "a")]
    guessed = [Cue(3.6, 4.2, "a"), Cue(0, 0.5, "a"), Cue(0.5, 1, "a"), Cue(1, 2, "x")]
    assert gloss_scores(true, true) == {"wer": 0, "f1@0.25": 100, "f1@0.50": 100}
    assert gloss_scores(true, guessed) == {"wer": 50, "f1@0.25": 50, "f1@0.50": 25}
    assert gloss_scores(true, []) == {"wer": 100, "f1@0.25": 0, "f1@0.50": 0}


def test_covered_shares_agree_with_counting():
    rng = np.random.default_rng(9)
    for _ in range(50):
        edges = rng.integers(0, 40, (12, 1)) + [0, 1] * rng.integers(1, 9, (12, 1))
        spans = [Span(*pair) for pair in edges.tolist()]
        covered = {tick for span in spans[6:] for tick in range(*span)}
        wanted = [len(covered.intersection(range(*span))) / span.duration for span in spans[:6]]
        assert covered_shares(spans[:6], spans[6:]) == pytest.approx(wanted)
