"""What `evaluate` asks of an evaluator."""

from dataclasses import dataclass
from pathlib import Path

from signloom.core.errors import UsageError
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import PARTS, Part


@dataclass(frozen=True, kw_only=True)
class EvaluationRequest:
    """Which part of which split a model is to be scored on, and with what words."""

    split: str | None = None
    part: Part = "test"
    report: Path | None = None
    """A folder for the details."""
    vocabulary: Path | None = None
    restrict: bool = False
    reporter: Reporter = SILENT

    def __post_init__(self) -> None:
        if self.part not in PARTS:
            raise UsageError(f"The part must be one of {', '.join(PARTS)}, not {self.part!r}.")
