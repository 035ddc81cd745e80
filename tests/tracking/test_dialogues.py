"""The dialogues are synthetic: two signers, drawn or real, set side by side to take turns."""

import re
import shutil
from itertools import chain, cycle, islice, repeat

import numpy as np
import pympi
import pytest

from benchmarks.conversations import SignedSentence, compose
from benchmarks.scenes import detail_kept, pictures
from signloom.api.alignment import align
from signloom.api.build import build
from signloom.api.glossing import gloss
from signloom.api.importing import import_dataset
from signloom.api.remove import remove
from signloom.api.segmenting import segment
from signloom.api.spotting import spot
from signloom.core.records import Cue
from signloom.core.skeleton import RIGHT_HAND
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.tracks import list_tracks
from signloom.data.corpus_reader import CorpusReader
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import read_pose, write_people
from signloom.formats.subtitles import write_vtt
from signloom.media.encode import write_video
from signloom.workers.pool import Workers
from tests.drawn import write_word

SCRIPTS = (
    ["My book is very red.", "Where is the old school?", "Help me read this book."],
    ["Thank you for the coffee.", "We walk home at night.", "Your sister has a book."],
)
WORDS = ("book", "coffee", "school", "sister", "night", "walk", "home", "read", "help")


@pytest.fixture(autouse=True)
def without_processes(monkeypatch):
    monkeypatch.setattr("signloom.api.build.Workers", lambda *_: Workers.in_this_process())


def signed(text):
    keypoints, (span,) = perform([(0.2, re.findall(r"\w+", text.lower()))])
    return SignedSentence(keypoints.during(span), text)


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    """A two-person `.pose` file whose subtitles come 2 s early, and the truth about it."""
    scripts = [cycle(map(signed, script)) for script in SCRIPTS]
    dialogue = compose(scripts, [1, 1, 2, 2], "fidgeting", np.random.default_rng(1))
    path = tmp_path_factory.mktemp("drawn") / "talk.pose"
    write_people(path, [[person] for person in dialogue.people])
    write_vtt(path.with_suffix(".vtt"), [Cue(*c.span.shifted(-2), c.text) for c in dialogue.cues])
    return path, dialogue


@pytest.fixture(scope="module")
def dictionary(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dictionary")
    for word in WORDS:
        write_word(folder / f"{word}.pose", word)
    return folder


def sides(store, records):
    """0 for each record of the person on the left, and 1 for those of the other."""
    boxes = {track.id: track.box for track in list_tracks(store)}
    return [int(boxes[record.track_id].x0 + boxes[record.track_id].x1 > 1) for record in records]


def signer_at(dialogue, time):
    nearest = np.argmin([abs(cue.span.middle - time) for cue in dialogue.cues])
    return dialogue.signers[nearest]


def test_a_build_gives_sentences_and_spottings_to_their_signer(drawn, dictionary, tmp_path):
    path, dialogue = drawn
    build(path, tmp_path / "corpus", dictionary=dictionary, precision=0.3)
    with Store(tmp_path / "corpus") as store:
        assert sides(store, list_sentences(store)) == dialogue.signers
        spottings = list(list_annotations(store, "spotting"))
        assert set(sides(store, spottings)) == {0, 1}
        assert sides(store, spottings) == [signer_at(dialogue, one.peak) for one in spottings]


def test_people_overrides_and_says_who_is_left_out(drawn, cli, tmp_path):
    command = "build", drawn[0], "--corpus", tmp_path / "corpus", "--no-features"
    assert "--people 2" in cli(*command, "--people", 1).err
    assert cli(*command, "--json").json["tracked"] == 0
    assert cli(*command, "--people", "auto").code == 0
    with Store(tmp_path / "corpus") as store:
        assert sides(store, list_sentences(store)) == drawn[1].signers
    assert cli(*command, "--people", "both").code == 2


def test_commands_for_single_files_keep_both_signers(drawn, dictionary, tmp_path):
    path, dialogue = drawn
    cues = align(path, path.with_suffix(".vtt"))
    assert [cue.person - 1 for cue in cues] == dialogue.signers
    assert all(
        Span(a.start, a.end).iou(b.span) > 0.5 for a, b in zip(cues, dialogue.cues, strict=True)
    )
    found = spot(path, path.with_suffix(".vtt"), dictionary=dictionary, precision=0.3)
    assert {one.person for one in found} == {1, 2}
    assert all(one.person - 1 == signer_at(dialogue, one.peak) for one in found)
    tiers = segment(path, tmp_path / "talk.eaf")
    for cue, signer in zip(dialogue.cues, dialogue.signers, strict=True):
        assert any(map(cue.span.overlap, tiers[f"signs (person {signer + 1})"]))
    assert "signs (person 2)" in (tmp_path / "talk.eaf").read_text()


@pytest.mark.parametrize("command", [segment, gloss])
@pytest.mark.parametrize("people", [(1, 2), (2,)])
def test_a_filled_in_tier_goes_to_its_person_even_out_of_turn(drawn, tmp_path, command, people):
    path, dialogue = drawn
    build(path, corpus := tmp_path / "corpus", labels="none")
    command(path, corpus=corpus, out=tmp_path / "empty.eaf")
    document = pympi.Eaf(tmp_path / "empty.eaf")
    for person in people:
        tier, others_turn = f"signs (person {person})", dialogue.signers.index(2 - person)
        start = round(1000 * dialogue.cues[others_turn].span.middle)
        document.remove_all_annotations_from_tier(tier)
        document.add_annotation(tier, start, start + 300, f"SIGN{person}")
    document.to_file(tmp_path / "talk.eaf")
    import_dataset("elan", tmp_path / "talk.eaf", corpus)
    with Store(corpus) as store:
        clips = sorted(list_annotations(store, "clip"), key=lambda clip: clip.label)
        assert sides(store, clips) == [person - 1 for person in people]
        assert not any(clip.flag for clip in clips)


def test_imported_participants_get_the_keypoints_of_whoever_signs_their_part(drawn, tmp_path):
    path, dialogue = drawn
    shutil.copy(path, tmp_path)
    document = pympi.Elan.Eaf()
    document.add_linked_file(path.name, f"./{path.name}", "video/mp4")
    for name, side in ("Ana", 1), ("Ben", 0):
        document.add_tier(f"Translation {name}", part=name)
        for cue, signer in zip(dialogue.cues, dialogue.signers, strict=True):
            if signer == side:
                times = (round(1000 * time) for time in cue.span)
                document.add_annotation(f"Translation {name}", *times, cue.text)
    document.to_file(tmp_path / "talk.eaf")
    import_dataset("elan", tmp_path / "talk.eaf", corpus := tmp_path / "corpus")

    def on_the_right():
        build([], corpus, features=False)
        with Store(corpus) as store:
            tracks = CorpusReader(store).tracks.values()
            return {track.signer: track.keypoints().box().x0 > 0.4 for track in tracks}

    assert on_the_right() == {"Ana": True, "Ben": False}
    assert build([], corpus).tracked == 0
    remove(corpus, signer="Ana")
    assert on_the_right() == {"Ben": False}


def test_recognize_says_that_it_read_one_of_two(drawn, dictionary, cli):
    assert "2 people sign in it" in cli("recognize", drawn[0], "--dictionary", dictionary).err


@pytest.fixture(scope="module")
def filmed(data, tmp_path_factory):
    """The one on the left signs for 3 s while the other is frozen, and then they change."""
    first = list(pictures(data / "how2sign/episodes/talk15.mp4", 2, 5))
    second = list(pictures(data / "how2sign/episodes/talk06.mp4", 0, 3))
    left, right = chain(first, repeat(first[-1])), chain([second[0]] * 75, second)
    path = tmp_path_factory.mktemp("filmed") / "talk.mp4"
    write_video(path, map(np.hstack, zip(left, right, strict=False)), preset="ultrafast")
    write_vtt(path.with_suffix(".vtt"), [Cue(0, 3, "Apples grow here."), Cue(3, 6, "Pears too.")])
    return path


def test_a_filmed_dialogue_from_build_to_takedown(filmed, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("signloom.tracking.chunks.CHUNK_SECONDS", 2.0)
    build(filmed, corpus := tmp_path / "corpus", features=False, labels="none")
    with Store(corpus) as store:
        first, second = sentences = list(list_sentences(store))
        assert sides(store, sentences) == [0, 1]
        assert [track.span for track in list_tracks(store)] == [Span(0, 6)] * 2
        assert len(list_signers(store)) == 2
        tracks = CorpusReader(store).tracks
        # She was idle when her turn began, and her hands must not come late.
        assert tracks[second.track_id].keypoints(Span(3.2, 4)).part(RIGHT_HAND)[1].mean() > 0.8
    command = "export", "clips", "--corpus", corpus, "--split", "none", "--workers", 1
    assert "2 people were left sharp" in cli(*command, "--out", tmp_path / "out").err
    remove(corpus, signer=tracks[first.track_id].signer)
    cues = [Cue(0.2, 3, "Apples grow there."), Cue(3, 6, "Pears as well.")]
    write_vtt(filmed.with_suffix(".vtt"), cues)
    build(filmed, corpus)
    with Store(corpus) as store:
        assert [sentence.text for sentence in list_sentences(store)] == ["Pears as well."]


def test_track_and_blur_keep_both_sides_of_a_dialogue(filmed, cli, tmp_path):
    short = tmp_path / "short.mp4"
    write_video(short, islice(pictures(filmed), 38, 112), preset="ultrafast")
    (result,) = cli("track", short, "--out", tmp_path, "--workers", 1, "--json").json
    assert result["people"] == 2
    assert sorted(one.box().x0 > 0.4 for one in read_pose(result["pose"])) == [False, True]
    out = tmp_path / "out.mp4"
    assert cli("blur", short, "--out", out, "--workers", 1, "--json").json["people"] == 2
    for pair in islice(zip(pictures(short), pictures(out), strict=True), 0, None, 12):
        assert min(detail_kept(*pair, 245, 135, 56), detail_kept(*pair, 715, 110, 56)) > 0.85


def test_blur_keeps_a_signer_sharp_whose_wrists_hardly_move(data, cli, tmp_path):
    first, second = (
        [picture[::2, 280:1000:2] for picture in pictures(data / "how2sign/hd" / name, 0, 4)]
        for name in ("a.mp4", "b.mp4")
    )
    left, right = chain(first, repeat(first[-1])), chain([second[0]] * 100, second)
    video = tmp_path / "talk.mp4"
    write_video(video, map(np.hstack, zip(left, right, strict=False)), preset="ultrafast")
    blurred = cli("blur", video, "--out", tmp_path / "out.mp4", "--workers", 1, "--json").json
    assert (blurred["people"], blurred["others_signing"]) == (2, [])
