"""`train` and `evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from signloom.cli.common import (
    MODELS,
    TERMINAL,
    CorpusOption,
    JsonOption,
    PartOption,
    ReportOption,
    SplitOption,
    print_json,
    say,
)
from signloom.cli.recipe_help import HelpWithSettings
from signloom.cli.scores import show_scores
from signloom.core.errors import UsageError

app = typer.Typer()

SeedOption = Annotated[int, typer.Option(help="Fixes every random choice.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Replace a setting; may be repeated."),
]


@app.command(rich_help_panel=MODELS, cls=HelpWithSettings)
def train(
    recipe: Annotated[str, typer.Argument(metavar="RECIPE", help="Such as recognizer.")],
    corpus: CorpusOption,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The model's folder.")],
    init: Annotated[
        str | None,
        typer.Option(metavar="none|shipped|MODEL", help="By default the recipe's usual start."),
    ] = None,
    seed: SeedOption = 0,
    split: SplitOption = None,
    epochs: Annotated[int | None, typer.Option(help="Short for --set epochs=N.")] = None,
    dictionary: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Short for --set dictionary=DIR.")
    ] = None,
    overrides: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Train a model. After a kill, the same command goes on where it was."""
    from signloom.api import training

    shortcuts = {"epochs": epochs, "dictionary": dictionary}
    settings: dict[str, object] = {n: value for n, value in shortcuts.items() if value is not None}
    settings |= _settings(overrides)
    model = training.train(
        recipe, corpus, out, init=init, seed=seed, split=split, settings=settings, reporter=TERMINAL
    )
    described = model.description
    if as_json:
        print_json({"model": model.folder, "val": described.scores, **described.training})
    say(f"Wrote {model.folder}. Licence: {described.licence or 'as its training data allows'}.")


@app.command(rich_help_panel=MODELS)
def evaluate(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="A model folder, or: shipped.")],
    corpus: CorpusOption,
    split: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default the one it was trained on.")
    ] = None,
    part: PartOption = "test",
    vocabulary: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Only these words, as clips and answers.")
    ] = None,
    restrict: Annotated[
        bool, typer.Option("--restrict", help="Allow only the split's words as answers.")
    ] = False,
    report: ReportOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score a trained model on the test split."""
    from signloom.api import evaluation

    result = evaluation.evaluate(
        model,
        corpus,
        split=split,
        part=part,
        vocabulary=vocabulary,
        restrict=restrict,
        report=report,
        reporter=TERMINAL,
    )
    (print_json if as_json else show_scores)(result)


def _settings(overrides: list[str] | None) -> dict[str, str]:
    settings = {}
    for override in overrides or []:
        name, equals, value = override.partition("=")
        if not equals:
            raise UsageError(f"--set takes KEY=VALUE, not {override!r}")
        settings[name] = value
    return settings
