"""`search`."""

from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import (
    TERMINAL,
    USING,
    CorpusOption,
    JsonOption,
    OverwriteOption,
    print_json,
    print_table,
    say,
)

app = typer.Typer()


@app.command(rich_help_panel=USING)
def search(
    corpus: CorpusOption,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="TEXT", help="A word or phrase.")
    ] = None,
    video: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A clip or .pose file of one sign.")
    ] = None,
    start: Annotated[float | None, typer.Option(help="Where in --video the sign begins.")] = None,
    end: Annotated[float | None, typer.Option(help="Where it ends.")] = None,
    limit: Annotated[int, typer.Option(metavar="N", help="The most results to give.")] = 50,
    kinds: Annotated[
        list[str] | None,
        typer.Option("--kind", metavar="sentence|clip|spotting", help="Only these; may repeat."),
    ] = None,
    elan: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write the results as ELAN files.")
    ] = None,
    overwrite: OverwriteOption = False,
    as_json: JsonOption = False,
) -> None:
    """Find a word or phrase, or the places where the sign in a clip is signed."""
    from signloom.api import search as api
    from signloom.core.time import Span
    from signloom.pipeline.text_search import KINDS

    is_cut = start is not None or end is not None
    hits = api.search_corpus(
        corpus,
        " ".join(words) if words else None,
        video=video,
        span=Span(start or 0.0, float("inf") if end is None else end) if is_cut else None,
        limit=limit,
        kinds=kinds or KINDS,
        elan=elan,
        overwrite=overwrite,
        reporter=TERMINAL,
    )
    if as_json:
        print_json(hits)
    elif hits:
        rows = [
            (h.video, f"{h.start:.2f}", f"{h.end:.2f}", f"{h.score:.2f}", h.kind, h.text)
            for h in hits
        ]
        print_table(("video", "start", "end", "score", "kind", "text"), rows)
    if not hits:
        say("Nothing was found.")
    elif len(hits) == limit:
        say(f"These are the first {limit}; --limit gives more.")
