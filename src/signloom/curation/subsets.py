"""Nested subsets of the most frequent labels, which share one signer split (MS-ASL 3.4)."""

from collections import Counter
from collections.abc import Sequence

from signloom.core.splits import Split

ClipRow = tuple[int, int | None, str | None, bool]
"""A clip's id, track and label, and whether it is sound."""


def subset_of(split: Split, clips: Sequence[ClipRow], top: int, order: Sequence[str] = ()) -> Split:
    """The clips of the `top` most frequent labels, each in the part that `split` gives it.

    A data set that ranks its own labels passes that `order`, and gets its published subsets.
    """
    placed = [
        (clip_id, label, sound, part)
        for clip_id, track_id, label, sound in clips
        if label and (part := split.clips.get(clip_id) or split.tracks.get(track_id or 0))
    ]
    counts = Counter(label for _, label, sound, _ in placed if sound)
    rank = {label: number for number, label in enumerate(order)}
    chosen = set(sorted(counts, key=lambda w: (rank.get(w, len(rank)), -counts[w], w))[:top])
    return Split(
        name=f"{split.name}-{top}",
        clips={clip_id: part for clip_id, label, _, part in placed if label in chosen},
        meta={"subset_of": split.name, "top": top, "labels": len(chosen)},
    )
