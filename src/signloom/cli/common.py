"""Options and output that commands share. Importing this must stay cheap."""

import dataclasses
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from signloom.core.box import Box
from signloom.core.errors import UsageError
from signloom.core.progress import CountingReporter

BUILDING = "Make a corpus"
USING = "Use a corpus"
FILES = "Work on single files"
MODELS = "Train and score"
MOST_LISTED = 20
_ANY_WIDTH = 100_000

VideoArgument = Annotated[Path, typer.Argument(metavar="VIDEO", help="A video or a keypoint file.")]
CorpusOption = Annotated[Path, typer.Option("--corpus", metavar="DIR", help="The corpus folder.")]
KnownCorpusOption = Annotated[
    Path | None,
    typer.Option("--corpus", metavar="DIR", help="Use what this corpus knows of the video."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
SplitOption = Annotated[
    str | None,
    typer.Option("--split", metavar="NAME", help="Which split; by default the imported one."),
]
WorkersOption = Annotated[
    int | None, typer.Option(min=1, max=1024, help="Processes to use; by default one per core.")
]
SignLanguageOption = Annotated[
    str | None, typer.Option(metavar="CODE", help="ISO 639-3 code, such as ase for ASL.")
]
TextLanguageOption = Annotated[
    str | None, typer.Option(metavar="CODE", help="The subtitles' language, such as en or de.")
]
DictionaryOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Clips named by word, or another corpus.")
]
OverwriteOption = Annotated[
    bool, typer.Option("--overwrite", help="Replace files that someone has changed.")
]
PartOption = Annotated[Literal["train", "val", "test"], typer.Option(help="The part to score.")]
ReportOption = Annotated[Path | None, typer.Option(metavar="DIR", help="Write the details there.")]
PrecisionOption = Annotated[
    float | None, typer.Option(help="The least estimated precision of spottings; by default 0.9.")
]


def _parse_box(text: str) -> Box:
    try:
        box = Box(*map(float, text.split(",")))
    except (TypeError, ValueError):
        box = None
    if box is None or not (0 <= box.x0 < box.x1 <= 1 and 0 <= box.y0 < box.y1 <= 1):
        raise typer.BadParameter("give left,top,right,bottom as fractions, such as 0.7,0.4,1,1")
    return box


# Typer would take a `Box`, being a tuple, for four separate values.
BoxOption = Annotated[
    Any,
    typer.Option(
        "--box",
        parser=_parse_box,
        metavar="L,T,R,B",
        help="Where the signer is, in fractions of the picture; by default they are found.",
    ),
]

# Users' text must not be able to steer the terminal.
_CONTROL_CHARACTERS = dict.fromkeys([*range(9), *range(11, 32), *range(127, 160)], "\ufffd")


def need_output(out: Path | None, as_json: bool) -> None:
    """Refuse to do work whose result would go nowhere."""
    if out is None and not as_json:
        raise UsageError("Name a file with --out, or ask for --json.")


def printable(text: object) -> str:
    return str(text).translate(_CONTROL_CHARACTERS).encode(errors="replace").decode()


def say(message: str) -> None:
    """Tell the user something, on standard error."""
    typer.echo(printable(message), err=True)


def say_some(
    title: str, lines: Sequence[str], rest: str = "--json", most: int = MOST_LISTED
) -> None:
    """The first lines, if there are any. `rest` is what lists the others."""
    for line in listing(title, lines, rest, most):
        say(line)


def listing(title: str, lines: Sequence[str], rest: str, most: int) -> Iterator[str]:
    if lines:
        yield f"{title} ({len(lines):,}):"
    yield from (f"  {line}" for line in lines[:most])
    if len(lines) > most:
        yield f"  and {len(lines) - most:,} more, which {rest} lists"


def counted(count: int, plural: str) -> str:
    return f"{count:,} {plural.removesuffix('s') if count == 1 else plural}"


def counts_of(counts: Mapping[str, Any]) -> str:
    """Such as `1 video, 37 sentences`."""
    names = ("videos", "sentences", "clips", "spottings", "signers", "labels")
    return ", ".join(counted(counts[name], name) for name in names if counts.get(name))


def print_json(value: object) -> None:
    """Print records, paths and plain values as one JSON value on standard output."""
    typer.echo(json.dumps(value, default=_plain, allow_nan=False))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*map(printable, header), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(printable("" if cell is None else cell) for cell in row))
    # In a file or a pipe, a row stays on one line and nothing is cut short.
    width = None if sys.stdout.isatty() else _ANY_WIDTH
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)


def _plain(value: Any) -> object:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return value.tolist() if hasattr(value, "tolist") else str(value)


class TerminalReporter(CountingReporter):
    """Notes and progress bars on standard error."""

    def show(self, line: str) -> None:
        say(line)

    @contextmanager
    def task(self, title: str, total: float) -> Iterator[Callable[[float], None]]:
        if not sys.stderr.isatty():
            yield lambda _: None
            return
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import Progress

        with Progress(
            console=Console(stderr=True),
            transient=True,
            refresh_per_second=2,
            speed_estimate_period=600,
            redirect_stdout=False,
        ) as progress:
            bar = progress.add_task(escape(printable(title)), total=total)
            yield lambda amount: progress.advance(bar, amount)


TERMINAL = TerminalReporter()
