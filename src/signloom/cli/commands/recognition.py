"""`recognize`, `features` and `convert-i3d`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from signloom.cli.common import (
    FILES,
    MODELS,
    TERMINAL,
    DictionaryOption,
    JsonOption,
    SignLanguageOption,
    WorkersOption,
    counted,
    print_json,
    printable,
    say,
)

app = typer.Typer()

FamilyOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="kinetics, kinetics-flow, wlasl, bsl1k or bsl1k-isolated."),
]


@app.command(rich_help_panel=FILES)
def recognize(
    videos: Annotated[
        list[Path], typer.Argument(metavar="VIDEO", help="Clips, .pose files or folders.")
    ],
    sign_language: SignLanguageOption = None,
    dictionary: DictionaryOption = None,
    model: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A model made by `train`.")
    ] = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Name the sign in each short clip: the five likeliest words, with their chances."""
    from signloom.api import recognizing

    results = recognizing.recognize(
        videos,
        sign_language=sign_language,
        dictionary=dictionary,
        model=model,
        workers=workers,
        reporter=TERMINAL,
    )
    if as_json:
        print_json(results)
    for result in results:
        if not as_json and result.predictions:
            words = ", ".join(f"{p.label} {p.score:.0%}" for p in result.predictions)
            typer.echo(printable(f"{result.file}: {words}"))
        if result.error or result.note:
            say(f"Error: {result.error}" if result.error else f"{result.file}: {result.note}")
    if any(result.error for result in results):
        raise typer.Exit(1)


@app.command(rich_help_panel=FILES)
def features(
    videos: Annotated[list[Path], typer.Argument(metavar="VIDEO", help="Video files.")],
    model: Annotated[
        Path, typer.Option(metavar="PATH", help="An I3D model folder or a public checkpoint.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets <stem>/features.npy.")],
    family: FamilyOption = None,
    file_format: Annotated[
        Literal["npy", "mat"], typer.Option("--format", help="NumPy's or MATLAB's.")
    ] = "npy",
    workers: WorkersOption = None,
) -> None:
    """Write I3D features as BOBSL's are laid out: window 16, stride 4."""
    from signloom.api import features as extracting

    written = extracting.features(
        videos,
        out,
        model=model,
        family=family,
        file_format=file_format,
        workers=workers,
        reporter=TERMINAL,
    )
    say(f"The features of {counted(len(written), 'videos')} are in {out}.")


@app.command("convert-i3d", rich_help_panel=MODELS)
def convert_i3d(
    checkpoint: Annotated[Path, typer.Argument(metavar="FILE", help="The PyTorch checkpoint.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The model's folder.")],
    family: FamilyOption = None,
    labels: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Its words, one to a line, in class order.")
    ] = None,
) -> None:
    """Turn a public I3D checkpoint into a model for `evaluate`, `recognize` and `features`."""
    from signloom.api import features as extracting

    model = extracting.convert_i3d(checkpoint, out, family=family, labels=labels)
    say(f"Wrote {model.folder}, with {len(model.description.labels)} classes.")
