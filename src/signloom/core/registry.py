"""The one way to register a data set, export, recipe, encoder or tracker by name."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Generic, TypeVar

from signloom.core.errors import SignloomError, UsageError

Plugin = TypeVar("Plugin")


@dataclass(frozen=True, slots=True)
class Registration:
    """Where a plug-in is defined, as `module:attribute`, and a sentence about it for `--help`."""

    target: str
    summary: str = ""


class Registry(Generic[Plugin]):
    """The plug-ins of one kind. Each is imported only when it is used, which keeps start-up quick.

    Another package adds one through an entry point in `group`. It cannot replace one of ours.
    """

    def __init__(self, kind: str, group: str) -> None:
        self.kind, self.group = kind, group
        self.registered: dict[str, Registration] = {}

    def register(self, name: str, target: str, summary: str = "") -> None:
        self.registered[name] = Registration(target, summary)

    def available(self) -> dict[str, Registration]:
        """All plug-ins by name: ours, followed by those of installed packages."""
        from importlib.metadata import entry_points

        installed = {
            point.name: Registration(point.value, f"From {point.module}, in another package.")
            for point in entry_points(group=self.group)
            if point.name not in self.registered
        }
        return self.registered | installed

    def find(self, name: str) -> Registration:
        """The registration under a name.

        An unknown name is refused with a list of the known ones.
        """
        if found := self.registered.get(name) or self.available().get(name):
            return found
        known = ", ".join(self.available())
        raise UsageError(f"There is no {self.kind} '{name}'. There are: {known}.")

    def load(self, name: str) -> Plugin:
        """Import the plug-in that is registered under a name."""
        target = self.find(name).target
        try:
            plugin: Plugin = resolve_name(target)
        except (ImportError, AttributeError) as error:
            raise SignloomError(f"The {self.kind} '{name}' cannot be loaded: {error}") from error
        return plugin
