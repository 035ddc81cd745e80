"""`segment` and `gloss`."""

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
    need_output,
    print_json,
    printable,
    say,
)

app = typer.Typer()


@app.command(rich_help_panel=FILES)
def segment(
    video: VideoArgument,
    corpus: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Cut as this corpus's people cut.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE.eaf", help="A new ELAN file.")] = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Cut signing into sentences and signs for ELAN, with no subtitles.

    To find when existing subtitles are signed, use `align`.
    """
    from signloom.api import segmenting

    need_output(out, as_json)
    tiers = segmenting.segment(video, out, corpus=corpus, workers=workers, reporter=TERMINAL)
    if as_json:
        print_json({name: [span._asdict() for span in spans] for name, spans in tiers.items()})
    counts = " and ".join(counted(len(tiers[name]), name) for name in ("sentences", "signs"))
    people = len(tiers) // 2 - 1
    say(f"{counts}, by {people} people, who each have their own tiers." if people else f"{counts}.")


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
            who = f"person {sign.person}  " if sign.person else ""
            typer.echo(printable(f"{sign.start:8.2f} {sign.end:8.2f}  {who}{new:4}  {chances}"))
    new_signs = sum(sign.probably_new for sign in signs)
    say(f"{counted(len(signs), 'signs')}, {new_signs:,} of them probably new.")
