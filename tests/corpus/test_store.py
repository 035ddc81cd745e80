import shutil
import sqlite3
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from signloom.core.arrays import join_keypoints
from signloom.core.errors import InputError, SignloomError
from signloom.core.records import Track, Video
from signloom.core.time import Span
from signloom.corpus.store import migrate
from signloom.corpus.store.database import DATABASE, Store
from signloom.corpus.store.disks import may_be_shared
from signloom.corpus.store.settings import BUILD_SOURCES, FOLDER
from signloom.corpus.tables.arrays import get_array, save_keypoints
from signloom.corpus.tables.stages import skipped_fingerprints
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video, list_videos
from signloom.datasets.drawn_signer import perform


def test_a_folder_that_holds_something_else_is_left_alone(tmp_path):
    (tmp_path / "thesis.txt").touch()
    with pytest.raises(InputError, match="holds other files"):
        Store(tmp_path, create=True)
    assert [file.name for file in tmp_path.iterdir()] == ["thesis.txt"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [("user_version = 99", "newer signloom"), ("application_id = 7", "not signloom's")],
)
def test_a_newer_or_foreign_database_is_refused(tmp_path, change, cause):
    with Store(tmp_path, create=True) as store:
        store.db.execute(f"PRAGMA {change}")
    with pytest.raises(InputError, match=cause):
        Store(tmp_path)


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / DATABASE).write_text("<html>" * 100)
    with pytest.raises(InputError, match="not a signloom database"):
        Store(tmp_path)


@pytest.mark.parametrize("sound", [True, False])
def test_a_migration_takes_effect_whole_or_not_at_all(tmp_path, monkeypatch, sound):
    with Store(tmp_path / "c", create=True) as store:
        add_video(store, Video(name="kept"))
    (step := tmp_path / "0002").mkdir()
    second = "DELETE FROM settings;" if sound else "DELETE FROM nowhere;"
    (step / "a.sql").write_text(f"UPDATE videos SET name = 'new';\n{second}\n")
    with monkeypatch.context() as patch:
        patch.setattr(migrate, "MIGRATIONS", [*migrate.MIGRATIONS, step])
        if sound:
            with Store(tmp_path / "c") as store:
                assert list_videos(store)[0].name == "new"
            return
        with pytest.raises(sqlite3.OperationalError):
            Store(tmp_path / "c")
    with Store(tmp_path / "c") as store:
        assert list_videos(store)[0].name == "kept"


def test_a_full_disk_is_explained_and_loses_nothing(tmp_path):
    with Store(tmp_path, create=True) as store:
        add_video(store, Video(name="first"))
        store.db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(InputError, match="disk is full"), store.transaction():
            add_video(store, Video(name="x" * 10**6))
        assert [video.name for video in list_videos(store)] == ["first"]


def mount(monkeypatch, *rows):
    mounts = [
        SimpleNamespace(mountpoint=str(at), fstype=kind, opts=opts) for at, kind, opts in rows
    ]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)


def test_a_corpus_that_was_opened_over_a_share_never_gets_a_log_again(tmp_path, monkeypatch):
    def journal(file_system):
        mount(monkeypatch, (tmp_path, file_system, "rw"))
        with Store(tmp_path, create=True) as store:
            return store.db.execute("PRAGMA journal_mode").fetchone()[0]

    assert [journal(kind) for kind in ("ext4", "nfs4", "ext4")] == ["wal", "delete", "delete"]


@pytest.mark.parametrize(
    ("system", "folder", "rows", "shared"),
    [
        ("linux", "/data/c", [("/", "ext4", "rw"), ("/dat", "nfs", "rw")], False),
        ("linux", "/data/c", [("/", "nfs", "rw"), ("/data", "xfs", "rw")], False),
        ("linux", "/data/c", [("/data", "ext4", "rw"), ("/data", "cifs", "rw")], True),
        ("linux", "/data/c", [("/data", "wekafs", "rw")], True),
        ("linux", "/data/c", [("/data", "fuse.sshfs", "rw")], True),
        ("darwin", "/Users/a/c", [("/", "apfs", "rw,local")], False),
        ("darwin", "/volumes/lab/c", [("/", "apfs", "rw"), ("/Volumes/Lab", "smbfs", "rw")], True),
        ("darwin", "/Volumes/a/c", [("/", "apfs", "rw"), ("/Volumes/a", "macfuse", "rw")], True),
        ("win32", "c:/data/c", [("C:\\", "NTFS", "rw,fixed")], False),
        ("win32", "Z:/c", [("Z:\\", "NTFS", "rw,remote")], True),
        ("win32", "//server/share/c", [("C:\\", "NTFS", "rw,fixed")], True),
    ],
)
def test_shares_are_recognised_on_each_system(monkeypatch, system, folder, rows, shared):
    mount(monkeypatch, *rows)
    monkeypatch.setattr("signloom.corpus.store.disks.sys", SimpleNamespace(platform=system))
    assert (
        may_be_shared((PureWindowsPath if system == "win32" else PurePosixPath)(folder)) == shared
    )


@pytest.mark.parametrize(("old", "step"), [("D:\\Lab\\corpus", "\\"), ("/lab/corpus", "/")])
def test_a_corpus_from_any_system_finds_its_own_sources(tmp_path, old, step):
    inside, beside = step.join([old, "sources", "é.mp4"]), step.join([f"{old}2", "b.mp4"])
    with Store(tmp_path, create=True) as store:
        store.db.executemany(
            "INSERT INTO skipped VALUES (?, '', NULL)", [(p.encode(),) for p in (inside, beside)]
        )
        store.set_setting(BUILD_SOURCES, {inside: [inside, beside, 1]})
        store.set_setting(FOLDER, old)
    with Store(tmp_path) as store:
        moved = str(store.folder / "sources" / "é.mp4")
        assert skipped_fingerprints(store).keys() == {Path(moved), Path(beside)}
        assert store.setting(BUILD_SOURCES) == {moved: [moved, beside, 1]}


def test_an_old_sqlite_is_named_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SignloomError, match=r"3\.35"):
        Store(tmp_path, create=True)
    assert not any(tmp_path.iterdir())


def test_keypoints_come_back_from_a_moved_corpus_with_their_gaps(tmp_path):
    whole = perform([(0.5, ["one", "two", "three"])])[0]
    pieces = [whole.frames(5, 20), whole.frames(40, 70)]
    span = Span.from_frames(5, 80)
    with Store(tmp_path / "a", create=True) as store:
        track = add_track(store, Track(video_id=add_video(store, Video(name="v"))))
        save_keypoints(store, track, span, pieces)
    shutil.move(tmp_path / "a", tmp_path / "b")
    with Store(tmp_path / "b") as store:
        array = get_array(store, track)
    read, expected = join_keypoints(list(array.keypoint_chunks(1))), join_keypoints(pieces, span)
    assert read.span == pytest.approx(span)
    np.testing.assert_array_equal(read.confidence, expected.confidence)
    seen = expected.confidence > 0
    np.testing.assert_allclose(read.points[seen], expected.points[seen], atol=0.03)
