"""Letting a malformed record cost nothing but itself."""

from dataclasses import dataclass
from pathlib import Path

from signloom.core.errors import InputError


@dataclass(slots=True)
class collect_errors:
    """A `with` block that adds its `InputError` or `ValueError` to `problems`, and goes on."""

    problems: list[InputError]
    path: Path
    position: str = ""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, InputError):
            self.problems.append(error)
        elif isinstance(error, ValueError):
            cause = f"{self.position}: {error}" if self.position else str(error)
            self.problems.append(InputError(self.path, cause))
        return isinstance(error, InputError | ValueError)
