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
    WorkersOption,
    print_json,
    print_table,
    say,
)

app = typer.Typer()


@app.command(rich_help_panel=USING)
def search(
    corpus: CorpusOption,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="TEXT", help="A word, a phrase or a sequence of glosses."),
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
    table: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Also write the results as a table.")
    ] = None,
    elan: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write the results as ELAN files.")
    ] = None,
    clips: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write a video of each result.")
    ] = None,
    overwrite: OverwriteOption = False,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find words or glosses, or the places where the sign in a clip is signed."""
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
        table=table,
        elan=elan,
        clips=clips,
        overwrite=overwrite,
        workers=workers,
        reporter=TERMINAL,
    )
    if as_json:
        print_json(hits)
    elif hits:
        has_context = any(hit.before or hit.after for hit in hits)
        texts = ("before", "text", "after") if has_context else ("text",)
        rows = [
            (
                *(hit.video, f"{hit.start:.2f}", f"{hit.end:.2f}", f"{hit.score:.2f}", hit.kind),
                *(getattr(hit, name) for name in texts),
            )
            for hit in hits
        ]
        print_table(("video", "start", "end", "score", "kind", *texts), rows)
    if not hits:
        say("Nothing was found.")
    elif len(hits) == limit:
        say(f"These are the first {limit}; --limit gives more.")
