"""Keeping a corpus's list of near-copies up to date as tracks come and change."""

from contextlib import suppress

from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.corpus.queries.audit import copies_across_parts
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.near_copies import (
    load_marks,
    save_marks,
    save_search,
    unsearched_tracks,
)
from signloom.corpus.tables.splits import split_origins
from signloom.corpus.tables.tracks import list_tracks


def find_near_copies(store: Store, reporter: Reporter) -> None:
    """Look for copies of each track whose keypoints are new. Hold `Store.exclusive`."""
    if not (due := unsearched_tracks(store)):
        return
    arrays = list_arrays(store)
    video_ids = {track.id: track.video_id for track in list_tracks(store)}
    if len({video_ids[track_id] for track_id in arrays}) < 2:
        return
    from signloom.curation.motion import motion_marks
    from signloom.curation.near_copies import CopyFinder

    with reporter.task("Looking for copies", 2 * len(due)) as advance:
        for track_id, has_marks in due.items():
            # A damaged array is reported by `check`, and tried again once it is mended.
            with suppress(InputError):
                if not has_marks:
                    marks = motion_marks(arrays[track_id])
                    with store.transaction():
                        save_marks(store, track_id, arrays[track_id].content_hash, marks)
            advance(1)
        finder = CopyFinder(every, arrays, video_ids) if (every := load_marks(store)) else None
        for track_id in due:
            copies = finder.copies_of(track_id) if finder else []
            with store.transaction():
                save_search(store, track_id, copies)
            advance(1)


def note_copies_across_imported_splits(store: Store, reporter: Reporter) -> None:
    """Say where an imported split, which is never changed, has one take in two parts."""
    for name, origin in split_origins(store).items():
        if origin == "import" and (pairs := copies_across_parts(store, name)):
            reporter.note(
                f"The imported split {name!r} has copies of one take in different parts, such as"
                f" {pairs[0]}. It stays as it is; `signloom check` lists all {len(pairs):,}."
            )
