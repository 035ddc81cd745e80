"""What a corpus holds, as counts, as the papers' tables, and as a report."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from signloom.api.results import Stats
from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.corpus.queries.counts import count_records
from signloom.corpus.store.database import Store
from signloom.corpus.tables.splits import is_split_in_use, load_split

if TYPE_CHECKING:
    from signloom.exports.cells import TextTable


def stats(
    corpus: PathLike,
    *,
    split: str | None = None,
    tables: bool = False,
    report: PathLike | None = None,
    names: bool = False,
) -> Stats:
    """Count a corpus's videos, sentences, clips, spottings, signers and labels, also by part.

    Args:
        corpus: The corpus, or its folder.
        split: The name of the split to use; by default the imported one, or else ours.
        tables: Whether to add the papers' `tables` and `figures`, which reads every record.
        report: An HTML file to write, with those and a data sheet.
        names: Whether the report calls signers by the names that you gave them.

    Example:
        print(signloom.stats("words")["splits"]["test"]["clips"])
    """
    if report is not None:
        stats_as_text(corpus, split=split, report=report, names=names)
    with Store(corpus) as store:
        counts = count_records(store, split)
        if tables:
            from signloom.exports.summary import summarise

            counts |= vars(summarise(store, load_split(store, split)))
    return cast(Stats, counts)


def stats_as_text(
    corpus: PathLike,
    *,
    split: str | None = None,
    tables: bool = True,
    report: PathLike | None = None,
    names: bool = False,
) -> "dict[str, TextTable]":
    """What `stats` finds, as tables for people. They show parts only if a split is in use."""
    from signloom.exports.cells import text_table

    if report is not None and Path(report).suffix.lower() not in (".html", ".htm"):
        raise InputError(report, "the report is a web page, so its name must end in .html")
    with Store(corpus) as store:
        totals = count_records(store, split)
        chosen = load_split(store, split) if split or is_split_in_use(store) else None
        parts = {p: counts for p, counts in totals.pop("splits").items() if any(counts.values())}
        found = {"Records": [{"split": p, **c} for p, c in {**parts, "total": totals}.items()]}
        if tables or report is not None:
            from signloom.exports.summary import summarise

            summary = summarise(store, chosen, digits=8)
            found |= summary.tables if tables else {}
            if report is not None:
                from signloom.exports.report import write_report

                write_report(Path(report), store, chosen, totals, summary, names=names)
    return {title: text_table(rows, with_parts=bool(chosen)) for title, rows in found.items()}
