"""Keypoints in files that name no points, and what their owner says about them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.core.notes import note
from signloom.core.skeleton import BODY, LEFT_HAND, RIGHT_HAND, Skeleton
from signloom.core.time import FPS
from signloom.formats.description_files import DESCRIPTION_FILE, description_file
from signloom.formats.detections import (
    Detections,
    Indices,
    ReadRows,
    check_length,
    sample_points,
)
from signloom.formats.json import read_json
from signloom.formats.skeletons import FAMILY_OF, SKELETONS

# A hand's distance from its arm's end, in shoulder widths. A right skeleton gives about 0.05.
_PLAINLY_ATTACHED, _HAND_UNSEEN, _DETACHED = 0.15, 0.4, 0.5
_Side = Annotated[int | None, Field(ge=1, le=0xFFFF)]
_NO_RATE = (
    f"Keypoints that record no frame rate are read at {FPS} frames a second. To give another,"
    f' put a file {DESCRIPTION_FILE} beside them that says {{"fps": 30}}.'
)


class KeypointDescription(BaseModel, frozen=True, extra="forbid"):
    """What a bare array cannot say of itself: its skeleton, frame rate and picture size."""

    skeleton: str | None = None
    fps: float | None = Field(
        default=None, validation_alias=AliasChoices("fps", "rate", "frame_rate")
    )
    width: _Side = None
    height: _Side = None


def read_description(path: Path, own: dict[str, Any] | None = None) -> KeypointDescription:
    """A file's description: its `own` entries, and for the rest the nearest `keypoints.json`."""
    file = description_file(path)
    shared = _checked(read_json(file, MEGABYTE), file) if file else KeypointDescription()
    return shared.model_copy(update=_checked(own or {}, path).model_dump(exclude_none=True))


def _checked(entries: Any, path: Path) -> KeypointDescription:
    try:
        description = KeypointDescription.model_validate(entries)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = ": ".join([*map(str, fault["loc"]), fault["msg"]])
        raise InputError(path, f"may give skeleton, fps, width and height ({cause})") from None
    if (name := description.skeleton) and name.lower() not in SKELETONS:
        raise InputError(path, f"names the skeleton {name!r}; known are {', '.join(SKELETONS)}")
    return description


def skeletons_of_size(count: int, description: KeypointDescription, path: Path) -> list[Skeleton]:
    """The skeletons that `count` points a person may be; an error if there are none."""
    allowed = [SKELETONS[name.lower()]] if (name := description.skeleton) else SKELETONS.values()
    if fitting := [skeleton for skeleton in allowed if len(skeleton) == count]:
        return fitting
    sizes = ", ".join(map(str, sorted({len(skeleton) for skeleton in allowed})))
    expected = f"the skeleton {name} has" if name else "the known skeletons have"
    raise InputError(path, f"has {count} points a person, and {expected} {sizes}")


def unnamed_detections(
    path: Path,
    description: KeypointDescription,
    rate: float | None,
    frames: Indices,
    frame_count: int,
    read: ReadRows,
) -> Detections:
    """Rows of points as detections. `rate` counts only if the description gives none."""
    given = rate if description.fps is None else description.fps
    check_length(FPS if given is None else given, frame_count, 1, path)
    skeletons = skeletons_of_size(read(0, 0)[1].shape[1], description, path)
    skeleton = skeletons[0]
    if not description.skeleton:
        skeleton = _best_fitting(skeletons, sample_points(read, len(frames)), path)
    if given is None:
        note(_NO_RATE)
    width, height = description.width, description.height
    return Detections(
        frames=frames,
        read=read,
        frame_count=frame_count,
        fps=given or FPS,
        skeleton=skeleton,
        size=(width, height) if width and height else None,
        extractor=FAMILY_OF[skeleton.name],
    )


def _best_fitting(skeletons: list[Skeleton], points: Floats, path: Path) -> Skeleton:
    """The skeleton, with its parts in any order, that puts the hands at the ends of the arms."""
    best, least = skeletons[0], np.inf
    for skeleton in _in_every_order(skeletons):
        if (gap := _gap_at_the_wrists(skeleton, points)) < least:
            best, least = skeleton, gap
        if least < _PLAINLY_ATTACHED:
            break
    if _DETACHED < least < np.inf:
        cause = f"has as many points as {skeletons[0].name}, but its hands would not be on its arms"
        raise InputError(path, f"{cause}; if it is that, name the skeleton in {DESCRIPTION_FILE}")
    return best


def _in_every_order(skeletons: list[Skeleton]) -> Iterator[Skeleton]:
    yield from skeletons
    for skeleton in skeletons:
        for order in permutations(skeleton.components.values()):
            yield replace(skeleton, points=sum((skeleton.points[part] for part in order), ()))


def _gap_at_the_wrists(skeleton: Skeleton, points: Floats) -> float:
    def distance(one: tuple[str, str], other: tuple[str, str]) -> float | None:
        lengths = np.hypot(*(points[:, places[one]] - points[:, places[other]]).T)
        return float(np.nanmedian(lengths)) if np.isfinite(lengths).any() else None

    places = skeleton.positions
    if not (width := distance((BODY, "LEFT_SHOULDER"), (BODY, "RIGHT_SHOULDER"))):
        return np.inf
    hands = {"LEFT_WRIST": LEFT_HAND, "RIGHT_WRIST": RIGHT_HAND}
    gaps = [distance((BODY, wrist), (hand, "WRIST")) for wrist, hand in hands.items()]
    return sum(_HAND_UNSEEN if gap is None else gap / width for gap in gaps) / 2
