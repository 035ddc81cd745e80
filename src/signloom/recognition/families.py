"""The public I3D checkpoints share their weight names, but each family wants its own input."""

from typing import Literal, NamedTuple

from signloom.core.errors import UsageError
from signloom.recognition.reading import InputSpec


class Family(NamedTuple):
    """How one family of I3D checkpoints reads clips, and how it pools over time."""

    reading: InputSpec
    head: Literal["global", "mean", "max"]


FAMILIES = {
    "kinetics": Family(
        InputSpec("rgb", 64, crop="centre", zoom=224 / 256, combine="logits"), "mean"
    ),
    "kinetics-flow": Family(
        InputSpec("flow", 64, crop="centre", zoom=224 / 256, combine="logits"), "mean"
    ),
    "wlasl": Family(
        InputSpec("rgb", 64, crop="centre", zoom=224 / 256, colours="bgr", combine="max"), "max"
    ),
    "bsl1k": Family(
        InputSpec("rgb", 16, zoom=224 / 256, spread=(1, 1, 1), combine="logits"), "global"
    ),
    "bsl1k-isolated": Family(
        InputSpec("rgb", 64, zoom=224 / 256, spread=(1, 1, 1), combine="logits"), "global"
    ),
}


def find_family(name: str | None) -> Family:
    """The family of this name. None is guessed: a wrong one would load, and only cost accuracy."""
    if (key := (name or "").lower().replace("bsl-1k", "bsl1k")) not in FAMILIES:
        problem = f"There is no family {name!r}" if name else "Name the I3D checkpoint's family"
        raise UsageError(f"{problem}; it fixes the colours and scaling: {', '.join(FAMILIES)}")
    return FAMILIES[key]
