"""What a corpus holds, as counts, as the papers' tables, and as a report."""

from pathlib import Path
from typing import cast

from signloom.api.results import Stats
from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.corpus.queries.counts import count_records
from signloom.corpus.store.database import Store
from signloom.corpus.tables.splits import load_split


def stats(
    corpus: PathLike,
    *,
    split: str | None = None,
    tables: bool = False,
    report: PathLike | None = None,
) -> Stats:
    """Count a corpus's videos, sentences, clips, spottings, signers and labels, also by part.

    Args:
        corpus: The corpus, or its folder.
        split: The name of the split to use; by default the imported one, or else ours.
        tables: Whether to add the papers' `tables` and `figures`, which reads every record.
        report: An HTML file to write, with those and a data sheet.

    Example:
        print(signloom.stats("words")["splits"]["test"]["clips"])
    """
    if report is not None and Path(report).suffix.lower() not in (".html", ".htm"):
        raise InputError(report, "the report is a web page, so its name must end in .html")
    with Store(corpus) as store:
        counts = count_records(store, split)
        if not tables and report is None:
            return cast(Stats, counts)
        from signloom.exports.summary import summarise

        chosen = load_split(store, split)
        summary = summarise(store, chosen)
        if report is not None:
            from signloom.exports.report import write_report

            write_report(Path(report), store, chosen, counts, summary)
    added = {"tables": summary.tables, "figures": summary.figures} if tables else {}
    return cast(Stats, {**counts, **added})
