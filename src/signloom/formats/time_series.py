"""Curves for ELAN's Timeseries Viewer: a table of samples, and the file that describes it."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from signloom.core.arrays import Features
from signloom.core.files import replacing

CONFIGURATION_SUFFIX = "_tsconf.xml"
"""ELAN reads the first linked file whose name ends like this, and no other."""
_PROVIDER = "mpi.eudico.client.annotator.timeseries.csv.CSVServiceProvider"
_COLOURS = ("0,114,178", "213,94,0", "0,158,115", "204,121,167", "230,159,0", "86,180,233")


class Curve(NamedTuple):
    """One column of a time series."""

    name: str
    unit: str
    reach: float
    """How far from 0 a plot of it should go."""
    meaning: str


def write_samples(path: Path, curves: Sequence[Curve], samples: Features) -> None:
    """Write the time in seconds and a column for each curve.

    ELAN would take a heading for a sample, so it is a comment, with no byte-order mark before it.
    It would take an empty last cell for 0, so a missing value is `NaN`.
    """
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="") as file:
        file.write(f"#{','.join(('time', *(curve.name for curve in curves)))}\n")
        line = "%.3f" + ",%.4f" * len(curves) + "\n"
        for frame, row in enumerate(samples.values):
            if (time := samples.axis.span(frame).start) >= 0:
                file.write((line % (time, *row.tolist())).replace("nan", "NaN"))


def write_configuration(path: Path, tables: Mapping[str, Sequence[Curve]]) -> None:
    """Describe each table's curves. A table is named by its address, just as the `.eaf` has it."""
    from lxml import etree

    now = datetime.now(UTC).isoformat(timespec="seconds")
    root = etree.Element("timeseries", date=now, version="1.0")
    for address, curves in tables.items():
        facts = {"source-url": address, "sample-type": "Discontinuous Rate", "time-column": "0"}
        source = etree.SubElement(root, "tracksource", facts)
        etree.SubElement(source, "property", key="provider", value=_PROVIDER)
        for column, curve in enumerate(curves):
            track = etree.SubElement(source, "track", name=curve.name, derivative="0")
            etree.SubElement(track, "property", key="detect-range", value="false")
            position = etree.SubElement(track, "sample-position")
            etree.SubElement(position, "pos", row="0", col=str(column + 1))
            etree.SubElement(track, "description").text = curve.meaning
            etree.SubElement(track, "units").text = curve.unit
            etree.SubElement(track, "range", min=str(-curve.reach), max=str(curve.reach))
            etree.SubElement(track, "color").text = _COLOURS[column % len(_COLOURS)]
    with replacing(path) as partial:
        partial.write_bytes(
            etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
        )
