"""`split` and `subset`."""

from typing import Annotated

import typer

from signloom.cli.common import (
    BUILDING,
    TERMINAL,
    CorpusOption,
    JsonOption,
    SplitOption,
    print_json,
    print_table,
)

app = typer.Typer()


@app.command(rich_help_panel=BUILDING)
def split(
    corpus: CorpusOption,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="By default `signers`.")
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Deal all signers again, not only the new ones.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Divide the signers into train, val and test."""
    from signloom.api import splits
    from signloom.core.records import PARTS

    made = splits.split(corpus, name=name, fresh=fresh, reporter=TERMINAL)
    if as_json:
        print_json(made)
    else:
        rows = [(part, *made[part].values()) for part in PARTS]
        print_table((made["name"], *made["train"]), rows)


@app.command(rich_help_panel=BUILDING)
def subset(
    corpus: CorpusOption,
    tops: Annotated[
        list[int] | None, typer.Argument(metavar="N", help="By default 100 200 500 1000.")
    ] = None,
    split: SplitOption = None,
    as_json: JsonOption = False,
) -> None:
    """Name the clips of the N most frequent labels, for use with --split."""
    from signloom.api import splits

    made = splits.subset(corpus, tops or splits.PAPER_SUBSETS, split=split)
    if as_json:
        print_json(made)
    else:
        print_table(list(made[0]), [list(row.values()) for row in made])
