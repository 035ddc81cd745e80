"""Video to `.pose` files."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.files import PathLike, refuse_to_replace, unique_name
from signloom.core.progress import SILENT, Reporter
from signloom.core.skeleton import HOLISTIC, LEFT_HAND, RIGHT_HAND
from signloom.formats.pose import write_pose
from signloom.pipeline.keypoints import Chunks, stream_keypoints
from signloom.sources.discovery import as_paths, find_sources


@dataclass
class Tracked:
    video: Path
    pose: Path | None = None
    frames: int = 0
    left_hand: int = 0
    right_hand: int = 0
    """The number of frames in which each hand was found."""
    error: str | None = None


def track(
    videos: PathLike | Iterable[PathLike],
    out: PathLike,
    *,
    region: Box | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[Tracked]:
    """Write `<stem>.pose` for each video, or each video in a folder. A bad one stops no other."""
    paths = list(dict.fromkeys(path for place in as_paths(videos) for path in _videos_in(place)))
    taken: set[str] = set()
    targets = [Path(out) / f"{unique_name(path.stem, taken)}.pose" for path in paths]
    inputs = [path for path in paths if path.suffix.lower() == ".pose"]
    for target in targets:
        refuse_to_replace(target, inputs)
    Path(out).mkdir(parents=True, exist_ok=True)

    results = [Tracked(path) for path in paths]
    streams = stream_keypoints(paths, HOLISTIC, workers, reporter, region)
    for chunks, result, target in zip(streams, results, targets, strict=True):
        try:
            result.frames = write_pose(target, _counting_hands(chunks, result))
            result.pose = target
        except InputError as error:
            result.error = error.cause
    return results


def _videos_in(place: Path) -> list[Path]:
    if not place.is_dir():
        return [place]
    found = [one.path for one in find_sources(place) if one.path.suffix.lower() != ".pose"]
    if not found:
        raise InputError(place, "holds no video")
    return found


def _counting_hands(chunks: Chunks, result: Tracked) -> Chunks:
    for chunk in chunks:
        result.left_hand += int(chunk.part(LEFT_HAND)[1].any(axis=1).sum())
        result.right_hand += int(chunk.part(RIGHT_HAND)[1].any(axis=1).sum())
        yield chunk
