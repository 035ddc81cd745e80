"""Notes for the user from code that has no `Reporter` at hand, such as the readers of files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

_listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


def note(message: str) -> None:
    """Tell the user something. Outside `notes_to`, it is a warning of the logger `signloom`."""
    if listener := _listener.get():
        listener(message)
    else:
        import logging

        logging.getLogger("signloom").warning(message)


@contextmanager
def notes_to(listener: Callable[[str], None]) -> Iterator[None]:
    """Within the block, pass each note to a function: once, however often a file is read."""
    token = _listener.set(cache(listener))
    try:
        yield
    finally:
        _listener.reset(token)
