"""Taking a video or a signer out of a corpus for good."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Signer, Track, Video
from signloom.corpus.store.database import Store
from signloom.corpus.store.export_lock import no_exports
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.corpus.takedown.copies import with_copies
from signloom.corpus.takedown.erasure import (
    count_erased,
    erase,
    finish_erasing,
    is_ours,
    unfinished_erasure,
)
from signloom.pipeline.stages.signers import lookalikes, mixed_signers
from signloom.sources.companions import with_companions
from signloom.sources.removed_copies import mark_files
from signloom.workers.pool import Workers


@dataclass(frozen=True)
class Takedown:
    """What a removal erases."""

    videos: list[str] = field(default_factory=list)
    """The videos that go whole, their copies included."""
    parts_of: list[str] = field(default_factory=list)
    """Videos that lose one signer and keep the others."""
    counts: dict[str, int] = field(default_factory=dict)
    """How many tracks, sentences, annotations, faces and arrays go."""
    files: list[Path] = field(default_factory=list)
    """The sources of the videos that go whole."""
    lookalikes: list[str] = field(default_factory=list)
    """Signers who stay, but may be the same person."""
    also_in: list[str] = field(default_factory=list)
    """Videos that stay, but seem to hold the same footage among other things."""
    may_be_two: bool = False
    """Whether the signer's faces may be those of two people, who would both be erased."""
    deleted_files: list[Path] = field(default_factory=list)
    """The corpus's own copies of the videos, such as uploads, with the files that go with them."""

    def cautions(self) -> list[str]:
        """What someone should know before agreeing, in sentences."""
        return [
            *["This signer may be two people, and both would be erased."] * self.may_be_two,
            *(f"{other} may be the same person, and stays." for other in self.lookalikes),
            *(
                f"{name} seems to hold the same footage among more, and stays."
                for name in self.also_in
            ),
        ]


def remove(
    corpus: PathLike,
    *,
    video: str | None = None,
    signer: str | None = None,
    dry_run: bool = False,
    confirm: Callable[[Takedown], None] | None = None,
    reporter: Reporter = SILENT,
) -> Takedown:
    """Erase a video or a signer from a corpus for good. Source files outside it are not touched.

    Args:
        corpus: The corpus, or its folder.
        video: The name of the video to erase.
        signer: The key or name of the signer to erase.
        dry_run: If true, it only says what would go.
        confirm: A function that is shown what would go, and may raise to prevent it.
        reporter: Receives progress and notes.

    Example:
        print(signloom.remove("my-corpus", video="story", dry_run=True).counts)
    """
    if (video is None) == (signer is None):
        raise UsageError("Name either a video or a signer to remove.")
    request = f"video {video}" if signer is None else f"signer {signer}"
    with Store(corpus) as store, store.exclusive():
        resumed = unfinished_erasure(store) == request
        finish_erasing(store)
        if resumed:
            return Takedown()
        all_videos, all_tracks = list_videos(store), list_tracks(store)
        if signer is None:
            chosen, tracks = [_find_video(store, all_videos, str(video))], []
            signer_id = key = None
        else:
            found = _find_signer(store, signer)
            signer_id, key = found.id, found.key
            tracks = [track for track in all_tracks if track.signer_id == signer_id]
            chosen = _theirs_alone(all_videos, all_tracks, signer_id)
        videos, also_in = with_copies(store, chosen, tracks)
        whole = {one.id for one in videos}
        shared = {track.video_id for track in tracks} - whole
        tracks = [t for t in tracks if t.video_id in shared]
        tracks += [t for t in all_tracks if t.video_id in whole]
        ours = [one.path for one in videos if one.path and is_ours(store, one.path)]
        files = with_companions(ours, [one.path for one in all_videos if one.path])
        takedown = Takedown(
            [one.name for one in videos],
            [one.name for one in all_videos if one.id in shared],
            {"tracks": len(tracks), **count_erased(store, videos, tracks)},
            [one.path for one in videos if one.path],
            _lookalikes(store, key),
            [one.name for one in also_in],
            signer_id in mixed_signers(store),
            files,
        )
        if confirm:
            confirm(takedown)
        if dry_run:
            return takedown
        affected = [one for one in all_videos if one.id in whole or one.id in shared]
        with no_exports(store), Workers() as workers:
            marks = mark_files(affected, tracks, workers, reporter)
            for place in erase(store, request, videos, tracks, files, marks, key):
                reporter.note(f"Builds no longer look at {place}, unless you name it.")
        return takedown


# Row ids are never accepted: repeating a removal of the video named "3" must not erase another.


def _find_video(store: Store, videos: list[Video], name: str) -> Video:
    """The one video that has this name, or whose file has."""
    named = [video for video in videos if video.name.casefold() == name.casefold()]
    path = Path(name).resolve()
    filed = [v for v in videos if v.path and (name in (v.path.stem, v.path.name) or v.path == path)]
    found = named if named and (named[0] in filed or not filed) else named + filed
    if len(found) != 1:
        names = ", ".join(str(v.path) if found else v.name for v in (found or videos)[:10])
        count = "several videos" if found else "no video"
        raise InputError(store.folder, f"has {count} named {name!r}; its videos include {names}")
    return found[0]


def _find_signer(store: Store, key: str) -> Signer:
    signers = list_signers(store)
    found = [s for s in signers if s.key == key] or [s for s in signers if s.name == key]
    if len(found) != 1:
        keys = ", ".join(signer.key for signer in (found or signers)[:10]) or "none"
        count = "several signers" if found else "no signer"
        raise InputError(store.folder, f"has {count} called {key!r}; its signers include {keys}")
    return found[0]


def _lookalikes(store: Store, key: str | None) -> list[str]:
    keys = {signer.id: signer.key for signer in list_signers(store)}
    pairs = [{keys.get(one), keys.get(other)} for one, other in lookalikes(store).items()]
    return sorted(
        {other for pair in pairs if key and key in pair for other in pair - {key} if other}
    )


def _theirs_alone(videos: list[Video], tracks: list[Track], signer_id: int) -> list[Video]:
    theirs = {track.video_id for track in tracks if track.signer_id == signer_id}
    others = {track.video_id for track in tracks if track.signer_id != signer_id}
    return [video for video in videos if video.id in theirs and video.id not in others]
