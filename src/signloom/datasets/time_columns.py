"""Which columns of a table hold each row's start and end, judged by their values."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from signloom.core.errors import InputError
from signloom.core.records import Video
from signloom.core.time import FPS
from signloom.formats.columns import Columns
from signloom.formats.headings import heading_words, listed, unit_in
from signloom.formats.table_rows import Row

TIME_ROLES = {
    "start": ("start time", "begin", "begin time", "onset", "frame start", "from", "in"),
    "end": ("end time", "stop", "frame end", "to", "out"),
    "duration": ("length",),
}
SLACK = 1.0
"""Seconds by which a row may end after its video, as rounded times and re-encoded videos do."""
NO_TIMES = {"start": "", "end": ""}

_HINTS = {"start": ("start", "begin"), "end": ("end", "stop", "offset"), "duration": ("dur", "len")}
_LIKELY_CAUSES = {
    "ms": "The times look like milliseconds",
    "frames": "The times look like frame numbers",
    "s": "Perhaps the files were cut from longer recordings already",
}
_MOST = 0.8
_ROWS_TO_JUDGE_BY, _COLUMNS_TO_JUDGE = 1000, 16
_FEW_VALUES = 10
_SAME_TIME = 0.05
_LONGEST_SIGN = 60.0

Values = NDArray[np.float64]
Pair = tuple[str, str]


class TimeColumns:
    """Gives the roles start, end and duration to columns, or refuses where that is unclear.

    Two columns of numbers may be a start and an end, a start and a duration, or no times at all.
    So columns with unknown headings are taken only when something else rules the rest out.
    """

    def __init__(self, columns: Columns, videos: Mapping[int, Video]) -> None:
        """`videos` holds the video of each row, by the row's line."""
        self.columns = columns
        # The first rows and not a spread, as the rows of one video must stay neighbours.
        self.rows = [row for row in columns.rows if row.line in videos][:_ROWS_TO_JUDGE_BY]
        self.videos = [videos[row.line] for row in self.rows]
        self.lengths = np.array([video.duration or np.nan for video in self.videos])
        self._values: dict[str, Values] = {}

    def match(self) -> None:
        columns = self.columns
        for role in ("start", "end"):
            # A column "start" of handshapes is not a time, but one of mistyped times is.
            named = (name for name in columns.named(role) if not self._is_words(name))
            if columns.is_open(role) and (heading := next(named, None)):
                columns.assign(role, heading)
        if columns.is_open("start") or (
            columns.is_open("end") and "duration" not in columns.headings
        ):
            self._match_by_content()

    def _match_by_content(self) -> None:
        columns = self.columns
        for pair in [pair for pair in self._ordered_pairs() if self._are_in_a_source(*pair)]:
            self.numeric = [heading for heading in self.numeric if heading not in pair]
        pairs = [pair for pair in self._ordered_pairs() if self._is_start_and_end(*pair)]
        for is_likelier in (
            lambda _, second: self._fits_videos(self[second]),
            lambda first, _: self._hint(first) == "start",
            self._has_duration,
            self._follow_each_other,
        ):
            pairs = [pair for pair in pairs if is_likelier(*pair)] or pairs
        if pairs and all(self._agree(pairs[0], pair) for pair in pairs):
            for role, heading in zip(("start", "end"), pairs[0], strict=True):
                columns.assign(role, heading)
        elif "duration" in columns.headings or columns.named("duration"):
            starts = self._candidates("start")
            if columns.is_open("start") and len(starts) == 1 and self._hint(starts[0]) == "start":
                columns.assign("start", starts[0])
            if "start" in columns.headings and "end" not in columns.headings:
                columns.match_headings(["duration"])
        has_end = columns.headings.keys() & {"end", "duration"} or "end" in columns.chosen
        if (columns.is_open("start") or not has_end) and (suspects := self._suspects()):
            raise self._refusal(suspects)

    def __getitem__(self, heading: str) -> Values:
        """A column in seconds, with NaN where a cell holds no time."""
        if heading not in self._values:
            key, unit = self.columns.key(heading), self.columns.unit(heading)
            self._values[heading] = np.array([_seconds(row, key, unit) for row in self.rows])
        return self._values[heading]

    @cached_property
    def numeric(self) -> list[str]:
        """The unused columns that hold numbers, other than row numbers and the picture's size."""
        found = []
        for heading in self.columns.unused:
            if self._is_words(heading):
                continue
            filled = sum(bool(row[self.columns.key(heading)]) for row in self.rows)
            is_number = np.isfinite(self[heading]).sum() > filled / 2
            if is_number and not self.is_bookkeeping(heading):
                found.append(heading)
            if len(found) == _COLUMNS_TO_JUDGE:
                break
        return found

    def is_bookkeeping(self, heading: str) -> bool:
        """Whether a column only numbers the rows, or gives the width or height of their videos."""
        if {"fps", "width", "height"} & set(heading_words(heading)):
            return True
        values = self[heading]
        counts_rows = len(values) > 5 and bool((np.diff(values) == 1).all())
        sizes = np.array([(v.width or np.nan, v.height or np.nan) for v in self.videos]).T
        return (counts_rows and not self._hint(heading)) or any((values == s).all() for s in sizes)

    def _is_words(self, heading: str) -> bool:
        return self.columns.share(heading, lambda cell: not any(map(str.isdigit, cell))) > _MOST

    def _hint(self, heading: str) -> str | None:
        """The role that a word of the heading begins like, as `Startzeit` does.

        A heading that is only a unit, such as `frames`, gives a length.
        """
        words = heading_words(heading)
        if words and all(map(unit_in, words)) and len(heading) > 3:
            return "duration"
        roles = [role for role, stems in _HINTS.items() if any(w.startswith(stems) for w in words)]
        return roles[0] if len(roles) == 1 else None

    def _candidates(self, role: str) -> list[str]:
        if not self.columns.is_open(role):
            return [self.columns.headings[role]] if role in self.columns.headings else []
        fitting = [heading for heading in self.numeric if self._hint(heading) in (None, role)]
        return [heading for heading in fitting if role == "start" or not self._is_yes_no(heading)]

    def _is_yes_no(self, heading: str) -> bool:
        return set(self.columns.sample(heading)) == {"0", "1"}

    def _ordered_pairs(self) -> Iterator[Pair]:
        """Pairs of columns of which the first is nearly always below the second."""
        for first in self._candidates("start"):
            for second in self._candidates("end"):
                is_ordered = _mostly(self[second] - self[first], lambda gap: gap > 0)
                if is_ordered and self._could_be_times(first, second):
                    yield first, second

    def _could_be_times(self, first: str, second: str) -> bool:
        """Times are given in the same rows, and take many values where a category takes few."""
        if self._hint(first) == "start" or self._hint(second) == "end":
            return True
        given, given_too = np.isfinite(self[first]), np.isfinite(self[second])
        variety = len(np.unique(self[first][given]))
        is_category = 1 < variety <= min(given.sum() / 10, _FEW_VALUES)
        is_category &= not self._is_written_as_time(first)
        return bool((given & given_too).sum() > (given | given_too).sum() / 2 and not is_category)

    def _are_in_a_source(self, first: str, second: str) -> bool:
        """Whether two columns say where clips that are cut already lay in a longer recording."""
        if all("source" in heading_words(heading) for heading in (first, second)):
            return True
        is_whole = _is_nil(self[second] - self[first] - self.lengths, SLACK / 10)
        return is_whole and not self._fits_videos(self[second])

    def _is_start_and_end(self, first: str, second: str) -> bool:
        starts, ends = self[first], self[second]
        if self._hint(second) == "end" and (self._hint(first) or not self._is_steady(first)):
            return True
        if self._is_steady(first) and self._is_steady(second):
            return False
        if self._has_duration(first, second) or self._follow_each_other(first, second):
            return True
        # Read as a duration, the second would carry a row past the end of its video.
        overruns = bool((starts + ends > self.lengths + _SAME_TIME).any())
        fits = not (ends > self.lengths + _SAME_TIME).any()
        return overruns and fits and self._is_written_as_time(first, second)

    def _has_duration(self, first: str, second: str) -> bool:
        """Whether a third column is the difference. A table puts the start before the duration."""
        order = self.columns.table.names.index
        return any(
            _is_nil(self[second] - self[first] - self[third])
            for third in self.numeric
            if self._hint(third) == "duration" or order(first) < order(second) < order(third)
            if third not in (first, second)
        )

    def _follow_each_other(self, first: str, second: str) -> bool:
        """Whether most rows of one video begin after the one before has ended."""
        starts, ends = self[first], self[second]
        videos = np.unique([video.meta["id"] for video in self.videos], return_inverse=True)[1]
        order = np.lexsort((starts, videos))
        pauses = (starts[order][1:] - ends[order][:-1])[np.diff(videos[order]) == 0]
        return _mostly(pauses, lambda pause: pause >= -_SAME_TIME, 0.5)

    def _fits_videos(self, ends: Values) -> bool:
        return not _mostly(ends - self.lengths, lambda excess: excess > SLACK, 0.5)

    def _agree(self, one: Pair, other: Pair) -> bool:
        """ELAN can write the same times in three notations."""
        return all(_is_nil(self[a] - self[b]) for a, b in zip(one, other, strict=True))

    def _is_steady(self, heading: str) -> bool:
        return len(self.rows) > 1 and len(set(self.columns.sample(heading))) == 1

    def _is_written_as_time(self, *headings: str) -> bool:
        cells = (cell for heading in headings for cell in self.columns.sample(heading))
        return any(map(self.columns.unit, headings)) or not all(map(str.isdigit, cells))

    def _suspects(self) -> list[str]:
        """The unused columns that look like times."""
        for pair in self._ordered_pairs():
            if not all(map(self._is_steady, pair)):
                return [heading for heading in pair if heading in self.numeric]
        free = [h for h in self.numeric if not _is_nil(self[h] - self.lengths, SLACK / 10)]
        if "start" in self.columns.headings or "end" in self.columns.headings:
            other = self.columns.headings.get("start") or self.columns.headings["end"]
            varying = (h for h in free if self._hint(h) or not self._is_steady(h))
            return [h for h in varying if self._could_be_times(h, other)][:1]
        for first, second in permutations(free, 2):
            could_start = self._hint(first) in (None, "start") and not self._is_steady(first)
            could_start &= self._could_be_times(first, second)
            if could_start and self._is_written_as_time(first) and not self._is_yes_no(second):
                return [first, second]
        hinted = (h for h in free if self._hint(h) in ("start", "end") or h.lower() == "time")
        clocks = (h for h in free if ":" in self.columns.sample(h)[0] and not self._hint(h))
        return [*hinted, *clocks][:1]

    def _refusal(self, suspects: list[str]) -> InputError:
        open_roles = [role for role in ("start", "end") if self.columns.is_open(role)]
        guess = dict(zip(open_roles, suspects, strict=False))
        remedies = [guess]
        if "end" in guess:
            remedies.append({"duration" if r == "end" else r: name for r, name in guess.items()})
        cause = f"seems to have times under {listed(suspects)}, but it is not clear which they are"
        return self.columns.refusal(cause, *remedies, dict.fromkeys(open_roles, ""))

    def check_unit(self, *, are_signs: bool) -> None:
        """Refuse times that are far too large for their videos, and name the likely unit."""
        timed = {r: name for r, name in self.columns.headings.items() if r in TIME_ROLES}
        if not timed or all(self.columns.has_chosen_unit(name) for name in timed.values()):
            return
        starts = np.nan_to_num(self[timed["start"]]) if "start" in timed else 0 * self.lengths
        ends = self[timed["end"]] if "end" in timed else starts
        ends = starts + self[timed["duration"]] if "duration" in timed else ends
        lengths = ends - np.nan_to_num(starts)
        if not self._fits_videos(ends):
            what = "most of its rows end well after their videos do"
        elif are_signs and _mostly(lengths, lambda length: length > _LONGEST_SIGN):
            what = f"nearly all of its signs would last over {_LONGEST_SIGN:.0f} seconds"
        else:
            return
        likely = "ms"
        if np.isfinite(self.lengths).any() and _mostly(lengths, lambda length: length < 100):
            is_counted = not self._is_written_as_time(*timed.values())
            likely = "frames" if is_counted and self._fits_videos(ends / FPS) else "s"
        remedy = {role: f"{name}:{likely}" for role, name in timed.items()}
        others = [NO_TIMES] if likely == "s" else []
        raise self.columns.refusal(f"{what}. {_LIKELY_CAUSES[likely]}", *others, remedy)


def _seconds(row: Row, key: str, unit: str | None) -> float:
    try:
        value = row.seconds(key, unit)
    except InputError:
        return np.nan
    return np.nan if value is None or value < 0 else value


def _mostly(
    values: Values, test: Callable[[Values], NDArray[np.bool_]], share: float = _MOST
) -> bool:
    """Whether more than a share of the known values pass a test."""
    known = values[np.isfinite(values)]
    return bool(test(known).sum() > share * len(known))


def _is_nil(differences: Values, tolerance: float = _SAME_TIME) -> bool:
    return _mostly(np.abs(differences), lambda size: size <= tolerance)
