"""The keypoints of single files, outside any corpus."""

import math
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path

from signloom.core.arrays import Keypoints, join_keypoints
from signloom.core.box import Box
from signloom.core.errors import InputError, ModelUnavailableError, SignloomError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.skeleton import SIGNING, Skeleton
from signloom.core.time import Span, to_frame
from signloom.media.damage import Damage
from signloom.pipeline.chunks import CHUNK_LIMIT, CHUNK_SECONDS, NOBODY, add_damage, chunk_spans
from signloom.sources.discovery import keypoint_source, read_people
from signloom.workers.pool import Workers, WorkerTask

_FEW_FILES = 3
Chunks = Iterator[Keypoints]
_Followed = tuple[list[Keypoints], Damage]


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
    """For each path in turn its keypoints, or the reason why it has none."""
    for chunks in stream_keypoints(
        list(map(Path, paths)), SIGNING, workers, reporter, None, stride
    ):
        try:
            pieces = list(chunks)
            yield join_keypoints(pieces, Span(0.0, max(piece.span.end for piece in pieces)))
        except InputError as error:
            yield error


def stream_keypoints(
    paths: Sequence[Path],
    skeleton: Skeleton,
    workers: int | None = None,
    reporter: Reporter = SILENT,
    region: Box | None = None,
    stride: int = 1,
) -> Iterator[Chunks]:
    """For each path, its signer piece by piece to the end of the video.

    Reading a path's pieces raises `InputError` if it is unusable; the next path is not affected.
    Only one frame in `stride` is tracked, and the others are interpolated.
    """
    with ExitStack() as stack:
        pool = stack.enter_context(Workers(workers))
        durations = _durations(paths, pool)
        spans = [
            chunk_spans(Span(0, math.inf), d) if isinstance(d, float) else [] for d in durations
        ]
        seconds = sum(duration for duration in durations if isinstance(duration, float))
        if any(spans):
            from signloom.runtime.mediapipe import ensure_networks

            ensure_networks()
        brief = seconds <= CHUNK_SECONDS / 4 or sum(map(len, spans)) == 1
        cores: int | None = 1
        if brief and len(paths) <= _FEW_FILES:
            pool, cores = Workers.in_this_process(), workers
        follow = partial(_follow, region=region, skeleton=skeleton, stride=stride, cores=cores)
        tasks = (
            WorkerTask(span, partial(follow, path, span), CHUNK_LIMIT)
            for path, parts in zip(paths, spans, strict=True)
            for span in parts
        )
        advance = stack.enter_context(reporter.task("Tracking", sum(map(len, spans))))
        outcomes = pool.run(tasks)
        for path, duration, parts in zip(paths, durations, spans, strict=True):
            own = (advance(1) or outcome for _, outcome in islice(outcomes, len(parts)))
            yield _pieces(path, duration, own, reporter)
            for _ in own:
                pass


def _durations(paths: Sequence[Path], pool: Workers) -> list[float | InputError | None]:
    """None for a source that needs no tracking. Among many, one that crashes costs only itself."""
    videos = [path for path in paths if not keypoint_source(path)]
    readers = pool if len(videos) > _FEW_FILES else Workers.in_this_process()
    found: dict[Path, float | InputError] = {}
    for path, outcome in readers.run(
        WorkerTask(p, partial(_duration, p), CHUNK_LIMIT) for p in videos
    ):
        if isinstance(outcome, float | InputError):
            found[path] = outcome
        else:
            found[path] = InputError(path, str(outcome))
    return [found.get(path) for path in paths]


def _duration(path: Path) -> float:
    from signloom.media.probe import probe

    return float(probe(path).duration)


def _follow(
    path: Path, span: Span, region: Box | None, skeleton: Skeleton, stride: int, cores: int | None
) -> _Followed:
    from signloom.vision.tracker.follow import follow_people
    from signloom.vision.tracker.networks import on_cores

    damage = Damage()
    with on_cores(cores):
        segments = follow_people(path, span, region=region, damage=damage, stride=stride)
    return [segment.keypoints.to(skeleton) for segment in segments], damage


def _pieces(
    path: Path,
    duration: float | InputError | None,
    outcomes: Iterator[_Followed | SignloomError],
    reporter: Reporter,
) -> Chunks:
    if isinstance(duration, InputError):
        raise duration
    if duration is None:
        yield read_people(keypoint_source(path) or path)[0]
        return
    last, damage = None, Damage()
    for outcome in outcomes:
        if isinstance(outcome, InputError | ModelUnavailableError):
            raise outcome
        if isinstance(outcome, SignloomError):
            raise InputError(path, str(outcome))
        add_damage(damage, outcome[1])
        for last in outcome[0]:
            yield last
    if damage:
        reporter.note(f"{path}: {damage.describe()}")
    if last is None:
        raise InputError(path, NOBODY)
    if (frames := to_frame(duration)) > to_frame(last.span.end):
        # One missing frame at the very end makes the result as long as the video.
        yield join_keypoints([last], Span.from_frames(frames - 1, frames))
