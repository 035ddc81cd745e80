"""Opening a video or keypoint file as tracks, for the commands that work on a single file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from signloom.core.array_files import write_keypoints
from signloom.core.errors import InputError
from signloom.core.files import PathLike, stamp_of
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Video
from signloom.data.track_reader import TrackReader
from signloom.sources.discovery import content_hash, keypoint_source, kind_of, name_of
from signloom.tracking.chunks import close_keypoint_source, people_in

if TYPE_CHECKING:
    from signloom.formats.detections import DetectedPerson

_MOST_OF_IT = 0.9
"""Imported tracks that cover less of a video are only clips from it."""


class _InPlace:
    """A person in a keypoint file, read where the file lies as if it were a stored array."""

    content_hash = ""

    def __init__(self, person: "DetectedPerson") -> None:
        self.span, self.keypoints = person.span, person.keypoints
        self.model = person.detections.extractor


@contextmanager
def open_tracks(
    path: PathLike,
    *,
    corpus: PathLike | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> Iterator[list[TrackReader]]:
    """A reader for each signer of a video, `.pose` file or OpenPose folder, from the left.

    If `corpus` holds the file, under any name, its stored tracks are given. Otherwise the file is
    tracked now, and its keypoints wait in a temporary folder until the block ends.
    """
    path = Path(path)
    if not path.exists():
        raise InputError(path, "no such file")
    if corpus is not None and (stored := _stored_tracks(path, corpus)):
        yield stored
        return
    video = Video(name=name_of(path), path=path, kind=kind_of(path))
    if (source := keypoint_source(path)) and len(people := people_in(source)) == 1:
        # Someone who is alone is the signer, so their file is read where it lies.
        close_keypoint_source()
        yield [TrackReader(video, keypoint_array=_InPlace(people[0]))]
        return
    from signloom.tracking.files import only_file, track_files

    with TemporaryDirectory(prefix="signloom-", ignore_cleanup_errors=True) as folder:
        with only_file(track_files([path], workers=workers, reporter=reporter)) as file:
            pieces = dict(zip(file.signers.slots(), file.people(), strict=True))
            arrays = [
                write_keypoints(Path(folder, f"{slot}.npy"), pieces[slot])
                for slot in sorted(pieces)
            ]
        yield [TrackReader(video, keypoint_array=array) for array in arrays]


def _stored_tracks(path: Path, corpus: PathLike) -> list[TrackReader]:
    from signloom.corpus.store.database import Store
    from signloom.corpus.tables.videos import video_stamp
    from signloom.data.corpus_reader import CorpusReader

    with Store(corpus) as store:
        reader, place = CorpusReader(store), path.resolve()
        same = [
            video
            for video in reader.videos.values()
            if video.path == place and video_stamp(store, video.id) == stamp_of(path)
        ]
        if not same:
            content = content_hash(path)
            same = [video for video in reader.videos.values() if video.content_hash == content]
        for video in same:
            tracks = reader.tracked.get(video.id, [])
            covered = sum(track.span.duration for track in tracks)
            if tracks and (
                video.origin == "model" or covered >= _MOST_OF_IT * (video.duration or 0)
            ):
                return tracks
    return []
