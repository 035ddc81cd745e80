"""The settings of a recipe, as `signloom train RECIPE --help` lists them."""

from typing import Any, Literal, get_args, get_origin

from typer.core import TyperCommand

from signloom.core.errors import require_extra
from signloom.training.recipes import RECIPES


class HelpWithSettings(TyperCommand):
    """A command whose help ends with the settings of the recipe that was typed before `--help`."""

    def parse_args(self, context: Any, arguments: list[str]) -> list[str]:
        context.meta["recipe"] = next(iter(arguments), None)
        return super().parse_args(context, arguments)

    def format_epilog(self, context: Any, formatter: Any) -> None:
        recipes = RECIPES.available()
        if (name := context.meta.get("recipe")) in recipes:
            with formatter.section(f"Settings of {name} for --set, with their defaults"):
                formatter.write_dl(_settings_of(name))
        else:
            with formatter.section("Recipes (`train RECIPE --help` lists its settings)"):
                formatter.write_dl([(name, one.summary) for name, one in recipes.items()])


def _settings_of(recipe: str) -> list[tuple[str, str]]:
    require_extra("train", "torch", "accelerate")
    settings = RECIPES.load(recipe).settings
    defaults, rows = settings.defaults({}), []
    for name, field in settings.model_fields.items():
        default = defaults.get(name, "" if field.is_required() else field.default)
        # A recipe that restates a default leaves the description to the class that it extends.
        inherited = (getattr(base, "model_fields", {}).get(name) for base in settings.__mro__)
        meaning = next((one.description for one in inherited if one and one.description), "")
        if get_origin(field.annotation) is Literal:
            meaning += f" One of: {', '.join(map(str, get_args(field.annotation)))}."
        typed = ",".join(map(str, default)) if isinstance(default, tuple) else default
        rows.append((f"{name}={'' if typed is None else typed}", meaning.strip()))
    return rows
