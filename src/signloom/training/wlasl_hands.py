"""Hand landmarks of WLASL clips that come without a body, put into the signer's frame.

A folder holds `clips.csv` (video_id, label, signer, split, frames) and `hands.parquet` (video_id,
slot, frame, x0, y0 ... x20, y20: the wrist, then offsets from it). Slots say nothing of sides, and
the picture's shape and rate are unknown. Clips that were also tracked in full supply all that.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.errors import InputError, require_extra
from signloom.formats.tables import read_table
from signloom.signs.hands import Hands, Positions
from signloom.signs.inputs import as_right_hands, hand_shapes, real_parts
from signloom.training.regression import MOST_TO_LEARN_FROM, fit_regression

_COORDINATES = [f"{axis}{joint}" for joint in range(21) for axis in "xy"]
_SideJudge = Callable[[Hands], Floats]
"""For each frame, how much better its hands suit their own slots than each other's."""


@dataclass(frozen=True)
class HandClip:
    """One WLASL clip as its hands alone, with its word, signer and part."""

    id: int
    label: str
    signer: str
    part: str
    hands: Hands


class _CameraTransform(NamedTuple):
    """The scale and offset, for x and y, from a picture to the signer's frame of reference."""

    scale: NDArray[Any]
    offset: NDArray[Any]
    pace: float = 1.0
    """The clip's frames to one of ours."""

    def apply(self, hands: Hands, judge: _SideJudge) -> Hands:
        """The hands in the signer's frame, where `judge` can correct their sides."""
        plane = hands.points[..., None].view(np.float32) * self.scale + self.offset
        moved = Hands(plane.astype(np.float32).view(np.complex64)[..., 0], hands.seen)
        if (costs := 0.3 * judge(moved)).any():
            moved = _exchanged(moved, _swaps(moved.points[..., 0], moved.seen, costs))
        return moved.at(np.arange(0, len(hands), self.pace)).bridged().without_rest().trimmed()


def read_hand_clips(folder: Path) -> list[HandClip]:
    """Every clip, in the picture's units, with each hand on its own side."""
    require_extra("train", "pyarrow")
    import pyarrow
    from pyarrow import parquet

    rows = read_table(folder / "clips.csv", ["video_id", "label", "signer", "split", "frames"])
    try:
        columns = ["video_id", "slot", "frame", *_COORDINATES]
        table = parquet.read_table(folder / "hands.parquet", columns=columns, use_threads=False)
    except pyarrow.ArrowException as error:
        raise InputError(folder / "hands.parquet", f"cannot be read: {error}") from error
    ids, slots, frames, *coordinates = (column.to_numpy() for column in table.columns)
    points = np.stack(coordinates, axis=1).astype(np.float32).view(np.complex64)
    points[:, 1:] += points[:, :1]
    order = np.argsort(ids, kind="stable")
    ordered = ids[order]
    clips = []
    for row in rows:
        number = int(row.number("video_id") or 0)
        own = order[slice(*np.searchsorted(ordered, np.array([number, number + 1], ids.dtype)))]
        if len(own):
            length = max(int(row.number("frames") or 0), int(frames[own].max()) + 1)
            hands = Hands(np.zeros((length, 2, 21), np.complex64), np.zeros((length, 2), bool))
            hands.points[frames[own], slots[own]] = points[own]
            hands.seen[frames[own], slots[own]] = True
            clips.append(HandClip(number, row["label"], row["signer"], row["split"], hands))
    return [sided for group in _by_signer(clips) for sided in _with_sides(group)]


def body_centred(clips: Sequence[HandClip], tracked: Mapping[int, Hands]) -> list[HandClip]:
    """The clips in the frame of `Hands`. `tracked` has some of them whole, by id."""
    placed: list[HandClip] = []
    waiting, judge = [], _side_judge(Hands.joined(list(tracked.values())))
    for group in _by_signer(clips):
        pairs = [(clip.hands, tracked[clip.id]) for clip in group if clip.id in tracked]
        if camera := _fitted_camera(pairs):
            placed += [replace(clip, hands=camera.apply(clip.hands, judge)) for clip in group]
        else:
            waiting.append(group)
    usual_place, usual_size = _habits([clip.hands for clip in placed] or list(tracked.values()))
    for group in waiting:
        place, size = _habits([clip.hands for clip in group])
        camera = _CameraTransform(usual_size / size, usual_place - place * usual_size / size)
        placed += [replace(clip, hands=camera.apply(clip.hands, judge)) for clip in group]
    return [clip for clip in placed if len(clip.hands)]


def _side_judge(tracked: Hands) -> _SideJudge:
    """Learns to tell a left hand from a right one by its shape and place."""

    def measures(points: Positions) -> Floats:
        place = real_parts(as_right_hands(points)[0].mean(axis=-1, keepdims=True))
        return np.concatenate([hand_shapes(points), place, place], axis=-1)

    def both_ways(hands: Hands) -> Floats:
        """Each hand that is seen as it stands, and then each as if it were in the other slot."""
        exchanged = measures(hands.points[:, ::-1])[:, ::-1]
        return np.concatenate([measures(hands.points)[hands.seen], exchanged[hands.seen]])

    examples = both_ways(tracked[:: 1 + 3 * len(tracked) // MOST_TO_LEARN_FROM])
    suits = fit_regression(examples, np.repeat([1.0, -1.0], len(examples) // 2))

    def judge(hands: Hands) -> Floats:
        own, other = suits(both_ways(hands)).reshape(2, -1)
        leads = np.clip((own - other) / 2, -1, 1)
        return np.bincount(np.nonzero(hands.seen)[0], leads, len(hands)).astype(np.float32)

    return judge


def _by_signer(clips: Sequence[HandClip]) -> list[list[HandClip]]:
    groups = defaultdict(list)
    for clip in clips:
        groups[clip.signer].append(clip)
    return list(groups.values())


def _habits(clips: Sequence[Hands]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Where someone's hands usually are and how large they look, in x and y."""
    hands = Hands.joined(clips)
    middles = hands.points.mean(axis=-1)
    pairs = middles[hands.seen.all(axis=1)]
    across = np.median(pairs.real.mean(axis=1) if len(pairs) > 20 else middles[hands.seen].real)
    down = np.quantile(middles[hands.seen].imag, 0.3)
    shapes = (hands.points - middles[..., None])[hands.seen]
    return np.array([across, down]), np.array([shapes.real.std(), shapes.imag.std()]) + 1e-6


def _fitted_camera(pairs: Sequence[tuple[Hands, Hands]]) -> _CameraTransform | None:
    sources, targets = [np.zeros((0, 21), np.complex64)], [np.zeros((0, 21), np.complex64)]
    for bare, whole in pairs:
        bare = bare.at((np.arange(len(whole)) + 0.5) * len(bare) / len(whole) - 0.5)
        both = bare.seen & whole.seen
        sources.append(bare.points[both])
        targets.append(whole.points[both])
    source, target = np.concatenate(sources), np.concatenate(targets)
    if len(source) < 20:
        return None
    # The size of a hand fixes the scale even where the signer stands elsewhere in each clip.
    lines = []
    for x, y in ((source.real, target.real), (source.imag, target.imag)):
        scale = np.median(y.std(axis=1) / np.maximum(x.std(axis=1), 1e-6))
        lines.append((scale, np.median(y - scale * x)))
    scales, offsets = np.array(lines).T
    pace = np.median([len(bare) / len(whole) for bare, whole in pairs])
    return _CameraTransform(scales, offsets, float(pace))


def _with_sides(clips: Sequence[HandClip]) -> list[HandClip]:
    """One signer's clips with the slots turned into left and right, judged by place alone."""
    (middle, _), (size, _) = _habits([clip.hands for clip in clips])
    everything = Hands.joined([clip.hands for clip in clips])
    alone = everything.points[everything.seen & ~everything.seen[:, ::-1]].real
    leaning = float(np.sign(np.median(alone) - middle)) if len(alone) else 0.0
    sided = []
    for clip in clips:
        wrists = (clip.hands.points[..., 0] - middle) / (10 * size)
        seen = clip.hands.seen
        # The signer's left is on the picture's right, and a lone hand is usually the dominant one.
        leftness = np.clip(wrists.real, -0.3, 0.3) + 0.2 * leaning * ~seen[:, ::-1]
        swap = _swaps(wrists, seen, 0.2 * ((leftness * seen) @ (1, -1)))
        sided.append(replace(clip, hands=_exchanged(clip.hands, swap)))
    return sided


def _exchanged(hands: Hands, swap: NDArray[np.bool_]) -> Hands:
    points = np.where(swap[:, None, None], hands.points[:, ::-1], hands.points)
    return Hands(points, np.where(swap[:, None], hands.seen[:, ::-1], hands.seen))


def _swaps(wrists: NDArray[Any], seen: NDArray[np.bool_], costs: NDArray[Any]) -> NDArray[np.bool_]:
    """In which frames to exchange the slots: the smoothest choice, given each exchange's cost."""
    shown = np.flatnonzero(seen.any(axis=1))
    wrists, visible, swap_costs = wrists[shown], seen[shown], costs[shown]

    def moved(order: slice) -> NDArray[Any]:
        now, before = visible[1:], visible[:-1, order]
        distances = np.minimum(np.abs(wrists[1:] - wrists[:-1, order]), 1)
        return np.asarray(np.where(now & before, distances, 0.4 * (now ^ before)).sum(axis=1))

    stays, turns = moved(slice(None)).tolist(), moved(slice(None, None, -1)).tolist()
    kept, swapped, came_across = 0.0, float(swap_costs[0]), []
    for cost, stay, turn in zip(swap_costs[1:].tolist(), stays, turns, strict=True):
        came_across.append((swapped + turn < kept + stay, kept + turn < swapped + stay))
        kept, swapped = min(kept + stay, swapped + turn), min(swapped + stay, kept + turn) + cost
    path = [swapped < kept]
    for crossings in reversed(came_across):
        path.append(path[-1] ^ crossings[path[-1]])
    swap = np.zeros(len(seen), bool)
    swap[shown] = path[::-1]
    return swap
