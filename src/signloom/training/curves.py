"""The loss and the validation scores of each epoch, as a table and as a picture."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path

from signloom.metrics.charts import line_charts


def write_curves(history: Sequence[Mapping[str, float]], folder: Path) -> None:
    columns = list(dict.fromkeys(name for row in history for name in row))
    with (folder / "curves.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, columns, lineterminator="\n")
        table.writeheader()
        table.writerows({name: f"{value:.6g}" for name, value in row.items()} for row in history)
    curves = {
        name: [(row["epoch"], row[name]) for row in history if name in row]
        for name in columns
        if name != "epoch"
    }
    (folder / "curves.svg").write_text(line_charts(curves, "epoch"), encoding="utf-8")
