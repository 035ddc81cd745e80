"""Showing scores to a person."""

from collections.abc import Mapping
from typing import Any

from signloom.cli.common import print_table


def show_scores(result: Mapping[str, Any]) -> None:
    """One row for each plain value, with its interval if it has one. Lists are for `--json`."""
    intervals = result.get("intervals", {})
    rows = [
        (
            name,
            _text(value),
            "{:.1f} to {:.1f}".format(*intervals[name]) if name in intervals else "",
        )
        for name, value in result.items()
        if not isinstance(value, dict | list | tuple)
    ]
    print_table(("", "value", "95% interval" if intervals else ""), rows)


def _text(value: object) -> object:
    if value is None:
        return "unknown"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.2f}" if isinstance(value, float) else value
