from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import (
    FILES,
    TERMINAL,
    BoxOption,
    JsonOption,
    WorkersOption,
    print_json,
    say,
)

app = typer.Typer()


@app.command(rich_help_panel=FILES)
def blur(
    video: Annotated[Path, typer.Argument(metavar="VIDEO", help="It is only read.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The MP4 file to write.")],
    crop: Annotated[bool, typer.Option("--crop", help="Cut the picture to the signers.")] = False,
    size: Annotated[
        int | None,
        typer.Option(metavar="PIXELS", help="Crop to a square of this size; BOBSL's is 444."),
    ] = None,
    box: BoxOption = None,
    people: Annotated[
        int | None, typer.Option(help="How many signers stay sharp; by default, all who sign.")
    ] = None,
    sound: Annotated[bool, typer.Option("--sound", help="Keep the sound.")] = False,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Copy a video with every face blurred but the signers'."""
    from signloom.api.blur import blur

    result = blur(
        video,
        out,
        crop=crop,
        size=size,
        region=box,
        people=people,
        sound=sound,
        workers=workers,
        reporter=TERMINAL,
    )
    if as_json:
        print_json(result)
    sharp = "1 person" if result.people == 1 else f"{result.people} people"
    say(f"{result.out}: {result.frames} frames, {sharp} left sharp")
