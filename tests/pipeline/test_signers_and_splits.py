"""Clustering and splitting, on synthetic faces."""

import pytest

from signloom.api.check import check
from signloom.core.near_copies import NearCopy
from signloom.core.records import Signer, Track
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.settings import SPLIT_IN_USE
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.mined_clips import LONG_FOR_TEST
from signloom.corpus.tables.near_copies import save_search
from signloom.corpus.tables.signers import ensure_signer, list_signers
from signloom.corpus.tables.splits import load_split, save_split
from signloom.pipeline.splitting import prepare_for_training
from tests.pipeline.shelf import IN_DOUBT, PEOPLE, Shelf, near


def test_ten_signers_split_eight_one_one_and_a_second_build_does_nothing(shelf):
    first, again = shelf.fill(), [shelf.add(f"q{n}", PEOPLE[n]) for n in range(10)]
    shelf.build()
    who, parts = shelf.who(), shelf.parts()
    assert [who[track].key for track in first] == [f"signer-{n}" for n in range(1, 11)]
    assert [(who[t], parts[t]) for t in first] == [(who[t], parts[t]) for t in again]
    assert sorted(parts[track] for track in first) == ["test", *["train"] * 8, "val"]
    assert shelf.notes == []
    assert shelf.build() == 0


def test_the_order_of_arrival_changes_nothing(shelf, tmp_path):
    other = Shelf(tmp_path / "other")
    with other.store:
        ours, theirs = shelf.fill(), other.fill(range(9, -1, -1))[::-1]
        shelf.build(), other.build()
        assert [shelf.who()[t].key for t in ours] == [other.who()[t].key for t in theirs]
        assert [shelf.parts()[t] for t in ours] == [other.parts()[t] for t in theirs]


def test_new_videos_move_no_id_and_no_part(shelf):
    old = shelf.fill()
    shelf.build()
    who, parts, tested = shelf.who(), shelf.parts(), shelf.first_in("test")
    more = shelf.add("a", PEOPLE[old.index(tested)], labels=["dog"] * 50)
    shelf.fill(range(10, 20))
    shelf.build()
    assert who.items() <= shelf.who().items()
    assert parts.items() <= shelf.parts().items()
    assert (shelf.who()[more], shelf.parts()[more]) == (who[tested], "test")


@pytest.mark.parametrize("people", [1, 2])
def test_too_few_signers_invent_no_test_set(shelf, people):
    shelf.fill(range(people))
    shelf.build()
    assert set(shelf.parts().values()) == {"train"}
    assert shelf.said("Too few signers")


@pytest.mark.parametrize("interest", ["split", "train"])
def test_a_build_says_nothing_of_the_split_until_someone_trains_or_asks(shelf, cli, interest):
    shelf.store.set_setting(SPLIT_IN_USE, False)
    shelf.fill(range(2))
    shelf.build()
    assert shelf.notes == []
    if interest == "split":
        shelf.note(cli("split", "--corpus", shelf.store.folder).err)
    else:
        prepare_for_training(shelf.store, None, shelf)
    assert shelf.said("Too few signers")
    shelf.add("more", PEOPLE[0])
    shelf.build()
    assert shelf.said("Too few signers")


def test_signers_who_turn_out_to_be_one_go_to_train_and_that_is_said(shelf):
    shelf.fill()
    shelf.build()
    tested, trained = shelf.first_in("test"), shelf.first_in("train")
    decide(shelf.store, "tester", "track", tested, signer=shelf.who()[trained].key)
    shelf.build()
    assert shelf.parts()[tested] == "train"
    assert shelf.said(f"Moved to train: {shelf.who()[trained].key}")


def test_a_new_video_can_show_that_two_clusters_are_one_person(shelf):
    one, other = shelf.add("a", near(0, 0)), shelf.add("b", near(0, 0.55))
    shelf.build()
    assert shelf.who()[one] != shelf.who()[other]
    for number in range(6):
        shelf.add(f"between{number}", near(0, 0.27))
    shelf.build()
    assert {signer.key for signer in shelf.who().values()} == {"signer-1"}
    assert shelf.said("signer-2 turns out to be signer-1")
    shelf.add("c", PEOPLE[1])
    shelf.build()
    assert [signer.key for signer in list_signers(shelf.store)] == ["signer-1", "signer-3"]


def test_what_a_person_took_apart_stays_apart_and_new_videos_join_it(shelf):
    one, other = shelf.add("a", near(0, 0)), shelf.add("b", near(0, 0.3))
    shelf.build()
    decide(shelf.store, "tester", "track", other, signer="twin")
    third = shelf.add("c", near(0, 0.29))
    shelf.build()
    assert [shelf.who()[track].key for track in (one, other, third)] == ["signer-1", "twin", "twin"]


def test_imported_signers_are_never_merged(shelf):
    ids = [ensure_signer(shelf.store, Signer(key=key, origin="import")) for key in ("14", "20")]
    tracks = [shelf.add(f"v{i}", PEOPLE[0], signer=i, origin="import") for i in ids]
    shelf.build()
    assert [shelf.who()[track].key for track in tracks] == ["14", "20"]


def test_neighbours_in_a_video_share_a_signer_but_two_people_at_once_do_not(shelf):
    before, left = shelf.add("a", near(0, 0)), shelf.add("b", near(1, 0))
    after = shelf.add_track(Track(video_id=1, span=Span(2, 4)), near(0, IN_DOUBT))
    right = shelf.add_track(Track(video_id=2, span=Span(0, 2)), near(1, 0.35))
    shelf.build()
    who = shelf.who()
    assert who[before] == who[after]
    assert who[left] != who[right]


def test_two_people_who_each_look_the_same_in_every_clip_are_two_signers(shelf):
    tracks = [shelf.add(f"v{n}", near(0, 0.44 * (n % 2))) for n in range(6)]
    shelf.build()
    assert [shelf.who()[track].key for track in tracks] == ["signer-1", "signer-2"] * 3


def test_a_signer_who_may_be_two_people_is_flagged_and_keeps_their_part(shelf):
    old = shelf.fill()
    shelf.build()
    tested = shelf.first_in("test")
    other = shelf.add("other", near(old.index(tested), 0.44))
    shelf.build()
    signer = shelf.who()[tested]
    assert (shelf.who()[other], signer.doubtful) == (signer, True)
    assert shelf.said(f"{signer.key} may be two people")
    assert any("may be two people" in finding.message for finding in check(shelf.store.folder))
    assert shelf.parts()[tested] == shelf.parts()[other] == "test"
    decide(shelf.store, "tester", "signer", signer.id, name="one person")
    shelf.build()
    assert not shelf.who()[tested].doubtful


@pytest.mark.parametrize("face", [near(1, IN_DOUBT), None], ids=["misleading", "none"])
def test_a_near_copy_has_the_signer_and_part_of_its_original_whatever_its_face(shelf, face):
    copy = shelf.add("a copy", face, height=144)
    original, *_ = shelf.fill(height=720)
    save_search(shelf.store, copy, [NearCopy(copy, original, 0.0)])
    shelf.build()
    assert shelf.who()[copy] == shelf.who()[original]
    assert shelf.parts()[copy] == shelf.parts()[original]
    assert not any(signer.doubtful for signer in shelf.who().values())


def test_a_doubtful_signer_and_their_lookalike_stay_out_of_val_and_test(shelf):
    sure = shelf.fill(range(4), labels=["cat"] * 5)
    doubted = [shelf.add(f"x{n}", near(n, IN_DOUBT)) for n in (0, 1)]
    unknown = shelf.add("faceless", None)
    shelf.build()
    assert [shelf.who()[track].doubtful for track in (*sure, *doubted)] == [False] * 4 + [True] * 2
    assert {shelf.parts()[track] for track in (*sure[:2], *doubted, unknown)} == {"train"}
    assert {shelf.parts()[track] for track in sure[2:]} == {"val", "test"}


def test_a_late_lookalike_of_a_test_signer_is_in_no_part_until_reviewed(shelf):
    old = shelf.fill()
    shelf.build()
    tested = shelf.first_in("test")
    late = shelf.add("late", near(old.index(tested), IN_DOUBT))
    shelf.build()
    assert shelf.parts()[tested] == "test"
    assert late not in shelf.parts()
    assert shelf.said("In no part")
    decide(shelf.store, "tester", "signer", shelf.who()[late].id, name="someone else")
    shelf.build()
    assert late in shelf.parts()


@pytest.mark.parametrize("bond", [{"content_hash": "same"}, {"recording": "one talk"}])
def test_identical_files_and_one_recording_stay_together(shelf, bond):
    bound = shelf.fill(range(2), **bond)
    others = shelf.fill(range(2, 4), labels=["cat"] * 9)
    shelf.build()
    parts = shelf.parts()
    assert parts[bound[0]] == parts[bound[1]] not in {parts[track] for track in others}


def test_a_class_that_cannot_be_everywhere_is_in_train_and_is_named(shelf):
    shelf.fill(range(9), labels=["cat", "dog"])
    rare = shelf.add("z", PEOPLE[20], labels=["cat", "yak"])
    shelf.build()
    assert shelf.parts()[rare] == "train"
    assert shelf.said("give test 1 of the 3 classes: yak")


def test_a_clip_over_six_seconds_is_flagged_only_in_test(shelf):
    shelf.fill(seconds=7.0)
    shelf.build()
    flags = {
        clip.track_id: clip.flag for clip in list_annotations(shelf.store, "clip") if clip.flag
    }
    assert flags == {shelf.first_in("test"): LONG_FOR_TEST}
    assert shelf.build() == 0


def test_the_command_splits_imported_signers_beside_the_imported_split(shelf, cli):
    ids = [ensure_signer(shelf.store, Signer(key=str(n), origin="import")) for n in range(10)]
    tracks = [shelf.add(f"v{i}", None, signer=i, origin="import") for i in ids]
    given = dict.fromkeys(tracks, "train")
    save_split(shelf.store, Split(name="theirs", origin="import", tracks=given))
    made = cli("split", "--corpus", shelf.store.folder, "--name", "ours", "--json").json
    assert [made[part]["signers"] for part in ("train", "val", "test")] == [8, 1, 1]
    assert shelf.parts() == given
    refused = cli("split", "--corpus", shelf.store.folder, "--name", "theirs")
    assert refused.code == 1
    assert "read-only" in refused.err


def test_the_command_explains_a_corpus_without_signers(shelf, cli):
    shelf.add("a", None)
    outcome = cli("split", "--corpus", shelf.store.folder)
    assert outcome.code == 1
    assert "has no signers" in outcome.err


def test_subsets_nest_share_the_split_and_follow_it(shelf, cli):
    shelf.fill(labels=["cat", "cat", "cat", "dog", "dog", "yak"])
    shelf.build()
    made = cli("subset", 1, 2, "--corpus", shelf.store.folder, "--json").json
    assert made[0] == {"name": "signers-1", "labels": 1, "train": 24, "val": 3, "test": 3}
    shelf.add("more", PEOPLE[0], labels=["dog"])
    shelf.build()
    whole, one, two = (load_split(shelf.store, name) for name in (None, "signers-1", "signers-2"))
    for clip in list_annotations(shelf.store, "clip"):
        assert one.part_of(clip) == (whole.part_of(clip) if clip.label == "cat" else None)
        assert two.part_of(clip) == (whole.part_of(clip) if clip.label != "yak" else None)
