"""Writing an export's videos side by side, and telling the user who can be recognised in them."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from math import inf
from pathlib import Path
from typing import TypeVar

from signloom.core.errors import SignloomError
from signloom.core.time import FPS
from signloom.exports.footage import Footage, SkeletonFootage
from signloom.exports.job import Export
from signloom.workers.pool import Workers, WorkerTask

Key = TypeVar("Key")
_SECONDS_TO_BEGIN, _SLOWEST_PACE = 900.0, 45.0
_BRIEF_PIXELS = 100e6
"""Cutting so many takes about as long as starting a worker: 17 s at 480x480, or 2 s at 1080p."""
_FEW_SOURCES = 3


def write_footage(export: Export, planned: Sequence[tuple[Key, Footage, Path]]) -> dict[Key, int]:
    """Write the videos, and give each one's number of frames. One that fails is only listed."""
    from signloom.media.spans import SpanReader

    longest = max((video.duration or 0 for video in export.videos.values()), default=0)
    areas = {one.path: (one.width or inf) * (one.height or inf) for one in export.videos.values()}

    def pixels(footage: Footage) -> float:
        area = areas.get(footage.source, inf) if footage.is_plain_cut else inf
        return area * footage.span.duration * FPS

    # Brief tasks reach a worker together with one copy of the reader, and so decode only once.
    reader, frames = SpanReader(), {}
    tasks = (
        WorkerTask(
            (key, path),
            partial(footage.write, path, reader),
            _SECONDS_TO_BEGIN + _SLOWEST_PACE * min(footage.span.duration, longest),
            is_brief=pixels(footage) <= _BRIEF_PIXELS,
        )
        for key, footage, path in sorted(planned, key=lambda one: (one[1].source, one[1].span))
    )
    is_little = (
        len({footage.source for _, footage, _ in planned}) <= _FEW_SOURCES
        and sum(pixels(footage) for _, footage, _ in planned) <= _BRIEF_PIXELS
    )
    workers = Workers.in_this_process() if is_little else export.workers
    with closing(reader), export.reporter.task("Writing video", len(planned)) as advance:
        for (key, path), outcome in workers.run(tasks):
            if isinstance(outcome, SignloomError):
                export.problems.append(f"{path.name} was not written: {outcome}")
                if export.options.skeleton:  # An earlier export's file would pass for a drawing.
                    path.unlink(missing_ok=True)
            else:
                frames[key] = outcome
            advance(1)
    written = [footage for key, footage, _ in planned if key in frames]
    if filmed := [one for one in written if not isinstance(one, SkeletonFootage)]:
        export.reporter.note(_describe_sharp(filmed))
    if drawn := len(written) - len(filmed):
        export.reporter.note(
            f"Videos that were drawn from keypoints, with no pixel of their source: {drawn:,}."
            " The way that someone moves and signs can still identify them."
        )
    return frames


def _describe_sharp(written: Sequence[Footage]) -> str:
    if not all(footage.blur for footage in written):
        return "Faces were not blurred: everyone in the exported video is sharp."
    count = len({signer.person for footage in written for signer in footage.signers})
    people = "1 person was" if count == 1 else f"{count:,} people were"
    return f"{people} left sharp in the exported video; every other face was blurred."
