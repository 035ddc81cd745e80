"""How long jobs tell whoever started them what is going on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Reporter:
    """Says nothing. The command line and the web app each have a subclass that shows it."""

    def note(self, message: str) -> None:
        """Something that the user should know, as plain text."""

    @contextmanager
    def task(self, title: str, total: float) -> Iterator[Callable[[float], None]]:  # noqa: ARG002
        """Give a function to call with each amount of work that gets done."""
        yield lambda _: None


SILENT = Reporter()
