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
def track(
    videos: Annotated[list[Path], typer.Argument(metavar="VIDEO", help="Videos or folders.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write <stem>.pose.")],
    box: BoxOption = None,
    people: Annotated[
        int | None, typer.Option(help="How many sign at once; by default, all who sign.")
    ] = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write the signers' body, face and hand points as .pose files."""
    from signloom.api.track import track

    results = track(videos, out, region=box, people=people, workers=workers, reporter=TERMINAL)
    if as_json:
        print_json(results)
    for result in results:
        if result.error:
            say(f"Skipped {result.video}: {result.error}")
        else:
            left, right = result.left_hand / result.frames, result.right_hand / result.frames
            found = f"left hand in {left:.0%}, right in {right:.0%}"
            several = f" of {result.people} signers; the main one's" if result.people > 1 else ","
            say(f"{result.pose}: {result.frames} frames{several} {found}")
    if any(result.error for result in results):
        raise typer.Exit(1)
