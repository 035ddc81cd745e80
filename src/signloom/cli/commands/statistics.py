"""`stats`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from signloom.cli.common import (
    USING,
    CorpusOption,
    JsonOption,
    SplitOption,
    print_json,
    print_table,
    say,
)

app = typer.Typer()


@app.command(rich_help_panel=USING)
def stats(
    corpus: CorpusOption,
    split: SplitOption = None,
    tables: Annotated[
        bool | None,
        typer.Option(
            help="The papers' tables, which read every record.", show_default="without --json"
        ),
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", help="Write tables, figures and a data sheet."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Count what a corpus holds, in all and by split."""
    from signloom.api import statistics

    wanted = not as_json if tables is None else tables
    result: Mapping[str, Any] = statistics.stats(corpus, split=split, tables=wanted, report=report)
    if as_json:
        print_json(result)
    else:
        names = list(result["splits"]["train"])
        parts = {part: counts for part, counts in result["splits"].items() if any(counts.values())}
        rows = [
            {"split": p, **{n: c[n] for n in names}} for p, c in {**parts, "total": result}.items()
        ]
        for title, table in {"Records": rows, **result.get("tables", {})}.items():
            _show(title, table)
    if report:
        say(f"Wrote {report}.")


def _show(title: str, rows: list[dict[str, object]]) -> None:
    """With a column for each split, as there are few of those and a terminal is narrow."""
    from signloom.exports.cells import cell_text, heading

    first, *names = rows[0]
    if first == "split":
        lines = [(heading(name), *(cell_text(row[name]) for row in rows)) for name in names]
        print_table((title, *(str(row[first]) for row in rows)), lines)
    else:
        print_table((title, *names), [list(map(cell_text, row.values())) for row in rows])
    typer.echo()
