"""The details behind a recognition score, as tables and pictures."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from signloom.core.errors import InputError
from signloom.core.files import replacing
from signloom.formats.tables import write_table
from signloom.metrics.charts import heat_map, line_charts
from signloom.recognition.recognizers import SHOWN
from signloom.recognition.scoring import Outcome, scores_by_group, worst_confusions

_SCORES = "recognition-scores.json"


def check_report_folder(folder: Path) -> None:
    """Refuse a report's folder unless it is new, empty or holds an earlier report."""
    if folder.exists() and not folder.is_dir():
        raise InputError(folder, "is a file; name a folder for the report")
    if any(folder.glob("[!.]*")) and not (folder / _SCORES).is_file():
        raise InputError(folder, "holds other files; name a new or empty folder for the report")


def write_report(outcome: Outcome, summary: Mapping[str, Any], folder: Path) -> None:
    """Write a score's tables and charts into a folder."""
    scored = outcome.scored
    _write_text(folder / _SCORES, json.dumps(summary, indent=1))
    by_samples = scores_by_group(
        outcome, [outcome.samples.get(e.label, 0) for e in scored], "samples"
    )
    by_class = scores_by_group(outcome, [example.label for example in scored], "label")
    tables = {
        "classes": [row | {"samples": outcome.samples.get(row["label"], 0)} for row in by_class],
        "signers": summary["by_signer"],
        "samples": by_samples,
        "confusions": worst_confusions(outcome),
    }
    for name, rows in tables.items():
        header = list(rows[0]) if rows else ["label", "answer", "clips", "share"]
        write_table(folder / f"{name}.csv", header, ([*map(_short, row.values())] for row in rows))
    write_table(
        folder / "answers.csv",
        ["video", "start", "end", "truth", *(f"top{rank + 1}" for rank in range(SHOWN))],
        ([e.video.name, *e.span, e.label, *_padded(outcome.answers[e.id])] for e in scored),
    )
    curve = [(row["samples"], row["class_top1"]) for row in by_samples]
    _write_text(folder / "samples.svg", line_charts({"top-1 per class": curve}, "training samples"))
    _write_matrix(outcome, folder)


def _write_matrix(outcome: Outcome, folder: Path) -> None:
    """Write the confusion matrix. Rows are true labels, and columns first answers."""
    counts, sizes = outcome.confusions(), Counter(example.label for example in outcome.scored)
    labels = sorted({*sizes, *(answer for _, answer in counts)})
    rows = ([label, *(counts[label, answer] for answer in labels)] for label in sorted(sizes))
    write_table(folder / "matrix.csv", ["label", *labels], rows)
    places = {label: place for place, label in enumerate(labels)}
    cells = {(places[own], places[other]): n / sizes[own] for (own, other), n in counts.items()}
    _write_text(folder / "matrix.svg", heat_map(cells, labels))


def _padded(answers: Sequence[str]) -> list[str]:
    return [*answers, *[""] * SHOWN][:SHOWN]


def _short(value: object) -> object:
    return round(value, 2) if isinstance(value, float) else value


def _write_text(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8")
