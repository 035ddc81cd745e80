from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from signloom.cli.common import (
    BUILDING,
    TERMINAL,
    BoxOption,
    CorpusOption,
    DictionaryOption,
    JsonOption,
    PrecisionOption,
    SignLanguageOption,
    TextLanguageOption,
    WorkersOption,
    counts_of,
    print_json,
    say,
    say_some,
)
from signloom.core.errors import UsageError

if TYPE_CHECKING:
    from signloom.api.build import BuildSummary

app = typer.Typer()
_MOST_LISTED = 50


@app.command(rich_help_panel=BUILDING)
def build(
    corpus: CorpusOption,
    sources: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="SOURCE",
            help="Folders, videos or keypoint files; by default those of earlier builds.",
        ),
    ] = None,
    sign_language: SignLanguageOption = None,
    text_language: TextLanguageOption = None,
    dictionary: DictionaryOption = None,
    labels: Annotated[
        Literal["auto", "title", "captions", "ocr", "none"] | None,
        typer.Option(help="Where clips get their labels; by default auto."),
    ] = None,
    synonyms: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Words that share a class.")
    ] = None,
    people: Annotated[
        str | None,
        typer.Option(metavar="N", help="How many sign at once; by default auto, all who sign."),
    ] = None,
    tracker: Annotated[
        str | None, typer.Option(metavar="NAME", help="What makes keypoints; by default builtin.")
    ] = None,
    track_again: Annotated[
        bool, typer.Option("--track-again", help="Track the videos again, even unchanged ones.")
    ] = False,
    box: BoxOption = None,
    openpose_rate: Annotated[
        float | None,
        typer.Option(metavar="FPS", help="Of keypoints that record none; by default 25."),
    ] = None,
    encoder: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="A trained sign encoder, or an I3D.")
    ] = None,
    features: Annotated[
        bool | None,
        typer.Option(
            "--features/--no-features",
            help="Without features no sign encoder is used, such as the non-commercial built-in"
            " one, and there is no spotting, glossing or search by example.",
        ),
    ] = None,
    mouthing: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="Also spot with a mouthing model.")
    ] = None,
    attention: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="Also spot with an attention model.")
    ] = None,
    precision: PrecisionOption = None,
    workers: WorkersOption = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Ray cluster.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Turn videos into a corpus, or bring one up to date.

    Subtitles are found beside each video or inside it. The corpus remembers its settings.
    Languages, --labels, --people and --box hold for the sources that they are given with.
    """
    from signloom.api.build import build

    summary = build(
        sources or [],
        corpus,
        sign_language=sign_language,
        text_language=text_language,
        dictionary=dictionary,
        labels=labels,
        synonyms=synonyms,
        people=_people(people),
        tracker=tracker,
        track_again=track_again,
        region=box,
        openpose_rate=openpose_rate,
        encoder=encoder,
        features=features,
        mouthing=mouthing,
        attention=attention,
        precision=precision,
        workers=workers,
        ray=ray,
        reporter=TERMINAL,
    )
    _show(summary, as_json)


@app.command(rich_help_panel=BUILDING)
def demo(
    corpus: CorpusOption = Path("demo-corpus"),
    videos: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Your own videos, in place of the sample.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Draw a small synthetic sample and build a corpus of it."""
    import shlex

    from signloom.api.demo import demo

    _show(demo(corpus, videos=videos, reporter=TERMINAL), as_json)
    where = f"--corpus {shlex.quote(str(corpus))}"
    say("\nTry next:")
    for command in (
        "stats",
        "search WORD" if videos else "search garden",
        "serve",
        "export elan --out eaf",
    ):
        say(f"  signloom {command} {where}")


def _people(typed: str | None) -> int | Literal["auto"] | None:
    if typed is None:
        return None
    if typed.isdecimal():
        return int(typed)
    if typed.lower() != "auto":
        raise UsageError(f"--people takes a number or auto, not {typed!r}.")
    return "auto"


def _show(summary: "BuildSummary", as_json: bool) -> None:
    if as_json:
        print_json(summary)
    for title, lines in (
        ("Skipped", [f"{problem.file}: {problem.cause}" for problem in summary.skipped]),
        ("Problems", [f"{problem.file}: {problem.cause}" for problem in summary.problems]),
        ("Missing, but kept in the corpus", list(map(str, summary.missing))),
    ):
        say_some(title, lines, "`signloom check`", _MOST_LISTED)
    if not summary.counts["videos"]:
        say("Error: no usable video, .pose file or OpenPose folder was found.")
        raise typer.Exit(1)
    say(f"{summary.corpus} holds {counts_of(summary.counts)} ({summary.tracked:,} tracked now).")
