"""Deciding once for the whole corpus that a build has nothing to do.

A build that leaves nothing to try again keeps a fingerprint of all that the stages plan from: the
records, the files in and beside the sources, the models and the code. While that stays the same,
the next build only repeats what the last one reported. In any doubt the stages plan as usual.
"""

import hashlib
import json
import marshal
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import astuple, replace
from pathlib import Path
from typing import NamedTuple

from signloom.core.errors import InputError
from signloom.core.files import read_checked, write_checked
from signloom.core.notes import notes_to
from signloom.core.progress import Reporter
from signloom.core.records import Metadata
from signloom.corpus.queries.changes import commits_by_others, linked_paths, records_mark
from signloom.corpus.store.database import CACHE_FOLDER, DATABASE
from signloom.corpus.tables.arrays import arrays_are_untouched
from signloom.corpus.tables.stages import Problem, skipped_fingerprints
from signloom.corpus.tables.videos import video_paths
from signloom.formats.description_files import DESCRIPTION_FILE
from signloom.media.frame_folders import FRAME_SUFFIXES
from signloom.pipeline.settings import PATH_SETTINGS
from signloom.pipeline.stage import Build, fingerprint
from signloom.sources.discovery import OPENPOSE_FRAME, SUBTITLE_FOLDERS
from signloom.vision.tracker.registry import TRACKERS

_LAST_BUILD = Path(CACHE_FOLDER, "last-build.bin")
_PACKAGE = Path(__file__).parents[1]
_FRAMES = (*FRAME_SUFFIXES, OPENPOSE_FRAME)


class BuildOutcome(NamedTuple):
    """The parts of a build's summary that the corpus's tables do not hold."""

    tracked: int
    missing: list[Path]
    unused_subtitles: list[Problem]


def build_unless_unchanged(build: Build, sources: Mapping[Path, Metadata]) -> BuildOutcome:
    """Run a build, or repeat the last one's report if nothing has changed. Hold the lock."""
    store = build.store
    commits = commits_by_others(store)
    files, records = _files_mark(build, sources), records_mark(store)
    last = json.loads(read_checked(store.folder / _LAST_BUILD) or "{}")
    if last.get("marks") == [files, records] and arrays_are_untouched(store):
        for is_note, line in last["said"]:
            (build.reporter.note if is_note else build.reporter.log)(line)
        return BuildOutcome(
            0, list(map(Path, last["missing"])), [Problem(*one) for one in last["unused"]]
        )
    (store.folder / _LAST_BUILD).unlink(missing_ok=True)
    outcome = _build(
        replace(build, reporter=(heard := _RecordingReporter(build.reporter))), sources
    )
    if build.to_try_again or None in skipped_fingerprints(store).values():
        return outcome
    marks = [_files_mark(build, sources), records_mark(store)]
    # What a build says while it changes records may be news, which must not be repeated.
    is_repeatable = marks[1] == records or not heard.said
    if is_repeatable and marks[0] == files and commits_by_others(store) == commits:
        missing, unused = map(str, outcome.missing), map(astuple, outcome.unused_subtitles)
        last = {"marks": marks, "said": heard.said, "missing": [*missing], "unused": [*unused]}
        with suppress(OSError):  # A cache that cannot be written only costs time.
            write_checked(store.folder / _LAST_BUILD, json.dumps(last).encode())
    return outcome


def _build(build: Build, sources: Mapping[Path, Metadata]) -> BuildOutcome:
    from signloom.pipeline.build import run_build
    from signloom.pipeline.unused_subtitles import report_unused_subtitles

    with notes_to(build.reporter.note):
        tracked = run_build(build, sources)
        unused = report_unused_subtitles(build, sources)
    missing = [Path(path) for path in video_paths(build.store) if path and not _status(path)]
    return BuildOutcome(tracked, missing, unused)


class _RecordingReporter(Reporter):
    """Passes everything on, and keeps what is said outside tasks: inside them, work is done."""

    def __init__(self, shown: Reporter) -> None:
        self._shown = shown
        self.said: list[tuple[bool, str]] = []
        """Each line, after whether it is a note."""

    def note(self, message: str) -> None:
        self.said.append((True, message))
        self._shown.note(message)

    def log(self, line: str) -> None:
        self.said.append((False, line))
        self._shown.log(line)

    @contextmanager
    def task(self, title: str, total: float) -> Iterator[Callable[[float], None]]:
        before = len(self.said)
        with self._shown.task(title, total) as advance:
            yield advance
        del self.said[before:]


def _files_mark(build: Build, sources: Mapping[Path, Metadata]) -> str:
    """A hash of the sources, of all that lies beside them, of the models, and of signloom."""
    settings, store = build.settings, build.store
    models = [path for name in PATH_SETTINGS if (path := getattr(settings, name))]
    survey = _FileSurvey()
    survey.add_files(_program_files())
    for place in (*sources, *models):
        if place.is_dir():
            survey.add_folder(str(place), deep=True)
    lone = [str(one) for one in (*sources, *models) if not one.is_dir()]
    lone += map(str, skipped_fingerprints(store))
    folders = {path.rpartition(os.sep)[0] + os.sep for path in (*lone, *video_paths(store)) if path}
    for folder in sorted(folders):
        survey.add_folder(os.path.normpath(folder), deep=False)
    survey.add_files(linked_paths(store))
    tracker = TRACKERS.load(settings.tracker).version
    places = [(str(place), options) for place, options in sources.items()]
    return fingerprint([survey.digest.hexdigest(), places, tracker, _dictionary_mark(build)])


def _dictionary_mark(build: Build) -> object:
    """A dictionary may be another corpus, or a table that names files elsewhere."""
    if build.settings.dictionary:
        from signloom.pipeline.dictionaries import dictionary_stamp

        with suppress(InputError, OSError), notes_to(lambda _: None):
            return dictionary_stamp(build.settings.dictionary)
    return None


class _FileSurvey:
    """Hashes names, sizes and times. It works on strings, as `Path` would cost more than `stat`."""

    def __init__(self) -> None:
        self.digest = hashlib.sha256()
        self._listed: set[str] = set()

    def add_folder(self, folder: str, *, deep: bool) -> None:
        """A folder's entries, its subtitle folders, and the file that may describe it."""
        if deep or folder not in self._listed:
            self.add_files([str(Path(folder).parent / DESCRIPTION_FILE)])
            self._list(folder, set(), deep=deep)

    def add_files(self, paths: Iterable[str]) -> None:
        self.digest.update(marshal.dumps([(path, _status(path)) for path in paths], 2))

    def _list(self, folder: str, seen: set[tuple[int, int]], *, deep: bool) -> None:
        self._listed.add(folder)
        try:
            status = os.stat(folder)  # noqa: PTH116
            # Links may lead in a circle.
            if (identity := (status.st_dev, status.st_ino)) in seen and status.st_ino:
                self._listed.remove(folder)
                return
            seen.add(identity)
            with os.scandir(folder) as listing:
                entries = sorted((entry.name, entry.path, entry.is_dir()) for entry in listing)
        except OSError as error:
            # Files can be read, and change, in a folder that cannot be listed.
            is_gone = isinstance(error, FileNotFoundError | NotADirectoryError)
            self.digest.update(os.fsencode(folder) if is_gone else os.urandom(16))
            return
        # A corpus is no source, and every build writes to it.
        inner = [
            (n, p) for n, p, is_dir in entries if is_dir and not _status(p + os.sep + DATABASE)
        ]
        # A folder of frames is told by its own time, and may hold millions.
        files = [p for name, p, is_dir in entries if not (is_dir or name.lower().endswith(_FRAMES))]
        self.add_files([folder, *files, *(path for _, path in inner)])
        for name, path in inner:
            if (deep and not name.startswith(".")) or name.lower() in SUBTITLE_FOLDERS:
                self._list(path, seen, deep=deep)


def _program_files() -> list[str]:
    """signloom's own code and models, which hold the versions of the stages."""
    folders = (listed for listed in os.walk(_PACKAGE) if not listed[0].endswith("__pycache__"))
    return sorted(folder + os.sep + name for folder, _, names in folders for name in names)


def _status(path: str) -> tuple[int, int, int] | None:
    """With the time of the last change of any kind, as a file may have become unreadable."""
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
