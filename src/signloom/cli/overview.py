"""The list of commands in `signloom --help`."""

from typing import Any

from typer.core import TyperGroup

from signloom.cli.common import BUILDING, FILES, MODELS, USING


class CommandsByPurpose(TyperGroup):
    """Typer groups commands only through Rich, which is slow to import."""

    def format_commands(self, _: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for purpose in (BUILDING, USING, FILES, MODELS):
            rows = [
                (name.ljust(width), command.get_short_help_str(limit=200))
                for name, command in sorted(self.commands.items())
                if getattr(command, "rich_help_panel", None) == purpose
            ]
            with formatter.section(purpose):
                formatter.write_dl(rows)
