"""A record of the parts of a video that could not be decoded."""

from dataclasses import dataclass, field

from signloom.core.time import Span

_SPANS_NAMED = 3


@dataclass
class Damage:
    """The damage that `read_frames` met in a video. It is false if there was none."""

    spans: list[Span] = field(default_factory=list)
    """Stretches whose pictures are missing or spoilt."""
    truncated_at: float | None = None
    """Where the pictures end, if the file promised more."""

    def __bool__(self) -> bool:
        return bool(self.spans) or self.truncated_at is not None

    def add(self, span: Span) -> None:
        """Note a stretch, joining it to the last one if they are under a second apart."""
        while self.spans and self.spans[-1].padded(1.0).overlap(span):
            last = self.spans.pop()
            span = Span(min(last.start, span.start), max(last.end, span.end))
        self.spans.append(span)

    def extend(self, later: "Damage") -> None:
        """Add what was found in a later stretch of the same video."""
        for span in later.spans:
            self.add(span)
        self.truncated_at = later.truncated_at or self.truncated_at

    def describe(self) -> str | None:
        """The damage in words that follow the file's name; None if there is none."""
        parts = []
        if self.spans:
            places = ", ".join(f"{s.start:.1f} to {s.end:.1f} s" for s in self.spans[:_SPANS_NAMED])
            more = len(self.spans) - _SPANS_NAMED
            parts.append(f"is damaged at {places}" + (f" and {more} more" if more > 0 else ""))
        if self.truncated_at is not None:
            parts.append(f"is truncated: only the first {self.truncated_at:.1f} s decode")
        return ", and ".join(parts) or None
