"""`stats`."""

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
    names: Annotated[
        bool, typer.Option("--names", help="In the report, give signers the names that you gave.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Count what a corpus holds, in all and by split."""
    from signloom.api import statistics

    options: dict[str, Any] = {"split": split, "report": report, "names": names}
    if as_json:
        print_json(statistics.stats(corpus, tables=bool(tables), **options))
    else:
        found = statistics.stats_as_text(corpus, tables=tables is not False, **options)
        for title, (header, *rows) in found.items():
            print_table((title, *header[1:]), rows)
            typer.echo()
    if report:
        say(f"Wrote {report}.")
