"""Writes docs/reference.md from the commands and functions: python -m tests.reference"""

import inspect
from enum import EnumType
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import typer.main

import signloom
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


def describe_name(name, thing):
    if inspect.isclass(thing):
        methods = [
            describe_name(f"{name}.{method}", function)
            for method, function in vars(thing).items()
            if name == "Corpus" and inspect.isfunction(function) and not method.startswith("_")
        ]
        return "\n".join([f"### `{name}`\n\n{inspect.getdoc(thing)}\n", *methods])
    signature = inspect.signature(thing)
    plain = [
        p.replace(
            annotation=p.empty, default=None if p.name in ("reporter", "announce") else p.default
        )
        for p in signature.parameters.values()
        if p.name != "self"
    ]
    call = f"{name}{inspect.Signature(plain)}"
    return "\n\n".join(filter(None, [f"### `{name}`", f"`{call}`", inspect.getdoc(thing)])) + "\n"


def render():
    names = sorted(signloom.__all__, key=lambda name: (name[0].isupper(), name))
    return "\n".join(
        [
            INTRODUCTION,
            *(describe_command(*found) for found in commands()),
            PYTHON,
            *(describe_name(name, getattr(signloom, name)) for name in names),
        ]
    )


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
