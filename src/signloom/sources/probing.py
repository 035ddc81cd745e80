"""Reading what a source holds: its length and size and, if it is keypoints already, its people."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from signloom.core.errors import InputError, SignloomError
from signloom.core.files import MEGABYTE
from signloom.core.notes import note
from signloom.core.records import Metadata, Video
from signloom.core.skeleton import SIGNING
from signloom.core.time import FPS
from signloom.formats.description_files import ARRAY_SUFFIXES
from signloom.sources.discovery import OPENPOSE_FRAME, kind_of, name_of
from signloom.workers.pool import Workers, WorkerTask

if TYPE_CHECKING:
    from signloom.formats.detections import DetectedPerson, Detections

_SECONDS_TO_MEASURE = 900.0
_NO_RATE = (
    "OpenPose files record no frame rate, and are read at 25; build --openpose-rate sets another."
)


def measure(path: Path, rate: float | None = None) -> Video:
    """A source's record, with what the file itself says. `rate` is for keypoints with none."""
    name, meta = name_of(path), Metadata()
    if (kind := kind_of(path)) == "keypoints":
        people = read_people(path, rate)
        duration = max(person.span.end for person in people)
        width, height = people[0].width, people[0].height
    else:
        from signloom.media.probe import probe

        info = probe(path)
        duration, width, height = round(info.duration, 6), info.width, info.height
        meta = {
            "title": info.title,
            "description": info.description,
            "has_audio": info.has_audio,
            "subtitle_streams": len(info.subtitles),
            "source_rate": info.rate,
        }
    return Video(
        name=name, path=path, kind=kind, duration=duration, width=width, height=height, meta=meta
    )


def is_small_pose_file(path: Path) -> bool:
    """Whether a source is read in about the time that it takes to hand it to a worker."""
    with suppress(OSError):
        return path.suffix.lower() == ".pose" and path.stat().st_size < MEGABYTE
    return False


def measure_apart(workers: Workers, paths: Iterable[Path]) -> Iterator[Video | InputError]:
    """Measure sources in other processes, so that one that crashes FFmpeg costs no other."""
    tasks = (WorkerTask(path, partial(measure, path), _SECONDS_TO_MEASURE) for path in paths)
    for path, outcome in workers.run(tasks):
        if isinstance(outcome, SignloomError):
            yield outcome if isinstance(outcome, InputError) else InputError(path, str(outcome))
        else:
            yield outcome


def frame_rate(video: Video) -> float | None:
    """The rate at which a video's own frames are numbered, if its file is here."""
    from signloom.media.probe import probe

    return probe(video.path).rate if video.path and video.has_pixels else None


def read_people(path: Path, rate: float | None = None) -> "list[DetectedPerson]":
    """Everyone in a source of keypoints, the best seen first. `rate` is for one that has none."""
    from signloom.formats.detections import people_or_error
    from signloom.formats.usable_keypoints import normalise_detections

    return people_or_error(normalise_detections(_detections(path, rate), path), SIGNING, path)


def _detections(path: Path, rate: float | None) -> "Detections":
    name = path.name.lower()
    if path.is_dir():
        from signloom.formats.openpose import openpose_detections

        if not rate:
            note(_NO_RATE)
        return openpose_detections(path, rate or FPS)
    if name.endswith(ARRAY_SUFFIXES):
        from signloom.formats.keypoint_arrays import array_detections

        return array_detections(path, rate)
    if name.endswith(".json"):
        from signloom.formats.mmpose import is_mmpose_file, mmpose_detections

        if name.endswith(OPENPOSE_FRAME) and not is_mmpose_file(path):
            cause = "is a single OpenPose frame; name the folder of its video's frames"
            raise InputError(path, cause)
        return mmpose_detections(path, rate)
    from signloom.formats.pose import pose_detections

    return pose_detections(path)
