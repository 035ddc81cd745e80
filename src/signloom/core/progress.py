"""Progress bars and notes from a long job to whoever started it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

_SHOWN_OF_A_KIND = 10
_KINDS_KEPT = 200
_SHARED_WORDS = 0.6


class Reporter:
    """Receives a job's notes and progress. This base class shows nothing.

    The command line and the web app each have a subclass that does.
    """

    def note(self, message: str) -> None:
        """Tell the user something that they should know, as plain text."""

    def log(self, line: str) -> None:
        """Show one of a series of results, such as an epoch's scores. None is ever held back."""
        self.note(line)

    @contextmanager
    def task(self, title: str, total: float) -> Iterator[Callable[[float], None]]:  # noqa: ARG002
        """Start a progress bar, and give the function to call with each amount of work done."""
        yield lambda _: None


SILENT = Reporter()


@dataclass
class _NoteKind:
    """Notes that differ only in a few words, such as a file's name."""

    words: set[str]
    shown: list[str]
    held_back: int = 0

    def fits(self, words: set[str]) -> bool:
        return len(words & self.words) >= _SHARED_WORDS * (len(words) + len(self.words)) / 2


class CountingReporter(Reporter, ABC):
    """A reporter that shows the first few notes that are worded alike, and counts the rest."""

    def __init__(self) -> None:
        self._kinds: list[_NoteKind] = []

    @abstractmethod
    def show(self, line: str) -> None:
        """Put a line before the user."""

    def note(self, message: str) -> None:
        words = set(message.split())
        kind = next((kind for kind in self._kinds if kind.fits(words)), None)
        if kind is None:
            kind = _NoteKind(words, [])
            if len(self._kinds) < _KINDS_KEPT:
                self._kinds.append(kind)
        if message in kind.shown or len(kind.shown) == _SHOWN_OF_A_KIND:
            kind.held_back += 1
        else:
            kind.shown.append(message)
            self.show(message)

    def log(self, line: str) -> None:
        self.show(line)

    def finish(self) -> None:
        """Say how many notes were not shown, and start afresh."""
        for kind in self._kinds:
            if kind.held_back:
                self.show(f"And {kind.held_back:,} more like this: {kind.shown[-1]}")
        self._kinds.clear()
