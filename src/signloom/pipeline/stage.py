"""What a stage of a build is: a module whose `plan` lists jobs."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store import Store
from signloom.pipeline.settings import BuildSettings

Result = TypeVar("Result")


@dataclass(frozen=True)
class Build:
    """What the driver process has at hand."""

    store: Store
    settings: BuildSettings
    reporter: Reporter = SILENT


@dataclass(frozen=True)
class Job(Generic[Result]):
    """One stage's work on one video, or on `WHOLE_CORPUS`.

    It runs only if `inputs` differ from last time. Planning happens on every build, so all that
    is slow, imports included, belongs in the two functions.
    """

    video_id: int
    inputs: object
    """Plain values that change whenever the result would: hashes, settings, a version."""
    prepare: Callable[[], Callable[[], Result]]
    """Reads the store, and gives the work itself as a picklable function that needs no store."""
    save: Callable[[Result], Any]
    """Runs on the driver, in a transaction. What it returns is kept as the stage's result."""


class Stage(Protocol):
    NAME: str
    TITLE: str

    def plan(self, build: Build) -> Iterable[Job[Any]]: ...


def fingerprint(inputs: object) -> str:
    text = json.dumps(inputs, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]
