"""Small SVG pictures of scores."""

from collections.abc import Mapping, Sequence
from html import escape

_WIDTH, _HEIGHT, _MARGIN = 520, 190, 60


def line_charts(curves: Mapping[str, Sequence[tuple[float, float]]], across: str) -> str:
    """One chart under another, each a line through its (x, y) points."""
    charts = (
        f'<g transform="translate({_MARGIN} {number * _HEIGHT + 30})">'
        f"{_chart(title, points, across)}</g>"
        for number, (title, points) in enumerate(curves.items())
        if points
    )
    return _picture(_WIDTH, _HEIGHT * len(curves), "\n".join(charts))


def heat_map(cells: Mapping[tuple[int, int], float], labels: Sequence[str]) -> str:
    """A square matrix from its (row, column) cells that are not 0; 1 is darkest."""
    side, margin = 12, 110
    parts = [
        f'<rect x="{margin + column * side}" y="{margin + row * side}" width="{side}" '
        f'height="{side}" fill="#14508c" opacity="{value:.2f}"><title>{escape(labels[row])} as '
        f"{escape(labels[column])}: {value:.0%}</title></rect>"
        for (row, column), value in cells.items()
    ]
    for number, label in enumerate(map(escape, labels)):
        place = margin + number * side + 10
        parts.append(f'<text x="{margin - 4}" y="{place}" text-anchor="end">{label}</text>')
        parts.append(
            f'<text transform="translate({place} {margin - 4}) rotate(-90)">{label}</text>'
        )
    size = margin + side * len(labels) + 10
    return _picture(size, size, "\n".join(parts))


def _chart(title: str, points: Sequence[tuple[float, float]], across: str) -> str:
    width, height = _WIDTH - _MARGIN - 20, _HEIGHT - 70
    (left, right), (low, high) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    places = [
        ((x - left) / (right - left or 1) * width, (high - y) / (high - low or 1) * height)
        for x, y in points
    ]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in places)
    dots = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2" fill="#14508c"/>' for x, y in places)
    return (
        f'<text y="-10" font-weight="bold">{escape(title)}</text>'
        f'<rect width="{width}" height="{height}" fill="none" stroke="#bbb"/>'
        f'<polyline points="{line}" fill="none" stroke="#14508c"/>{dots}'
        f'<text x="-6" y="8" text-anchor="end">{high:.3g}</text>'
        f'<text x="-6" y="{height}" text-anchor="end">{low:.3g}</text>'
        f'<text y="{height + 15}">{left:g}</text>'
        f'<text x="{width / 2}" y="{height + 15}" text-anchor="middle">{escape(across)}</text>'
        f'<text x="{width}" y="{height + 15}" text-anchor="end">{right:g}</text>'
    )


def _picture(width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-size="11">\n'
        f'<rect width="100%" height="100%" fill="white"/>\n{body}\n</svg>\n'
    )
