"""The `export` command."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperCommand

from signloom.cli.common import (
    TERMINAL,
    USING,
    CorpusOption,
    JsonOption,
    WorkersOption,
    counted,
    print_json,
    say,
    say_some,
)
from signloom.exports.registry import EXPORTS

app = typer.Typer()


class ExportCommand(TyperCommand):
    """Ends the help with every format, including those that other packages add."""

    def format_epilog(self, _: Any, formatter: Any) -> None:
        with formatter.section("Formats"):
            formatter.write_dl([(name, one.summary) for name, one in EXPORTS.available().items()])


@app.command(cls=ExportCommand, rich_help_panel=USING)
def export(
    format: Annotated[str, typer.Argument(help=f"One of {', '.join(EXPORTS.registered)}.")],
    corpus: CorpusOption,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write to.")],
    split: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Which split, or none; by default the imported one."),
    ] = None,
    timing: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Such as subtitle or aligned; by default the most trusted."
        ),
    ] = None,
    records: Annotated[
        Literal["clips", "spottings", "sentences"] | None,
        typer.Option(help="clips, site, msasl: what to take; by default the clips."),
    ] = None,
    videos: Annotated[bool, typer.Option(help="msasl, bobsl: write videos and features.")] = True,
    blur: Annotated[bool, typer.Option(help="Blur bystanders.")] = True,
    crop: Annotated[bool, typer.Option(help="clips, site, bobsl: crop to the signer.")] = True,
    sound: Annotated[bool, typer.Option("--sound", help="Keep the sound.")] = False,
    size: Annotated[
        int | None,
        typer.Option(metavar="PIXELS", help="clips, site, bobsl: a square of this side."),
    ] = None,
    skeleton: Annotated[
        bool, typer.Option("--skeleton", help="Draw the signers from keypoints, with no pixels.")
    ] = False,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="site: its heading.")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace edited or foreign files; never a source.")
    ] = False,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write a corpus as tables, subtitles, clips, a web site, ELAN files or a data set."""
    from signloom.api import exporting

    result = exporting.export(
        format.lower(),
        corpus,
        out,
        split=split,
        timing=timing,
        records=records,
        videos=videos,
        blur=blur,
        crop=crop,
        sound=sound,
        size=size,
        skeleton=skeleton,
        title=title,
        overwrite=overwrite,
        workers=workers,
        reporter=TERMINAL,
    )
    say_some("Could not be written in full", result.problems)
    say(
        f"Wrote {counted(len(result.files), 'files')} to {out}."
        if result.files
        else "There was nothing to write."
    )
    if as_json:
        print_json(result)
    if result.problems:
        raise typer.Exit(1)
