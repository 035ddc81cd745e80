"""The papers' figures as plain data: bars, stacked by part."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.records import PARTS

NO_PART = "no split"
SERIES = (*PARTS, NO_PART)
_BINS = 30
_MOST_BARS = 250


@dataclass(frozen=True)
class Figure:
    title: str
    x_title: str
    y_title: str
    labels: list[str]
    series: dict[str, list[float]]
    """By part, one value for each label."""


def ranking(
    title: str, x_title: str, y_title: str, values: Mapping[tuple[str, str], float]
) -> Figure | None:
    """From values by part and name: a bar for each name, the tallest first."""
    totals: defaultdict[str, float] = defaultdict(float)
    for (_, name), value in values.items():
        totals[name] += value
    names = sorted(totals, key=lambda name: (-totals[name], name))
    if len(names) > _MOST_BARS:
        step = -(-len(names) // _MOST_BARS)
        names, x_title = names[::step], f"{x_title}; 1 in {step} of {len(names):,} is shown"
    series = {part: [round(values.get((part, name), 0), 3) for name in names] for part in SERIES}
    return _figure(title, x_title, y_title, names, series)


def histogram(
    title: str, x_title: str, y_title: str, counts: Mapping[tuple[str, float], int]
) -> Figure | None:
    """From counts by part and value. The outer bins also hold the few values beyond them."""
    if not counts:
        return None
    parts = np.array([part for part, _ in counts])
    values, weights = np.array([value for _, value in counts]), np.array(list(counts.values()))
    low, high = np.quantile(values, [0.002, 0.998], weights=weights, method="inverted_cdf")
    step = _round_step((high - low) / _BINS, values, (1, 2, 5, 10))
    edges = np.arange(np.floor(low / step), np.floor(high / step) + 2) * step
    inside = values.clip(edges[0], edges[-1])
    series = {
        part: np.histogram(inside[parts == part], edges, weights=weights[parts == part])[0].tolist()
        for part in SERIES
    }
    return _figure(title, x_title, y_title, [f"{edge:g}" for edge in edges[:-1]], series)


def axis_step(figure: Figure) -> float:
    """A round distance between grid lines, such that four of them clear the tallest bar."""
    heights = np.sum(list(figure.series.values()), axis=0)
    return _round_step(heights.max() / 4, heights, (1, 2, 3, 4, 5, 6, 8, 10))


def _round_step(least: float, values: NDArray[Any], digits: tuple[int, ...]) -> float:
    """One of the digits times a power of ten, and whole if all the values are."""
    least = max(least, 1.0 if (values == values.round()).all() else 0.01)
    power = 10 ** np.floor(np.log10(least))
    return float(next(digit * power for digit in digits if digit * power >= least))


def _figure(
    title: str, x_title: str, y_title: str, labels: list[str], series: dict[str, list[float]]
) -> Figure | None:
    filled = {part: values for part, values in series.items() if any(values)}
    return Figure(title, x_title, y_title, labels, filled) if filled else None
