"""Things go wrong at a chosen moment, and the next build ends as if they had not.

The sources are synthetic keypoints.
"""

import errno
import os
import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import count

import pytest

from benchmarks.fingerprint import contents
from signloom.api.build import build
from signloom.api.check import check
from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.corpus.decisions.log import decide, list_decisions
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.workers.pool import Workers
from tests.drawn import write_talk, write_word

STAGES = ["Reading sources", "Tracking", "Reading subtitles", "Labelling clips", "Embedding signs"]


@pytest.fixture(scope="module", autouse=True)
def _no_worker_processes():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("signloom.api.build.Workers", lambda *_: Workers.in_this_process())
        yield


def write_sources(folder):
    write_talk(folder / "a.pose", "Rain falls today.")
    write_talk(folder / "b.pose", "Birds sing often.", "Trees grow.")
    write_word(folder / "hello.pose", "hello")
    return folder


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    return contents(build(write_sources(folder / "in"), folder / "corpus").corpus)


@pytest.fixture
def sources(tmp_path):
    return write_sources(tmp_path / "in")


@pytest.fixture
def corpus(sources, tmp_path):
    """With one person's correction."""
    with Store(build(sources, tmp_path / "corpus").corpus) as store:
        decide(store, "reviewer", "sentence", 1, text="Rain fell today.")
    return store.folder


@dataclass
class Meddler(Reporter):
    """Does something once, when a stage has been planned and is about to run."""

    stage: str
    action: object

    @contextmanager
    def task(self, title, total):
        if title == self.stage:
            self.stage = None
            self.action()
        yield lambda _: None


def disturbed(sources, corpus, stage, action):
    """What `check` says after a build that met the action."""
    build(sources, corpus, reporter=(meddler := Meddler(stage, action)))
    assert meddler.stage is None
    return check(corpus)


def swap(folder, *endings):
    for ending in endings:
        for old, new in (("a", "spare"), ("b", "a"), ("spare", "b")):
            (folder / f"{old}{ending}").rename(folder / f"{new}{ending}")


@pytest.mark.parametrize("stage", STAGES)
def test_a_folder_that_moves_in_mid_build(sources, tmp_path, undisturbed, stage):
    corpus, moved = tmp_path / "corpus", tmp_path / "moved"
    findings = disturbed(sources, corpus, stage, lambda: sources.rename(moved))
    assert all(any(n in one.message for one in findings) for n in ("a.pose", "b.pose", "hello"))
    build(moved, corpus)
    assert (contents(corpus), check(corpus)) == (undisturbed, [])


@pytest.mark.parametrize("stage", STAGES)
def test_files_that_change_places_in_mid_build(sources, tmp_path, undisturbed, stage):
    corpus = tmp_path / "corpus"
    assert disturbed(sources, corpus, stage, lambda: swap(sources, ".pose", ".vtt"))
    swap(sources, ".pose", ".vtt")
    build(sources, corpus)
    assert (contents(corpus), check(corpus)) == (undisturbed, [])


@pytest.mark.parametrize("stage", STAGES[:3])
@pytest.mark.parametrize("spoil", [os.unlink, lambda path: write_word(path, "other")])
def test_a_source_that_is_spoilt_in_mid_build_and_restored(
    sources, tmp_path, undisturbed, stage, spoil
):
    corpus, kept = tmp_path / "corpus", shutil.copy2(sources / "a.pose", tmp_path)
    findings = disturbed(sources, corpus, stage, lambda: spoil(sources / "a.pose"))
    assert any("a.pose" in finding.message for finding in findings)
    shutil.copy2(kept, sources)
    build(sources, corpus)
    assert (contents(corpus), check(corpus)) == (undisturbed, [])


@pytest.mark.parametrize("name", ["keypoints", "signs"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"}", b"(", 1),
        lambda data: data.replace(b"'shape': (", b"'shape':(-", 1),
    ],
)
def test_a_damaged_array_is_refused_reported_and_made_again(corpus, name, spoil):
    before = contents(corpus)
    with Store(corpus) as store:
        array = list_arrays(store, name)[1]
    array.path.write_bytes(spoil(array.path.read_bytes()))
    os.utime(array.path, (1, 1))
    with pytest.raises(InputError, match="damaged"):
        array.features()
    assert [finding.kind for finding in check(corpus)] == ["damaged array"]
    assert build([], corpus).tracked == (name == "keypoints")
    assert (contents(corpus), check(corpus)) == (before, [])


def test_a_disk_that_fills_at_any_file_loses_nothing(corpus, sources, tmp_path, monkeypatch):
    write_word(sources / "thanks.pose", "thanks")
    expected = contents(build([], shutil.copytree(corpus, tmp_path / "whole")).corpus)
    for room in count():
        trial, written = shutil.copytree(corpus, tmp_path / str(room)), count()

        def sync(_, written=written, room=room):
            if next(written) >= room:
                raise OSError(errno.ENOSPC, "No space left on device")

        with monkeypatch.context() as patch, suppress(OSError):
            patch.setattr(os, "fsync", sync)
            build([], trial)
            break
        assert [finding.kind for finding in check(trial)] == ["unfinished"]
        build([], trial)
        assert (contents(trial), check(trial)) == (expected, [])
        with Store(trial) as store:
            assert [decision.row_id for decision in list_decisions(store)] == [1]
    assert room >= 2


def test_a_damaged_search_index_is_made_again_whichever_page_is_hit(corpus, cli):
    (index,) = (corpus / "cache").glob("text-*.sqlite")
    with closing(sqlite3.connect(index)) as db:
        size = db.execute("PRAGMA page_size").fetchone()[0]
    sound = index.read_bytes()
    for start in range(0, len(sound), size):
        index.write_bytes(sound[:start] + b"\xa5" * size + sound[start + size :])
        hits = cli("search", "birds", "--corpus", corpus, "--json").json
        assert [hit["text"] for hit in hits] == ["Birds sing often."]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_source_that_never_delivers_holds_up_nothing(corpus, sources):
    (sources / "a.pose").unlink()
    for name in ("a.pose", "new.mp4"):
        os.mkfifo(sources / name)
    assert [finding.kind for finding in check(corpus)] == ["changed media"]
    summary = build([], corpus)
    assert [one.cause for one in (*summary.skipped, *summary.problems)] == ["is not a file"] * 2
