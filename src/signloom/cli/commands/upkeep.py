"""The `check` and `remove` commands."""

import sys
from collections import defaultdict
from typing import TYPE_CHECKING, Annotated

import typer

from signloom.cli.common import (
    MOST_LISTED,
    TERMINAL,
    USING,
    CorpusOption,
    JsonOption,
    listing,
    print_json,
    printable,
    say,
)
from signloom.core.errors import UsageError

if TYPE_CHECKING:
    from signloom.api.remove import Takedown

app = typer.Typer()


@app.command(rich_help_panel=USING)
def check(
    corpus: CorpusOption,
    everything: Annotated[bool, typer.Option("--all", help="List every finding.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Report missing media, damage, overlaps, duplicates and signers in two splits.

    Exits with 1 if data is lost or out of date, or if a score would mislead.
    """
    from signloom.api.check import check

    findings = check(corpus)
    by_kind = defaultdict(list)
    for finding in findings:
        by_kind[finding.kind].append(finding.message)
    if as_json:
        print_json(findings)
    elif not findings:
        typer.echo("Nothing is wrong.")
    else:
        for kind, messages in by_kind.items():
            most = len(messages) if everything else MOST_LISTED
            for line in listing(kind.capitalize(), messages, "--all", most):
                typer.echo(printable(line))
    if serious := sum(finding.serious for finding in findings):
        say(f"{serious:,} of {len(findings):,} findings need attention.")
        raise typer.Exit(1)


@app.command(rich_help_panel=USING)
def remove(
    corpus: CorpusOption,
    video: Annotated[str | None, typer.Option(metavar="ID", help="A video's name.")] = None,
    signer: Annotated[str | None, typer.Option(metavar="ID", help="Such as signer-3.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list what would go.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask; scripts need this.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Erase a video or a signer from a corpus for good. Your source files stay."""
    from signloom.api.remove import remove

    def confirm(takedown: "Takedown") -> None:
        say("To erase: " + ", ".join(f"{kind} {n:,}" for kind, n in takedown.counts.items()))
        for title, names in (("Whole videos", takedown.videos), ("Parts of", takedown.parts_of)):
            if names:
                say(f"{title}: {', '.join(names)}")
        for file in takedown.files[:MOST_LISTED]:
            say(f"  from {file}")
        if cautions := takedown.cautions():
            say("\n".join([*cautions, "You can look at them with `signloom serve`."]))
        if dry_run or yes:
            return
        if not (sys.stdin and sys.stdin.isatty()):
            raise UsageError("Nothing was erased: there is no terminal to ask at, so pass --yes.")
        typer.confirm("It cannot be undone. Go on?", abort=True, err=True)

    takedown = remove(
        corpus, video=video, signer=signer, dry_run=dry_run, confirm=confirm, reporter=TERMINAL
    )
    if as_json:
        print_json(takedown)
    if not dry_run:
        say("Removed. Earlier exports, backups and trained models are not changed.")
