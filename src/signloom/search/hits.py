"""What a search finds."""

from dataclasses import dataclass
from typing import Literal

from signloom.core.errors import UsageError

HitKind = Literal["sentence", "clip", "spotting", "example"]
MOST_HITS = 100_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """One result of a search: a span of a video, in seconds, and the text or glosses there."""

    video: str
    start: float
    end: float
    text: str
    score: float
    """From 0 to 1."""
    kind: HitKind
    video_id: int
    track_id: int | None = None
    id: int = 0
    """The sentence's or annotation's; 0 for a place found by example."""
    layer: str = ""
    signer: str | None = None
    before: str = ""
    after: str = ""
    """The glosses that people gave to the same person's signs just before and just after it."""
    link: str | None = None
    """An address that makes a browser play this moment of the file."""


def check_limit(limit: int) -> None:
    if not 1 <= limit <= MOST_HITS:
        raise UsageError(f"A search gives from 1 to {MOST_HITS:,} results.")
