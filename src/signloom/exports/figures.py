"""The papers' figures as plain data: a few bars, each with a label, stacked by part."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from signloom.core.records import PARTS
from signloom.exports.cells import SECONDS_IN, time_unit

NO_PART = "no split"
SERIES = (*PARTS, NO_PART)
MOST_BARS = 15


@dataclass(frozen=True)
class Figure:
    """A bar chart. `x_title` says what the labels are, and `y_title` what the values are."""

    title: str
    x_title: str
    y_title: str
    labels: list[str]
    series: dict[str, list[float]]
    """By part, one value for each label."""

    def totals(self) -> list[float]:
        """The whole length of each bar."""
        return [sum(values) for values in zip(*self.series.values(), strict=True)]


def ranking(
    title: str, x_title: str, y_title: str, values: Mapping[tuple[str, str], float]
) -> Figure | None:
    """From values by part and name: a bar for each of the first names, the longest first."""
    totals: defaultdict[str, float] = defaultdict(float)
    for (_, name), value in values.items():
        totals[name] += value
    names = sorted(totals, key=lambda name: (-totals[name], name))
    if len(names) > MOST_BARS:
        if len(set(totals.values())) == 1:
            return None
        names, title = names[:MOST_BARS], f"{title}: the first {MOST_BARS} of {len(names):,}"
    series = {part: [round(values.get((part, name), 0), 3) for name in names] for part in SERIES}
    return _figure(title, x_title, y_title, names, series)


def time_ranking(x_title: str, seconds: Mapping[tuple[str, str], float]) -> Figure | None:
    """A ranking by length, in the unit that suits it."""
    unit = time_unit(max(seconds.values(), default=0))
    values = {key: value / SECONDS_IN[unit] for key, value in seconds.items()}
    return ranking(f"{unit.capitalize()} by {x_title.lower()}", x_title, unit.capitalize(), values)


def histogram(
    title: str, x_title: str, y_title: str, counts: Mapping[tuple[str, float], int]
) -> Figure | None:
    """From counts by part and value. The outer bins also hold the few values beyond them."""
    if not counts:
        return None
    parts = np.array([part for part, _ in counts])
    values, weights = np.array([value for _, value in counts]), np.array(list(counts.values()))
    low, high = np.quantile(values, [0.01, 0.99], weights=weights, method="inverted_cdf")
    if low == high:
        return None
    is_whole = values.dtype.kind == "i"
    bins = min(2 * np.sqrt(weights.sum()), MOST_BARS - 2)
    step = _round_step(max((high - low) / bins, 1 if is_whole else 0.1))
    first, last = (np.floor(np.round(end / step, 6)) for end in (low, high))
    edges = (np.arange(first, last + 2) * step).round(6) + 0.0
    inside = values.clip(edges[0], edges[-1])
    series = {
        part: np.histogram(inside[parts == part], edges, weights=weights[parts == part])[0].tolist()
        for part in SERIES
    }
    bounds = [(start, end - is_whole) for start, end in pairwise(edges)]
    labels = [f"{a:,g}" if a == b else f"{a:,g} to {b:,g}" for a, b in bounds]
    if values.min() < edges[0]:
        labels[0] = f"under {edges[1]:,g}"
    if values.max() >= edges[-1]:
        labels[-1] = f"{edges[-2]:,g} or more"
    return _figure(title, x_title, y_title, labels, series)


def _round_step(least: float) -> float:
    """1, 2 or 5 times a power of ten."""
    power = 10 ** np.floor(np.log10(least))
    return float(next(digit * power for digit in (1, 2, 5, 10) if digit * power >= least))


def _figure(
    title: str, x_title: str, y_title: str, labels: list[str], series: dict[str, list[float]]
) -> Figure | None:
    """None where there is nothing to compare."""
    filled = {part: values for part, values in series.items() if any(values)}
    figure = Figure(title, x_title, y_title, labels, filled)
    return figure if sum(map(bool, figure.totals())) > 1 else None
