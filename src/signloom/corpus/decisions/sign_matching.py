"""Which of a model's new clips, spottings or boundaries are those that people have worked on."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from signloom.core.time import Span
from signloom.corpus.decisions.overlay import LEAST_OVERLAP, WorkedRecord, vouches

ProposedRow = dict[str, Any]
"""The columns of a new row."""
_LEAST_OVERLAP_OF_ONE_WORD = 0.1


def match_signs(
    worked: Sequence[WorkedRecord],
    proposals: Mapping[int, ProposedRow],
    kind: str,
    tracks: set[int],
) -> dict[int, int]:
    """By the key of a proposal, the id of the record that it continues. The best fits go first.

    `tracks` are those that the layer now has rows of: work never passes from one to another.
    """
    order = sorted(proposals, key=lambda key: proposals[key]["start"])
    starts = [proposals[key]["start"] for key in order]

    def fits(record: WorkedRecord) -> Iterator[tuple[float, int, int]]:
        any_label = _holds_for_any_label(record, kind)
        track = record.shown["track_id"]
        for span in {record.first_span, _span(record.shown)}:
            earliest = span.start - span.duration / _LEAST_OVERLAP_OF_ONE_WORD
            for key in order[bisect_left(starts, earliest) : bisect_left(starts, span.end)]:
                new = proposals[key]
                overlap, same = span.iou(_span(new)), new["label"] == record.automatic["label"]
                if track in tracks and new["track_id"] != track:
                    continue
                if same and overlap >= (
                    _LEAST_OVERLAP_OF_ONE_WORD if new["label"] else LEAST_OVERLAP
                ):
                    yield overlap, key, record.shown["id"]
                elif any_label and overlap >= LEAST_OVERLAP:
                    yield 0.9 * overlap, key, record.shown["id"]

    found: dict[int, int] = {}
    taken = set()
    for _, key, row_id in sorted((fit for one in worked for fit in fits(one)), reverse=True):
        if key not in found and row_id not in taken:
            found[key] = row_id
            taken.add(row_id)
    return found


class PeoplesSpans:
    """Where people have placed signs in a layer, so that no new proposal doubles one."""

    def __init__(self, records: Sequence[WorkedRecord], tracks: set[int]) -> None:
        placed = (one.shown for one in records if any(map(vouches, one.decisions.values())))
        self._rows = sorted((row for row in placed if not row["hidden"]), key=_span)
        self._starts = [row["start"] for row in self._rows]
        self._ends_so_far = list(accumulate((row["end"] for row in self._rows), max))
        self._tracks = tracks

    def left_of(self, proposal: ProposedRow) -> ProposedRow | None:
        """The proposal less the time that is taken, or None if that is half of it or more."""
        start, end = whole = _span(proposal)
        near = slice(bisect_left(self._ends_so_far, start), bisect_left(self._starts, end))
        for row in self._rows[near]:
            is_own = row["track_id"] == proposal["track_id"] or row["track_id"] not in self._tracks
            if is_own and Span(start, end).overlap(_span(row)):
                sides = Span(start, row["start"]), Span(row["end"], end)
                start, end = max(sides, key=lambda side: side.duration)
        if (start, end) == whole:
            return proposal
        return proposal | {"start": start, "end": end} if end - start > whole.duration / 2 else None


def _holds_for_any_label(record: WorkedRecord, kind: str) -> bool:
    """Whether the work is about the footage. A verdict on one word says nothing of another."""
    values = [value for value in record.decisions.values() if not value.get("synonym")]
    verdicts = {value.get("verdict") for value in values}
    if "inappropriate" in verdicts or any("label" in value for value in values):
        return True
    is_cut = any(value.keys() & {"span", "deleted"} for value in values)
    return kind != "spotting" and is_cut and "correct" not in verdicts


def _span(columns: Mapping[str, Any]) -> Span:
    return Span(columns["start"], columns["end"])
