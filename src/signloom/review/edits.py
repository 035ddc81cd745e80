"""What all edits share: their author, their limits, and conflicts."""

import unicodedata
from dataclasses import dataclass, field
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from signloom.core.time import Span
from signloom.corpus.queries.verdicts import last_author
from signloom.corpus.store.database import Store

Record = TypeVar("Record")


def _tidy(text: object) -> object:
    """The same words typed on any keyboard give the same text."""
    return " ".join(unicodedata.normalize("NFC", text).split()) if isinstance(text, str) else text


def _ordered(times: tuple[float, float]) -> Span:
    if times[1] <= times[0]:
        raise ValueError("a span must end after it starts")
    return Span(*times)


Id = Annotated[int, Field(ge=0, lt=2**63)]
Seconds = Annotated[float, Field(ge=0, le=1e6)]
Times = Annotated[tuple[Seconds, Seconds], AfterValidator(_ordered)]
Name = Annotated[str, Field(min_length=1, max_length=200), BeforeValidator(_tidy)]
Text = Annotated[str, Field(min_length=1, max_length=10_000), BeforeValidator(_tidy)]
Comment = Annotated[str, Field(max_length=10_000)]


class Request(BaseModel):
    """A misspelt key is an error, and not an edit that silently does nothing."""

    # With a limit, text is also checked to be valid Unicode.
    model_config = ConfigDict(extra="forbid", str_max_length=100_000)


class Authored(Request):
    author: Name


@dataclass(frozen=True)
class Conflict(Generic[Record]):
    """An edit that was not made, because its record is no longer what the author saw."""

    index: int
    """Which of the request's edits."""
    message: str
    current: Record | None
    """Send the edit again with this as `seen` to overrule; None if the record is gone."""


@dataclass(frozen=True)
class Saved(Generic[Record]):
    decisions: list[int] = field(default_factory=list)
    """Send these to `undo` to take the edit back."""
    records: list[Record] = field(default_factory=list)
    conflicts: list[Conflict[Record]] = field(default_factory=list)


def changed_by(store: Store, video_id: int | None, subject: str, row_id: int, what: str) -> str:
    return f"{last_author(store, video_id, subject, row_id) or 'A build'} has changed {what}."


def gone(store: Store, video_id: int, subject: str, row_id: int, what: str) -> str:
    return f"{last_author(store, video_id, subject, row_id) or 'A build'} has deleted {what}."
