from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import TERMINAL, USING, CorpusOption

app = typer.Typer()


@app.command(rich_help_panel=USING)
def serve(
    corpus: CorpusOption,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8765, or the next free one."),
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 admits other machines.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A further name that the server is reached by."),
    ] = None,
    dictionary: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Examples to show; by default the build's dictionary."),
    ] = None,
    review_only: Annotated[
        bool,
        typer.Option(
            "--review-only", help="Allow decisions, but no building, exporting or removing."
        ),
    ] = False,
    read_only: Annotated[
        bool, typer.Option("--read-only", help="Allow no change at all, as for a class.")
    ] = False,
    sign_out: Annotated[
        bool,
        typer.Option("--sign-out", help="Make tabs that are still open ask for the new address."),
    ] = False,
    browser: Annotated[bool, typer.Option(help="Open the address in a browser.")] = True,
) -> None:
    """Browse, search, verify and correct a corpus in the browser.

    It prints an address that carries a secret token. A new folder becomes an empty corpus.
    """
    from signloom.web.server import serve

    serve(
        corpus,
        port=port,
        host=host,
        allow_hosts=allow_host or (),
        dictionary=dictionary,
        review_only=review_only,
        read_only=read_only,
        sign_out=sign_out,
        open_browser=browser,
        announce=typer.echo,
        reporter=TERMINAL,
    )
