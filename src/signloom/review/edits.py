"""What all edits share: their author, id and limits, their answer, and conflicts."""

import unicodedata
from dataclasses import dataclass, field
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from signloom.core.time import Span
from signloom.corpus.queries.verdicts import last_author
from signloom.corpus.store.database import Store

Record = TypeVar("Record")


def _tidy(text: object) -> object:
    """Normalise text, so that the same words typed on any keyboard are equal."""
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
RequestId = Annotated[str, Field(min_length=1, max_length=100)]


class Request(BaseModel):
    """The body of a request. A misspelt key is an error, and not silently ignored."""

    # With a limit, text is also checked to be valid Unicode.
    model_config = ConfigDict(extra="forbid", str_max_length=100_000)


class Authored(Request):
    """A request from a named reviewer."""

    author: Name


class ActionRequest(Authored):
    """A request that changes the corpus."""

    id: RequestId | None = None
    """Chosen by the sender. A request whose id was seen before is not carried out again."""
    continues: RequestId | None = None
    """The id of the author's last request, if the two are to be undone as one."""


class SeenRecord(BaseModel):
    """A record as the author saw it. The whole record, as the server gave it, will do."""

    id: Id
    made_by: RequestId | None = None
    """With an id of 0: the request that added the record, for a sender with no answer to it yet."""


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
    """The answer to an `ActionRequest`."""

    records: list[Record] = field(default_factory=list)
    """As they are now."""
    conflicts: list[Conflict[Record]] = field(default_factory=list)
    action: int | None = None
    """Its entry in the history; None if it changed nothing."""
    decisions: list[int] = field(default_factory=list)
    repeated: bool = False
    """Whether it was carried out before. Then `records` and `decisions` are not given again."""


def changed_by(store: Store, subject: str, row_id: int, what: str) -> str:
    """The message for a conflict, which names who changed the record last."""
    return f"{last_author(store, subject, row_id) or 'A build'} has changed {what}."


def gone(store: Store, subject: str, row_id: int, what: str) -> str:
    """The message for a conflict with a record that has been deleted."""
    return f"{last_author(store, subject, row_id) or 'A build'} has deleted {what}."
