"""`align` and `translate`."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

from signloom.cli.common import (
    FILES,
    TERMINAL,
    DictionaryOption,
    JsonOption,
    KnownCorpusOption,
    SignLanguageOption,
    TextLanguageOption,
    VideoArgument,
    WorkersOption,
    counted,
    need_output,
    print_json,
    printable,
    say,
)
from signloom.core.time import USUAL_LAG

app = typer.Typer()

_DOUBTFUL = 0.5
"""A cue with less confidence is more likely wrong than right."""
FeaturesOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="For a model of I3D features: .npy or .mat.")
]


@app.command(rich_help_panel=FILES)
def align(
    video: VideoArgument,
    subtitles: Annotated[Path, typer.Argument(metavar="SUBS", help="Its subtitles.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The .vtt or .srt file to write.")
    ] = None,
    method: Annotated[
        Literal["motion", "sat", "shifted", "spoken"] | None,
        typer.Option(help="By default motion, which needs no model."),
    ] = None,
    model: Annotated[
        Path | None, typer.Option(metavar="PATH", help="From `train sat`, or SAT's checkpoint.")
    ] = None,
    features: FeaturesOption = None,
    fixed: Annotated[
        Path | None, typer.Option(metavar="SUBS", help="Those cues that a person has timed.")
    ] = None,
    lag: Annotated[float, typer.Option(help="Seconds, for shifted and sat.")] = USUAL_LAG,
    sign_language: SignLanguageOption = None,
    dictionary: DictionaryOption = None,
    text_language: TextLanguageOption = None,
    corpus: KnownCorpusOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Move subtitles to the signing, which follows the speech.

    Subtitles that do not fit the speech need `sync` first, and fragments need `sentences`. A video
    without subtitles is cut by `segment`. --json also gives each cue's confidence.
    """
    from signloom.api import alignment

    need_output(out, as_json)
    cues = alignment.align(
        video,
        subtitles,
        out,
        method=method,
        model=model,
        features=features,
        fixed=fixed,
        lag=lag,
        sign_language=sign_language,
        dictionary=dictionary,
        text_language=text_language,
        corpus=corpus,
        workers=workers,
        reporter=TERMINAL,
    )
    if as_json:
        print_json(cues)
    sure = [cue.confidence for cue in cues if cue.signed and cue.confidence is not None]
    unsigned, doubtful = sum(not c.signed for c in cues), sum(c < _DOUBTFUL for c in sure)
    doubts = f": {doubtful} doubtful, {unsigned} with no signing found" if sure or unsigned else ""
    say(f"{counted(len(cues), 'cues')}{doubts}.")
    for person, count in sorted(Counter(cue.person for cue in cues if cue.person).items()):
        say(f"Person {person}, counted from the left, signs {count} of them.")


@app.command(rich_help_panel=FILES)
def translate(
    video: VideoArgument,
    model: Annotated[Path, typer.Option(metavar="DIR", help="From `train translator`.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Subtitles (.vtt) or text (.txt).")
    ] = None,
    beams: Annotated[int, typer.Option(help="1 is greedy search.")] = 4,
    times: Annotated[
        Path | None, typer.Option(metavar="SUBS", help="Cut at these cues, not at pauses.")
    ] = None,
    features: FeaturesOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Translate signing into text: a research baseline, and no substitute for an interpreter."""
    from signloom.api import translation

    cues = translation.translate(
        video,
        model,
        out,
        beams=beams,
        times=times,
        features=features,
        workers=workers,
        reporter=TERMINAL,
    )
    if as_json:
        print_json(cues)
    elif out is None:
        for cue in cues:
            typer.echo(printable(cue.text))
