"""`sentences` and `sync`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import (
    FILES,
    TERMINAL,
    JsonOption,
    TextLanguageOption,
    counted,
    print_json,
    say,
)

app = typer.Typer()

_Out = Annotated[
    Path, typer.Option("--out", metavar="FILE", help="The .vtt or .srt file to write.")
]


@app.command(rich_help_panel=FILES)
def sentences(
    subtitles: Annotated[
        Path, typer.Argument(metavar="SUBS", help="SRT, WebVTT, ASS, TTML, or a video with them.")
    ],
    out: _Out,
    text_language: TextLanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Regroup subtitles into one cue per sentence, by their text alone."""
    from signloom.api import subtitles as api

    found = api.sentences(subtitles, out, text_language=text_language)
    say(
        f"Wrote {counted(len(found), 'sentences')} to {out}"
        + ("" if found else "; no cue holds speech")
    )
    if as_json:
        print_json(found)


@app.command(rich_help_panel=FILES)
def sync(
    video: Annotated[Path, typer.Argument(metavar="VIDEO", help="A video with English speech.")],
    subtitles: Annotated[Path, typer.Argument(metavar="SUBS", help="Its subtitles.")],
    out: _Out,
    text_language: TextLanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Move subtitles to the speech in the sound track, not to the signing.

    Those that are right stay as they are. `align` then moves them to the signing.
    """
    # Its matrices are so small that more threads would mostly wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from signloom.api import subtitles as api

    synced = api.sync(video, subtitles, out, text_language=text_language, reporter=TERMINAL)
    if synced.matched:
        heard = sum(share > 0 for share in synced.confidence)
        say(f"Heard {heard} of {len(synced.cues)} cues in the speech; wrote {out}")
    else:
        say(f"The speech does not match this text, or is not English; {out} keeps the same times")
    if as_json:
        print_json(
            [
                {"start": cue.start, "end": cue.end, "text": cue.text, "confidence": share}
                for cue, share in zip(synced.cues, synced.confidence, strict=True)
            ]
        )
