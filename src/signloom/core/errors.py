"""Failures that signloom can explain to its user."""

from importlib.util import find_spec
from os import PathLike, fspath


class SignloomError(Exception):
    """A failure whose message tells the user what is wrong and, where it can, what to do."""


class InputError(SignloomError):
    """A file that cannot be used, with the cause and, if known, the line."""

    def __init__(self, path: str | PathLike[str], cause: str, line: int | None = None) -> None:
        # All arguments go to the base class so that the error can cross to another process.
        super().__init__(path, cause, line)
        self.path = fspath(path)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}, line {self.line}"
        return f"{place}: {self.cause}"


class UsageError(SignloomError):
    """Options that are missing, out of range or at odds with each other."""


class ModelUnavailableError(SignloomError):
    """A model that is not in the cache and could not be fetched."""


def require_extra(extra: str, *modules: str) -> None:
    """Stop with the install command unless the modules of an optional extra are present."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        from signloom.core.installation import command_to_add

        raise SignloomError(f"This needs {', '.join(missing)}. Run: {command_to_add(extra)}")
