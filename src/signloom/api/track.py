"""Video to `.pose` files."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from signloom.core.arrays import Keypoints
from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.files import PathLike, refuse_to_replace, unique_name
from signloom.core.progress import SILENT, Reporter
from signloom.core.skeleton import HOLISTIC, LEFT_HAND, RIGHT_HAND
from signloom.formats.pose import write_people
from signloom.sources.discovery import as_paths, find_sources, kind_of, stem_of
from signloom.tracking.files import track_files
from signloom.vision.tracker.segments import TrackingOptions, check_people


@dataclass
class Tracked:
    """What `track` made of one video."""

    video: Path
    pose: Path | None = None
    frames: int = 0
    left_hand: int = 0
    right_hand: int = 0
    """The number of frames in which each hand of the main signer was found."""
    error: str | None = None
    """Why no file was written."""
    people: int = 0
    """How many signers the file holds. The one who signs most is its first person."""


def track(
    videos: PathLike | Iterable[PathLike],
    out: PathLike,
    *,
    region: Box | None = None,
    people: int | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[Tracked]:
    """Write `<stem>.pose` for each video, or each video in a folder. A bad one stops no other.

    Args:
        videos: One or more videos, or folders of them.
        out: The folder to write to.
        region: The part of the picture to look at.
        people: How many sign at once. By default, everyone who plainly signs is written.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        (tracked,) = signloom.track("news.mp4", "poses")
        print(tracked.pose, tracked.frames)
    """
    check_people(people)
    paths = list(dict.fromkeys(path for place in as_paths(videos) for path in _videos_in(place)))
    taken: set[str] = set()
    targets = [Path(out) / f"{unique_name(stem_of(path), taken)}.pose" for path in paths]
    inputs = [path for path in paths if path.suffix.lower() == ".pose"]
    for target in targets:
        refuse_to_replace(target, inputs)
    Path(out).mkdir(parents=True, exist_ok=True)

    results = [Tracked(path) for path in paths]
    options = TrackingOptions(region=region, people=people)
    files = track_files(paths, options, skeleton=HOLISTIC, workers=workers, reporter=reporter)
    for file, result, target in zip(files, results, targets, strict=True):
        try:
            if isinstance(file, InputError):
                raise file
            main, *others = file.people()
            result.frames = write_people(target, [_counting_hands(main, result), *others])
            result.pose, result.people = target, 1 + len(others)
        except InputError as error:
            result.error = error.cause
    return results


def _videos_in(place: Path) -> list[Path]:
    if not place.is_dir():
        return [place]
    found = [one.path for one in find_sources(place) if not _is_keypoint_file(one.path)]
    if not found:
        raise InputError(place, "holds no video")
    return found


def _is_keypoint_file(path: Path) -> bool:
    return kind_of(path) == "keypoints" and not path.is_dir()


def _counting_hands(chunks: Iterator[Keypoints], result: Tracked) -> Iterator[Keypoints]:
    for chunk in chunks:
        result.left_hand += int(chunk.part(LEFT_HAND)[1].any(axis=1).sum())
        result.right_hand += int(chunk.part(RIGHT_HAND)[1].any(axis=1).sum())
        yield chunk
