"""`import` and `download`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from signloom.cli.common import (
    BUILDING,
    TERMINAL,
    CorpusOption,
    JsonOption,
    SignLanguageOption,
    counts_of,
    print_json,
    say,
    say_some,
)
from signloom.core.errors import UsageError
from signloom.datasets.registry import DATASETS

if TYPE_CHECKING:
    from signloom.datasets.records import ImportCounts

app = typer.Typer()


_LAYOUTS = "\b\nDATASET is one of:\n" + "\n".join(
    f"  {name:<13}{entry.summary}" for name, entry in DATASETS.registered.items()
)


def _repeatable(flag: str, metavar: str, text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=f"{text} May be repeated.")


@app.command("import", rich_help_panel=BUILDING, epilog=_LAYOUTS)
def import_(
    dataset: Annotated[str, typer.Argument(help=f"Its layout: {', '.join(DATASETS.registered)}.")],
    path: Annotated[Path, typer.Argument(help="Its file, archive or folder.")],
    corpus: CorpusOption,
    videos: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where its videos are.")
    ] = None,
    sign_language: SignLanguageOption = None,
    columns: Annotated[
        list[str] | None,
        _repeatable(
            "--column", "NAME=HEADING", "Tables: the column to read as NAME; no HEADING for none."
        ),
    ] = None,
    subset: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="msasl, wlasl: only the first N classes.")
    ] = None,
    parts: Annotated[
        list[Path] | None, _repeatable("--part", "PATH", "bobsl: a part that lies elsewhere.")
    ] = None,
    tiers: Annotated[
        list[str] | None, _repeatable("--tier", "NAME", "elan: a tier to read; * is any text.")
    ] = None,
    signs: Annotated[
        list[str] | None, _repeatable("--signs", "NAME", "elan: a tier to read as signs.")
    ] = None,
    sentences: Annotated[
        list[str] | None, _repeatable("--sentences", "NAME", "elan: a tier to read as sentences.")
    ] = None,
    participants: Annotated[
        list[str] | None,
        _repeatable(
            "--participant", "NAME=PLACE", "elan: left, right or the video to see them in."
        ),
    ] = None,
    author: Annotated[
        str | None, typer.Option(metavar="NAME", help="elan: who changed an exported file.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Add a data set with its own labels, signers and split."""
    from signloom.api.importing import import_dataset

    if any("=" not in pair for pair in participants or ()):
        raise UsageError("Write --participant as NAME=left, NAME=right or NAME=VIDEO.")
    if any("=" not in pair for pair in columns or ()):
        raise UsageError("Write --column as NAME=HEADING, such as signer=Person.")
    tally = import_dataset(
        dataset.lower(),
        path,
        corpus,
        videos=videos,
        sign_language=sign_language,
        columns=dict(pair.split("=", 1) for pair in columns or ()),
        subset=subset,
        parts=parts or (),
        tiers=tiers or (),
        sign_tiers=signs or (),
        sentence_tiers=sentences or (),
        participants=dict(pair.rsplit("=", 1) for pair in participants or ()),
        author=author,
        reporter=TERMINAL,
    )
    say_some("Could not be read in full", tally.problems)
    _summarise(tally)
    if as_json:
        print_json({**asdict(tally), "coverage": round(tally.coverage, 2)})


def _summarise(tally: "ImportCounts") -> None:
    if tally.returned:
        say(f"Changes to exported files that became decisions: {tally.decisions:,}.")
    if tally.removed:
        say(f"Tracks left out because they were removed from this corpus: {tally.removed:,}.")
    if imported := counts_of(asdict(tally)):
        say(f"Imported {imported}.")
    if tally.flagged:
        say(f"Flagged, and so left out of training: {tally.flagged:,}. `signloom check` says why.")
    if tally.videos:
        found = f"{tally.videos_found:,} of {tally.videos:,} videos are here"
        say(f"Coverage: {found}, with {tally.coverage:.1f}% of the records ({tally.with_video:,}).")
    if tally.videos_found < tally.videos:
        say("Name the others' folder with --videos, or fetch them with `signloom download`.")


@app.command(rich_help_panel=BUILDING)
def download(
    corpus: CorpusOption,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="By default inside the corpus.")
    ] = None,
    limit: Annotated[int | None, typer.Option(metavar="N", help="Try only so many.")] = None,
    pause: Annotated[
        float, typer.Option(metavar="SECONDS", help="Between requests to a site; x5 for YouTube.")
    ] = 1.0,
    height: Annotated[int, typer.Option(metavar="LINES", help="The preferred picture.")] = 720,
    retry: Annotated[bool, typer.Option("--retry", help="Also try what failed for good.")] = False,
    cookies: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A cookies.txt to send; it is not changed.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Fetch the videos that imported records name. Run it again to carry on."""
    from signloom.api import downloading

    result = downloading.download(
        corpus,
        out=out,
        limit=limit,
        pause=pause,
        height=height,
        retry=retry,
        cookies=cookies,
        reporter=TERMINAL,
    )
    for permanent, verb in ((True, "are gone for good"), (False, "failed for now")):
        failed = [one for one in result.failures if one.permanent == permanent]
        say_some(f"Videos that {verb}", [f"{one.video} ({one.url}): {one.cause}" for one in failed])
    say(f"Fetched {result.downloaded:,}; {result.videos_found:,} of {result.videos:,} are here.")
    if result.waiting:
        say(f"Run this again later for {result.waiting:,} more.")
    if as_json:
        print_json(result)
