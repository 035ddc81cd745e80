"""`synonyms`."""

from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import BUILDING, TERMINAL, CorpusOption, JsonOption, print_json, say

app = typer.Typer()


@app.command(rich_help_panel=BUILDING)
def synonyms(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Lines such as `father, dad`, or MS-ASL's file.")
    ],
    corpus: CorpusOption,
    as_json: JsonOption = False,
) -> None:
    """Merge mined labels that share a sign."""
    from signloom.api.synonyms import synonyms

    done = synonyms(file, corpus, reporter=TERMINAL)
    if as_json:
        print_json(done)
    else:
        say("Read {classes} classes. Labels: {labels_before} before, {labels} now.".format(**done))
