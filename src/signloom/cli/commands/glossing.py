"""`gloss`."""

from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import (
    FILES,
    TERMINAL,
    CorpusOption,
    JsonOption,
    SignLanguageOption,
    VideoArgument,
    WorkersOption,
    counted,
    print_json,
    printable,
    say,
)

app = typer.Typer()


@app.command(rich_help_panel=FILES)
def gloss(
    video: VideoArgument,
    corpus: CorpusOption,
    spans: Annotated[
        Path | None,
        typer.Option(metavar="FILE.csv", help="The signs: start, end and perhaps label."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new table (.csv) or ELAN file.")
    ] = None,
    sign_language: SignLanguageOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Suggest glosses for each sign, as learnt from a corpus's labelled signs."""
    from signloom.api import glossing

    signs = glossing.gloss(
        video,
        corpus,
        out,
        spans=spans,
        sign_language=sign_language,
        workers=workers,
        reporter=TERMINAL,
    )
    if as_json:
        print_json(signs)
    elif out is None:
        for sign in signs:
            chances = "  ".join(f"{one.label} {one.score:.0%}" for one in sign.predictions)
            new = "new?" if sign.probably_new else ""
            typer.echo(printable(f"{sign.start:8.2f} {sign.end:8.2f}  {new:4}  {chances}"))
    new_signs = sum(sign.probably_new for sign in signs)
    say(f"{counted(len(signs), 'signs')}, {new_signs:,} of them probably new.")
