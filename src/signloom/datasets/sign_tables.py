"""The signs of one video, from a table of their times and perhaps their labels."""

from collections.abc import Sequence
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.notes import note
from signloom.core.records import Annotation, Video
from signloom.core.time import Span
from signloom.datasets.time_columns import TIME_ROLES, TimeColumns
from signloom.formats.columns import Columns
from signloom.formats.headings import listed

MOST_SIGNS = 200_000
_MOST_NAMED = 10
_ROLES = {**TIME_ROLES, "label": ("gloss", "id gloss", "word", "sign", "annotation", "text")}
_REMEDY = "Head its columns start, end and label, and give the times in seconds"


def read_sign_table(path: Path) -> list[Annotation]:
    """A record for each row in the table's order, whose id is its line in the file."""
    columns = _SignColumns(path, _ROLES)
    if len(columns.rows) > MOST_SIGNS:
        raise InputError(path, f"has more than the limit of {MOST_SIGNS:,} signs")
    video = Video(name=path.stem, meta={"id": path.stem})
    times = TimeColumns(columns, {row.line: video for row in columns.rows})
    if columns.rows:
        times.match()
    else:
        columns.match_headings()
    timed = {role: columns.unit(h) for role, h in columns.headings.items() if role in TIME_ROLES}
    if "start" not in timed or len(timed) < 2:
        cause = f"has no columns of start and end times (it has {listed(columns.table.names)})"
        raise columns.refusal(cause)
    times.check_unit(are_signs=True)
    columns.match_headings(["label"])
    # Most languages' words for a gloss begin alike.
    glosses = [heading for heading in columns.unused if heading.casefold().startswith("glos")]
    if columns.is_open("label") and len(glosses) == 1:
        columns.assign("label", glosses[0])
    if columns.unused:
        note(f"{path.name}: these columns were not used: {listed(columns.unused)}.")
    signs = []
    for row in columns.rows:
        seconds = {role: row.seconds(role, unit) for role, unit in timed.items()}
        start, end, length = map(seconds.get, TIME_ROLES)
        if start is not None and end is None and length is not None:
            end = round(start + length, 9)
        if start is None or end is None:
            raise row.error("lacks a start or an end")
        label = " ".join(row["label"].split()) or None
        signs.append(Annotation(span=Span(start, end), label=label, id=row.line))
    return signs


def name_unusable_rows(signs: Sequence[Annotation], path: Path, shown: Sequence[Span]) -> None:
    """Tell of the rows that have no length, and of those outside the spans that a video shows."""
    empty = [sign for sign in signs if sign.span.duration <= 0]
    timed = [sign for sign in signs if sign.span.duration > 0]
    outside = [sign for sign in timed if not any(map(sign.span.overlap, shown))]
    for fault, rows in (("have no length", empty), ("lie outside the video's signing", outside)):
        if rows:
            named = [f"line {row.id} ({row.span.start:g} to {row.span.end:g} s)" for row in rows]
            more = f" and {len(rows) - _MOST_NAMED:,} more" if len(rows) > _MOST_NAMED else ""
            lines = ", ".join(named[:_MOST_NAMED]) + more
            note(f"{path.name}: these spans {fault}, so all their scores are 0: {lines}.")


class _SignColumns(Columns):
    """The commands that read these tables have no `--column`, so the remedy is to edit the file."""

    def refusal(self, cause: str, *_remedies: object) -> InputError:
        return InputError(self.path, f"{cause}. {_REMEDY}")
