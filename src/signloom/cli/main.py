"""The `signloom` program: gathers the commands and turns failures into messages."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

import signloom
from signloom.cli import commands
from signloom.cli.common import TERMINAL, say
from signloom.cli.overview import CommandsByPurpose
from signloom.core.errors import SignloomError, UsageError
from signloom.core.notes import notes_to

app = typer.Typer(
    name="signloom",
    cls=CommandsByPurpose,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for module in iter_modules(commands.__path__):
    app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"signloom {signloom.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Turn signed video into a labelled, searchable, signer-independent corpus.

    Start with: signloom build FOLDER --corpus DIR
    """


def main(arguments: list[str] | None = None) -> None:
    # On Windows, a pipe or file would get a code page that cannot hold most scripts.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    # NumPy's and OpenCV's idle threads would otherwise spin on the cores that the work needs.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "12")
    # Searching all of the libraries' objects for cycles would slow every start and exit by 0.1 s.
    atexit.register(gc.freeze)
    gc.set_threshold(50_000)
    try:
        try:
            with notes_to(TERMINAL.note):
                app(arguments, prog_name="signloom")
        finally:
            TERMINAL.finish()
    except SignloomError as error:
        say(f"Error: {error}")
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        say(f"Error: {error.filename}: {error.strerror}" if error.filename else f"Error: {error}")
        sys.exit(1)
