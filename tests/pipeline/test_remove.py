import shutil

import numpy as np
import pytest

from signloom.api.build import build
from signloom.api.check import check
from signloom.api.remove import remove
from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.records import Track
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide, undo
from signloom.corpus.store.database import Store
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.signers import list_signers, replace_faces
from signloom.corpus.tables.stages import forget_stages
from signloom.corpus.tables.tracks import add_track, list_tracks
from signloom.workers.pool import Workers
from tests.drawn import write_talk

FACE = np.linspace(-1, 1, 128, dtype=np.float32)


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    for module in ("build", "remove"):
        monkeypatch.setattr(f"signloom.api.{module}.Workers", lambda *_: Workers.in_this_process())
    write_talk(tmp_path / "in" / "private.pose", "Zebras hold secrets.")
    write_talk(tmp_path / "in" / "public.pose", "Rain falls today.")
    corpus = build(tmp_path / "in", tmp_path / "corpus").corpus
    with Store(corpus) as store:
        for track, key in zip(list_tracks(store), ("Personalkey", "two"), strict=True):
            decide(store, "a", "track", track.id, signer=key)
        replace_faces(store, 1, [(0.0, FACE, Box(0, 0, 1, 1))])
        decide(store, "a", "signer", list_signers(store)[0].id, name="Hiddenname")
        decide(store, "a", "sentence", 1, text="Zebras keep secrets.")
    return corpus


def traces(corpus):
    stored = b"".join(file.read_bytes() for file in corpus.rglob("*") if file.is_file())
    wanted = (b"ebra", b"Hiddenname", b"Personalkey", FACE.astype("<f2").tobytes())
    return [trace in stored for trace in wanted]


@pytest.mark.parametrize("choice", [("--video", "private"), ("--signer", "Personalkey")])
def test_no_byte_remains_and_a_rebuild_brings_nothing_back(corpus, cli, tmp_path, choice):
    assert cli("search", "zebras", "--corpus", corpus, "--json").json
    assert cli("remove", "--corpus", corpus, *choice, "--dry-run").code == 0
    assert all(traces(corpus))
    unasked = cli("remove", "--corpus", corpus, *choice)
    assert (unasked.code, "--yes" in unasked.err, all(traces(corpus))) == (2, True, True)
    run = cli("remove", "--corpus", corpus, *choice, "--yes")
    assert (run.code, "Whole videos: private" in run.err) == (0, True)
    assert not any(traces(corpus))
    assert [folder.name for folder in (corpus / "arrays").iterdir()] == ["2"]

    shutil.copy(tmp_path / "in" / "private.pose", tmp_path / "in" / "renamed.pose")
    write_talk(tmp_path / "in" / "private.keypoints.pose", "Zebras again.")
    assert build([], corpus).counts["videos"] == 1
    assert b"renamed" not in (corpus / "corpus.sqlite").read_bytes()
    assert not any(traces(corpus))


def test_one_of_two_signers_goes_and_stays_gone(corpus):
    with Store(corpus) as store:
        other = add_track(store, Track(video_id=1, span=Span(50, 60)))
        decide(store, "a", "track", other, signer="two")
        undo(store, "a", made := decide(store, "a", "sentence", 1, text="Zebras withdrawn."))
        # As after a rebuild that gave the sentence another id.
        store.db.execute("UPDATE decisions SET row_id = 99 WHERE id IN (?, ? + 1)", (made, made))
    assert remove(corpus, signer="Hiddenname").parts_of == ["private"]
    assert not any(traces(corpus))
    with Store(corpus) as store:
        forget_stages(store, 1)
    build([], corpus)
    assert not any(traces(corpus))
    with Store(corpus) as store:
        assert [sentence.text for sentence in list_sentences(store)] == ["Rain falls today."]
        assert list_tracks(store, video_id=1) == []


def test_a_removal_that_is_cut_short_is_reported_and_finished(corpus, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("signloom.corpus.takedown.erasure.finish_erasing", lambda _: 1 / 0)
        remove(corpus, video="private")
    assert [finding.kind for finding in check(corpus)] == ["unfinished"]
    remove(corpus, video="private")
    assert (check(corpus), any(traces(corpus))) == ([], False)


def test_a_number_is_a_name_and_never_a_row(corpus):
    with pytest.raises(InputError, match="no video named '1'"):
        remove(corpus, video="1")


def test_a_video_goes_by_its_present_name_unless_that_fits_two(corpus, tmp_path):
    for old, new in (("private", "spare"), ("public", "private"), ("spare", "public")):
        shutil.move(tmp_path / "in" / f"{old}.pose", tmp_path / "in" / f"{new}.pose")
    write_talk(tmp_path / "in" / "other" / "private.pose", "Someone else signs.")
    build([], corpus)
    with pytest.raises(InputError, match="several videos"):
        remove(corpus, video="private.pose")
    assert remove(corpus, video="public").files == [tmp_path / "in" / "public.pose"]


def test_a_namesake_in_another_folder_is_not_kept_out(corpus, tmp_path):
    remove(corpus, video="private")
    write_talk(tmp_path / "in" / "other" / "private.pose", "Someone else signs.")
    assert build([], corpus).counts["videos"] == 2
