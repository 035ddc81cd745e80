from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import FILES, TERMINAL, BoxOption, JsonOption, print_json, say

app = typer.Typer()


@app.command(rich_help_panel=FILES)
def blur(
    video: Annotated[Path, typer.Argument(metavar="VIDEO", help="It is only read.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The MP4 file to write.")],
    crop: Annotated[bool, typer.Option("--crop", help="Cut the picture to the signer.")] = False,
    size: Annotated[
        int | None,
        typer.Option(metavar="PIXELS", help="Crop to a square of this size; BOBSL's is 444."),
    ] = None,
    box: BoxOption = None,
    people: Annotated[int, typer.Option(min=1, max=8, help="How many signers stay sharp.")] = 1,
    sound: Annotated[bool, typer.Option("--sound", help="Keep the sound.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Copy a video with every face blurred but the signer's."""
    from signloom.api.blur import blur

    result = blur(
        video, out, crop=crop, size=size, region=box, people=people, sound=sound, reporter=TERMINAL
    )
    if as_json:
        print_json(result)
    say(f"{result.out}: {result.frames} frames")
