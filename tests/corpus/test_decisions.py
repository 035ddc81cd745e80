import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import SignloomError
from signloom.core.records import Annotation, Layer, Sentence, Signer, Track, Video
from signloom.core.time import Span
from signloom.corpus.decisions.log import add_by_person, decide, list_decisions, undo
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations, replace_annotations
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import list_sentences, replace_sentences, set_timing
from signloom.corpus.tables.signers import ensure_signer, list_signers
from signloom.corpus.tables.tracks import replace_tracks, set_signers
from signloom.corpus.tables.videos import add_video

VIDEO, SPOTTINGS, SENTENCES = 1, 1, 2


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path, create=True) as store:
        add_video(store, Video(name="talk"))
        ensure_layer(store, Layer(kind="spotting", name="dictionary"))
        ensure_layer(store, Layer(kind="sentence", name="subtitles"))
        yield store


def spot(store, *found):
    records = [Annotation(span=Span(start, start + 1), label=label) for start, label in found]
    return replace_annotations(store, VIDEO, SPOTTINGS, records)


def shown(store):
    return [(a.span.start, a.label, a.verdict) for a in list_annotations(store, "spotting")]


def test_unchanged_rows_keep_their_ids_and_old_ids_are_not_reused(store):
    cat, dog = spot(store, (1, "cat"), (5, "dog"))
    bird, same = spot(store, (0, "bird"), (1, "cat"))
    assert same == cat
    assert bird > dog


def test_a_verdict_follows_its_sign_but_never_passes_to_another_word(store):
    (cat,) = spot(store, (1, "cat"))
    decide(store, "a", "annotation", cat, verdict="correct")
    spot(store, (1.2, "cat"))
    assert shown(store) == [(1.2, "cat", "correct")]
    spot(store, (1.2, "dog"))
    assert shown(store) == [(1.2, "cat", "correct"), (1.2, "dog", None)]
    spot(store, (0.9, "cat"))
    assert shown(store) == [(0.9, "cat", "correct")]


def test_reviewers_are_weighed_on_the_label_that_each_saw(store):
    (cat,) = spot(store, (1, "cat"))
    decide(store, "a", "annotation", cat, verdict="incorrect")
    decide(store, "b", "annotation", cat, verdict="correct", label="dog")
    assert shown(store) == [(1, "dog", "correct")]
    decide(store, "a", "annotation", cat, verdict="correct", label="fox")
    assert shown(store) == [(1, "fox", "unsure")]


def test_a_persons_own_record_survives_a_rebuild_with_its_id(store):
    record = Annotation(video_id=VIDEO, layer_id=SPOTTINGS, span=Span(3, 4), label="mine")
    decision, row = add_by_person(store, "a", record)
    spot(store, (1, "cat"))
    assert [a.id for a in list_annotations(store, "spotting", label="mine")] == [row]
    undo(store, "a", decision)
    assert shown(store) == [(1, "cat", None)]


def test_a_corrected_time_outranks_every_later_alignment(store):
    sentence = Sentence(text="Hello.", timings={"subtitle": Span(1, 3)})
    (row,) = replace_sentences(store, VIDEO, SENTENCES, [sentence])
    decide(store, "a", "sentence", row, span=Span(9, 11), text="Hello!")
    replace_sentences(store, VIDEO, SENTENCES, [sentence])
    set_timing(store, VIDEO, "aligned", {row: Span(4, 6)})
    (now,) = list_sentences(store)
    assert (now.id, now.text, now.span) == (row, "Hello!", (9, 11))
    assert now.timings == {"subtitle": (1, 3), "aligned": (4, 6), "human": (9, 11)}


def test_a_chosen_signer_outranks_the_clustering(store):
    (track,) = replace_tracks(store, VIDEO, [Track(video_id=VIDEO, span=Span(0, 10))])
    decision = decide(store, "a", "track", track, signer="chosen")
    assert replace_tracks(store, VIDEO, [Track(video_id=VIDEO, span=Span(0, 9))]) == [track]
    set_signers(store, VIDEO, {track: ensure_signer(store, Signer(key="guessed"))})
    assert [signer.key for signer in list_signers(store)] == ["chosen"]
    undo(store, "a", decision)
    assert [signer.key for signer in list_signers(store)] == ["guessed"]


@pytest.mark.parametrize("value", [{"span": (2, 1)}, {"verdict": "yes"}, {"score": 1}, {}])
def test_an_impossible_decision_is_not_logged(store, value):
    (cat,) = spot(store, (1, "cat"))
    with pytest.raises(SignloomError):
        decide(store, "a", "annotation", cat, **value)
    assert list_decisions(store) == []


CHANGES = st.sampled_from(
    [
        {"verdict": "correct"},
        {"verdict": "unsure"},
        {"label": "x"},
        {"span": (7, 9)},
        {"deleted": True},
    ]
)


@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(0, 1), CHANGES), max_size=6))
def test_rebuilding_changes_no_outcome_and_undoing_all_restores_the_start(store, steps):
    rows = spot(store, (1, "cat"), (5, "dog"))
    made = [decide(store, who, "annotation", rows[n], **value) for who, n, value in steps]
    decided = shown(store)
    spot(store, (1, "cat"), (5, "dog"))
    assert shown(store) == decided
    for decision in made:
        undo(store, "a", decision)
    assert shown(store) == [(1, "cat", None), (5, "dog", None)]


def test_a_trimmed_or_discarded_clip_stays_so_under_another_label(store):
    layer = ensure_layer(store, Layer(kind="clip", name="mined"))

    def mine(*labels):
        clips = [Annotation(span=Span(5 * n, 5 * n + 3), label=x) for n, x in enumerate(labels)]
        return replace_annotations(store, VIDEO, layer, clips)

    trimmed, discarded = mine("brid", "rian")
    decide(store, "a", "annotation", trimmed, span=(1, 2))
    decide(store, "a", "annotation", discarded, deleted=True)
    mine("bird", "rain")
    assert [(a.span, a.label) for a in list_annotations(store, "clip")] == [((1, 2), "bird")]
