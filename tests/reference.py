"""Writes docs/reference.md from the commands and functions: python -m tests.reference"""

import inspect
import re
import textwrap
from enum import EnumType
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import typer.main

import signloom
import signloom.torch
from signloom.cli.main import app

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference.md"
INTRODUCTION = """# Reference

This page is generated from the code.

## Commands

With `--json`, a command prints one JSON value on standard output; progress and messages go to
standard error. Times are seconds. Exit 0 is success, 1 a failure that the message explains, and 2
wrong usage. A `.pose` file can stand for a video wherever no pixels are needed.
"""
PYTHON = """## Python

Each command is a function in `signloom`. A failure that you can mend raises `SignloomError`. Pass
a `Reporter` of your own to hear of progress. Names that are not listed here may change.

The examples go on from this one. In them, `words` is a corpus of labelled clips, `episodes` one of
subtitled programmes, and `msasl` an import of MS-ASL.

```python
import signloom

summary = signloom.build("my-videos", "my-corpus")
print(summary.counts["videos"], summary.skipped)
signloom.export("elan", "my-corpus", "eaf")
```
"""


def commands(group=None, path=()):
    """Each command's words and its Click object."""
    group = group or typer.main.get_command(app)
    for name, command in sorted(group.commands.items()):
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        else:
            yield (*path, name), command


def describe_command(words, command):
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    usage = " ".join([*words, *map(spelling, arguments)])
    hints = get_type_hints(command.callback)
    rows = [f"| `{cell(spelling(p))}` | {meaning(p, hints[p.name])} |" for p in command.params]
    table = "\n".join(["| | |", "|---|---|", *rows])
    return f"### `{usage}`\n\n{inspect.cleandoc(command.help)}\n\n{table}\n"


def spelling(parameter):
    if parameter.param_type_name == "argument":
        name = parameter.metavar or parameter.name.upper()
        return (name if parameter.required else f"[{name}]") + "..." * (parameter.nargs == -1)
    names = " / ".join([*parameter.opts, *parameter.secondary_opts])
    return names if parameter.is_flag else f"{names} {parameter.metavar or 'VALUE'}"


def choices_of(hint):
    if isinstance(hint, EnumType):
        return [choice.value for choice in hint]
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    return [choice for part in get_args(hint) for choice in choices_of(part)]


def meaning(parameter, hint):
    parts = [parameter.help or ""]
    if choices := choices_of(hint):
        parts.append(f"One of {', '.join(map(str, choices))}.")
    if parameter.required and parameter.param_type_name == "option":
        parts.append("Required.")
    elif parameter.default not in (None, False, (), "") and not parameter.required:
        parts.append(f"Default: {parameter.default}.")
    return cell(" ".join(filter(None, parts)))


def cell(text):
    return text.replace("|", "\\|")


def public_names():
    """All that `signloom` exports, and then all that `signloom.torch` does."""
    for prefix, module in (("", signloom), ("torch.", signloom.torch)):
        yield from ((prefix + name, getattr(module, name)) for name in sorted(module.__all__))


def public_functions():
    """Each function of the library by its name, and then each method of `Corpus`."""
    for name, thing in public_names():
        if inspect.isfunction(thing):
            yield name, thing
    for name, method in vars(signloom.Corpus).items():
        if inspect.isfunction(method) and not name.startswith("_"):
            yield f"Corpus.{name}", method


def describe_function(name, function):
    text, _, example = inspect.getdoc(function).partition("\nExample:\n")
    text, _, arguments = text.partition("\nArgs:\n")
    signature = inspect.signature(function)
    rows = []
    for argument, words in re.findall(r"^    (\w+): (.*(?:\n        .*)*)", arguments, re.M):
        default = signature.parameters[argument].default
        shown = f"={default!r}" if isinstance(default, str | int | float) else ""
        rows.append(f"| `{argument}{shown}` | {cell(' '.join(words.split()))} |")
    result = signature.return_annotation
    result = result if isinstance(result, str) else inspect.formatannotation(result)
    result = re.sub(r"[\w.]+\.", "", result)
    by_place = [p.name for p in signature.parameters.values() if p.kind != p.KEYWORD_ONLY]
    more = ["*", "..."] if len(by_place) < len(signature.parameters) else []
    call = ", ".join([*(one for one in by_place if one != "self"), *more])
    parts = [
        f"### `{name}`",
        f"`{name}({call})`",
        text.strip() + ("" if result == "None" else f"\n\nIt gives `{result}`."),
        "\n".join(["| Argument | |", "|---|---|", *rows]) if rows else "",
        f"```python\n{textwrap.dedent(example)}\n```",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def describe_class(name, kind):
    fields = getattr(kind, "__dataclass_fields__", None) or inspect.get_annotations(kind)
    listed = ", ".join(f"`{field}`" for field in fields if not field.startswith("_"))
    return f"| `{name}` | {cell(inspect.getdoc(kind).splitlines()[0])} | {listed} |"


def render():
    classes = dict(public_names())
    return "\n".join(
        [
            INTRODUCTION,
            *(describe_command(*found) for found in commands()),
            PYTHON,
            *(describe_function(*found) for found in public_functions()),
            "### Classes and results\n\n| Name | What it is | Fields |\n|---|---|---|",
            *(describe_class(n, kind) for n, kind in classes.items() if inspect.isclass(kind)),
            "",
        ]
    )


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
