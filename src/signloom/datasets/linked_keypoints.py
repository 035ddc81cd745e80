"""Archives of OpenPose files. An import only notes where they are, as BOBSL's hold 130M frames."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Video
from signloom.core.skeleton import SIGNING
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays, save_keypoints
from signloom.corpus.tables.links import LinkedArray, list_links
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import get_video
from signloom.datasets.problems import collect_errors
from signloom.formats.archives import inner_archives, tar_members
from signloom.formats.detections import DetectedPerson

OPENPOSE = "openpose"
_SIDE = 444
_FRAME_LIMIT = 4 * MEGABYTE


def keypoint_links(
    archives: Sequence[Path], episodes: Sequence[str], problems: list[InputError]
) -> dict[str, LinkedArray]:
    """Where each episode's keypoints are: in its own archive, or in an archive of archives."""
    known = set(episodes)
    links: dict[str, LinkedArray] = {}
    for path in archives:
        if episode := _episode_in(path.name, known):
            links[episode] = LinkedArray(path, {"episode": episode, "offsets": [None]})
            continue
        with collect_errors(problems, path):
            for offset, episodes_here in _contents(path, known):
                for episode in episodes_here:
                    if episode not in links or links[episode].path != path:
                        links[episode] = LinkedArray(path, {"episode": episode, "offsets": []})
                    links[episode].meta["offsets"].append(offset)
    return links


def _contents(path: Path, known: set[str]) -> Iterator[tuple[int | None, set[str]]]:
    """Only an inner archive that is not named after its episode has to be read through."""
    inner: Sequence[tuple[str, int | None]] = inner_archives(path)
    for name, offset in inner or [("", None)]:
        if episode := _episode_in(PurePosixPath(name).name, known):
            yield offset, {episode}
        else:
            members = tar_members(path, ".json", _FRAME_LIMIT, offset)
            yield offset, {found for name, _ in members if (found := _episode_in(name, known))}


def _episode_in(name: str, known: set[str]) -> str | None:
    words = (name.partition(".")[0], *re.split(r"[\W_]", name))
    return next((word for word in words if word in known), None)


def read_linked_keypoints(link: LinkedArray, video: Video) -> DetectedPerson:
    """The keypoints in a linked archive, of the person whom the estimator was surest of."""
    from signloom.formats.openpose import frame_number, parse_frame, people_from_frames

    def frames() -> Iterator[tuple[int, Floats]]:
        episode = link.meta["episode"]
        for offset in link.meta["offsets"]:
            for name, data in tar_members(link.path, ".json", _FRAME_LIMIT, offset):
                is_ours = name.startswith(f"{episode}_") or not re.match(r"\d+_\d+_", name)
                if is_ours and (number := frame_number(name)) is not None:
                    yield number, parse_frame(data, link.path / name)

    size = (video.width or _SIDE, video.height or _SIDE)
    people = people_from_frames(frames(), size, skeleton=SIGNING, path=link.path)
    if not people:
        raise InputError(link.path, f"holds nobody's keypoints for {video.name}")
    return people[0]


def convert_linked_keypoints(store: Store, reporter: Reporter = SILENT) -> None:
    """Store the keypoints of each linked archive whose track has none yet."""
    links = list_links(store, OPENPOSE)
    waiting = links.keys() - list_arrays(store).keys() if links else set()
    if not waiting:
        return
    with store.exclusive(), reporter.task("Reading keypoint archives", len(waiting)) as advance:
        for track in (track for track in list_tracks(store) if track.id in waiting):
            try:
                person = read_linked_keypoints(links[track.id], get_video(store, track.video_id))
            except InputError as error:
                reporter.note(str(error))
            else:
                save_keypoints(store, track.id, person.span, person.pieces())
            advance(1)
