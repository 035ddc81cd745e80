"""The signers of files that are in no corpus."""

import math
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from signloom.core.arrays import Keypoints, join_keypoints
from signloom.core.errors import InputError, SignloomError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.skeleton import SIGNING, Skeleton
from signloom.core.time import Span, to_frame
from signloom.sources.discovery import keypoint_source
from signloom.tracking.chunks import (
    CHUNK_LIMIT,
    CHUNK_SECONDS,
    Chunk,
    close_keypoint_source,
    people_in,
)
from signloom.tracking.results import ChunkResults, run_chunks
from signloom.tracking.signers import NOBODY, Signers, find_signers
from signloom.vision.tracker.builtin import TRACKER
from signloom.vision.tracker.segments import Tracker, TrackingOptions
from signloom.workers.pool import Workers, WorkerTask

_FEW_FILES = 3
_WHOLE = Span(0.0, math.inf)


@dataclass(frozen=True)
class TrackedFile:
    """A file's signers. Their keypoints can be read until the next file is asked for."""

    path: Path
    span: Span
    """The part of the file that was tracked."""
    signers: Signers
    results: ChunkResults

    def people(self) -> list[Iterator[Keypoints]]:
        """Each signer piece by piece to the end of the span, the one who signs most first."""
        if not self.signers.appearances:
            raise InputError(self.path, NOBODY)
        return [self._pieces(slot) for slot in self.signers.slots()]

    def main_signer(self, reporter: Reporter) -> Keypoints:
        """The one who signs most, in one array. If there are others, the user is told."""
        main, *others = self.people()
        if others:
            reporter.note(
                f"{self.path}: {len(others) + 1} people sign in it; only the one who signs most"
                " was read."
            )
        pieces = list(main)
        return join_keypoints(pieces, Span(self.span.start, pieces[-1].span.end))

    def _pieces(self, slot: int) -> Iterator[Keypoints]:
        for last in self.signers.pieces(slot):
            yield last
        if (frames := to_frame(self.span.end)) > to_frame(last.span.end):
            # One missing frame at the very end makes the result as long as the video.
            yield join_keypoints([last], Span.from_frames(frames - 1, frames))


def track_files(
    paths: Sequence[Path],
    options: TrackingOptions | None = None,
    *,
    span: Span | None = None,
    tracker: Tracker = TRACKER,
    skeleton: Skeleton = SIGNING,
    trails: bool = False,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> Iterator[TrackedFile | InputError]:
    """For each video or keypoint source in turn, its signers or the reason why it is unusable.

    With `trails`, every face is followed too, and keypoints that lie beside a video are ignored.
    With 0 `workers`, all is done in this process.
    """
    options, span = options or TrackingOptions(), span or _WHOLE
    given = {path: None if trails else keypoint_source(path) for path in paths}
    with TemporaryDirectory(prefix="signloom-") as folder, ExitStack() as running:
        running.callback(close_keypoint_source)
        here = Workers.in_this_process()
        pool = here if workers == 0 else running.enter_context(Workers(workers))
        durations = _durations(given, pool)
        lengths = [
            span.overlap(Span(0, duration))
            for path, duration in durations.items()
            if isinstance(duration, float) and not given[path]
        ]
        if lengths:
            tracker.prepare()
        if len(lengths) <= _FEW_FILES and sum(lengths) <= CHUNK_SECONDS / (4 if lengths[1:] else 1):
            # Starting workers would take longer than this, so the tracker gets their cores.
            pool, options = here, replace(options, cores=1 if workers == 0 else workers)
        whole = partial(Chunk, span=span, options=options, skeleton=skeleton, trails=trails)
        sources = []
        for number, path in enumerate(paths):
            chunk = whole(path=given[path] or path, tracker=None if given[path] else tracker)
            chunks = chunk.split(d) if isinstance(d := durations[path], float) else []
            sources.append(ChunkResults(chunks, Path(folder, str(number))))
        count = sum(bool(chunk.tracker) for source in sources for chunk in source.chunks)
        advance = running.enter_context(reporter.task("Tracking", count))
        done = run_chunks(sources, pool, lambda chunk: advance(bool(chunk.tracker)))
        for path, results in zip(paths, done, strict=True):
            if results is sources[-1]:
                running.close()
            yield _outcome(path, durations[path], span, results, reporter)
            shutil.rmtree(results.folder, ignore_errors=True)


@contextmanager
def only_file(files: Iterator[TrackedFile | InputError]) -> Iterator[TrackedFile]:
    """What `track_files` gives for a single path, until the block ends. An error is raised."""
    try:
        if isinstance(file := next(files), InputError):
            raise file
        yield file
    finally:
        next(files, None)


def keypoints_of(
    path: PathLike, workers: int | None = None, reporter: Reporter = SILENT
) -> Keypoints:
    """The main signer of a video, `.pose` file or OpenPose folder, from time 0."""
    (outcome,) = keypoints_of_many([path], workers, reporter)
    if isinstance(outcome, InputError):
        raise outcome
    return outcome


def keypoints_of_many(
    paths: Sequence[PathLike],
    workers: int | None = None,
    reporter: Reporter = SILENT,
    stride: int = 1,
) -> Iterator[Keypoints | InputError]:
    """For each clip in turn its main signer's keypoints, or the reason why it has none."""
    options = TrackingOptions(stride=stride)
    for file in track_files(list(map(Path, paths)), options, workers=workers, reporter=reporter):
        try:
            yield file if isinstance(file, InputError) else file.main_signer(reporter)
        except InputError as error:
            yield error


def _outcome(
    path: Path, duration: float | InputError, span: Span, results: ChunkResults, reporter: Reporter
) -> TrackedFile | InputError:
    if isinstance(duration, InputError):
        return duration
    if results.failure:
        return _about(path, results.failure)
    signers = find_signers(results)
    if signers.damage:
        reporter.note(f"{path}: {signers.damage.describe()}")
    if (left_out := signers.describe_left_out()) and not results.chunks[0].trails:
        reporter.note(f"{path}: {left_out}.")
    return TrackedFile(path, Span(span.start, min(span.end, duration)), signers, results)


def _durations(given: dict[Path, Path | None], pool: Workers) -> dict[Path, float | InputError]:
    """Among many videos, one that crashes its reader costs only itself."""
    many = sum(source is None for source in given.values()) > _FEW_FILES
    tasks = (WorkerTask(p, partial(_duration, p, given[p]), CHUNK_LIMIT) for p in given)
    return {
        path: outcome if isinstance(outcome, float) else _about(path, outcome)
        for path, outcome in (pool if many else Workers.in_this_process()).run(tasks)
    }


def _duration(path: Path, keypoints: Path | None) -> float:
    if keypoints:
        return max(person.span.end for person in people_in(keypoints))
    from signloom.media.probe import probe

    return float(probe(path).duration)


def _about(path: Path, error: SignloomError) -> InputError:
    return error if isinstance(error, InputError) else InputError(path, str(error))
