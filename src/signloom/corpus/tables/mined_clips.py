"""The clips that a build has cut and labelled by itself."""

from collections.abc import Collection, Sequence

from signloom.core.records import Annotation
from signloom.corpus.decisions.overlay import decisions_lifted
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations, replace_annotations
from signloom.corpus.tables.layers import note_change

LONG_FOR_TEST = "too long for the test split"
"""The flag of a mined clip that is only doubtful because of the part that it is in."""

_CLIPS = """contents JOIN layers ON layers.id = contents.layer_id AND kind = 'clip'
            CROSS JOIN annotations USING (video_id, layer_id) WHERE NOT hidden"""


def flag_long_test_clips(store: Store, test_tracks: Collection[int], longest: float) -> None:
    """Flag the mined clips of these tracks that are too long, and unflag those of all others."""
    rows = store.db.execute(
        f"""SELECT annotations.id, video_id, track_id, flag FROM {_CLIPS} AND origin = 'model'
            AND "end" - start > ? AND (flag IS NULL OR flag = ?)""",
        (longest, LONG_FOR_TEST),
    ).fetchall()
    for clip_id, video_id, track_id, flag in rows:
        wanted = LONG_FOR_TEST if track_id in test_tracks else None
        if flag != wanted:
            with decisions_lifted(store, video_id):
                store.db.execute(
                    "UPDATE annotations SET flag = ? WHERE id = ? AND coalesce(flag, ?3) = ?3",
                    (wanted, clip_id, LONG_FOR_TEST),
                )


def replace_mined_clips(
    store: Store, video_id: int, layer_id: int, clips: Sequence[Annotation]
) -> None:
    """Replace a video's mined clips.

    A clip whose written word now folds into another class keeps its id, and so its reviews.
    """

    def identity(clip: Annotation) -> tuple[object, ...]:
        return clip.span, clip.track_id, clip.meta.get("text") or clip.label

    labels = {identity(clip): clip.label for clip in clips}
    with decisions_lifted(store, video_id):
        old = list(list_annotations(store, "clip", video_id=video_id, layer_id=layer_id))
        changes = [
            (labels[i], c.id) for c in old if labels.get(i := identity(c), c.label) != c.label
        ]
        store.db.executemany("UPDATE annotations SET label = ? WHERE id = ?", changes)
    if changes:
        note_change(store, "annotations", video_id, layer_id)
    replace_annotations(store, video_id, layer_id, clips)
