"""Anyone's predictions, read from a table and matched to a corpus's clips."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path, PureWindowsPath

from signloom.core.errors import InputError
from signloom.core.records import Video
from signloom.data.samples import Sample
from signloom.formats.tables import Row, Table, read_table
from signloom.recognition.vocabulary import Spellings
from signloom.text.words import folded

_ALIASES = {
    **dict.fromkeys(("video", "video_id", "clip", "name", "path", "filename", "id"), "file"),
    **dict.fromkeys(("probability", "prob", "confidence"), "score"),
}
_ONE_ANSWER = ("prediction", "predictions", "predicted", "predicted_label", "pred", "answer")
_LABEL = ("label", "labels", "word", "gloss", "class")
_RANKED = re.compile(r"(top|pred|prediction|label|rank)[ _-]?(\d{1,4})")
_TIME_SLACK = 0.5


def read_predictions(
    path: Path, examples: Sequence[Sample], labels: Iterable[str]
) -> tuple[dict[int, list[str]], int]:
    """Each example's answers by id, the best first, and how many rows name no example."""
    table = read_table(path, ["file"], _ALIASES)
    known = set(labels)
    finder, spellings = _Finder(examples), Spellings(known)
    columns, are_scores = _answer_columns(table, path, spellings, known)
    table.note_unused({"file", "start", "end", "rank", "score", *columns})
    found: dict[int, list[tuple[float, Row, list[str]]]] = defaultdict(list)
    strays = 0
    for row in table:
        if are_scores:
            scores = {c: score for c in columns if (score := row.number(c)) is not None}
            typed = sorted(scores, key=lambda column: -scores[column])
        elif len(columns) > 1 or _RANKED.fullmatch(columns[0]):
            # An empty cell keeps its place, or the next answer would count as a better one.
            last = max((n for n, column in enumerate(columns) if row[column]), default=-1)
            typed = [row[column] for column in columns[: last + 1]]
        else:
            typed = _words(row[columns[0]], spellings, known)
        matches = finder.find(row)
        strays += not matches
        for example in matches:
            found[example.id].append((_order(row), row, [spellings[word] for word in typed]))
    return {number: _merged(rows, len(columns) > 1) for number, rows in found.items()}, strays


def _answer_columns(
    table: Table, path: Path, spellings: Spellings, known: set[str]
) -> tuple[list[str], bool]:
    """The columns that hold answers in order, or else those that hold one word's scores each."""
    ranked = {c: int(match[2]) for c in table.columns if (match := _RANKED.fullmatch(c))}
    single = [column for column in _ONE_ANSWER if column in table.columns][:1]
    labelled = [column for column in _LABEL if column in table.columns][:1]
    if ranked:
        first = (single or labelled) if min(ranked.values()) == 2 else []
        if not first and min(ranked.values()) > 1:
            raise InputError(path, "has no column for the best answer: name it top1")
        return [*first, *sorted(ranked, key=ranked.__getitem__)], False
    words = [column for column in table.columns if spellings[column] in known]
    if not single and len(words) > max(1, len(table.columns) / 2):
        return [column for column in words if column not in ("file", "label")], True
    if not single and not labelled:
        raise InputError(path, "has no column of answers: name it prediction, or top1 to top5")
    return single or labelled, False


def _words(cell: str, spellings: Spellings, known: set[str]) -> list[str]:
    parts = [cell] if spellings[cell] in known else re.split(r"[;|,]", cell)
    return [part.strip() for part in parts if part.strip()]


def _order(row: Row) -> float:
    rank, score = row.number("rank"), row.number("score")
    return rank if rank is not None else math.inf if score is None else -score


def _merged(rows: list[tuple[float, Row, list[str]]], whole_lists: bool) -> list[str]:
    """One clip's answers, best first, from a row for each or from rows that hold them all."""
    for _, row, answers in rows[1:]:
        if whole_lists and answers != rows[0][2]:
            raise row.error(f"gives other answers for {row['file']} than line {rows[0][1].line}")
    if whole_lists:
        return rows[0][2]
    ordered = sorted(rows, key=lambda entry: entry[0])
    return list(dict.fromkeys(word for _, _, answers in ordered for word in answers))


class _Finder:
    """Finds the clips that the rows of a table of predictions name."""

    def __init__(self, examples: Sequence[Sample]) -> None:
        self._clips: dict[int, list[Sample]] = defaultdict(list)
        for example in sorted(examples, key=lambda example: example.span):
            self._clips[example.video.id].append(example)
        self._videos: dict[tuple[str | None, str], list[Video]] = defaultdict(list)
        """By folder, or None for any, and by name."""
        for video in (clips[0].video for clips in self._clips.values()):
            names = {video.name, *([video.path.stem] if video.path else [])}
            folders = (None, *([_key(video.path.parent.name)] if video.path else []))
            for place in product(folders, set(map(_key, names))):
                self._videos[place].append(video)

    def find(self, row: Row) -> list[Sample]:
        """The clip that a row names; several only where they are the same span of one video."""
        typed = PureWindowsPath(row["file"])
        keys = map(_key, (row["file"], typed.name, typed.stem))
        if (key := next((key for key in keys if (None, key) in self._videos), None)) is None:
            return []
        videos = self._videos.get((_key(typed.parent.name), key)) or self._videos[None, key]
        clips = self._clips[_in_folder(videos, typed, row).id]
        return clips if clips[0].span == clips[-1].span else _at_time(clips, row)


def _at_time(clips: list[Sample], row: Row) -> list[Sample]:
    """Of one video's clips, in order of time, those at the start and end that a row gives."""
    start, end = row.seconds("start"), row.seconds("end")
    if start is None:
        raise row.error(f"{row['file']} has {len(clips)} clips; add a column start, in seconds")

    def distance(clip: Sample) -> float:
        return abs(clip.span.start - start) + abs(clip.span.end - (end or clip.span.end))

    first = bisect_left(clips, start - _TIME_SLACK, key=lambda clip: clip.span.start)
    stop = bisect_right(clips, start + _TIME_SLACK, key=lambda clip: clip.span.start)
    near = [clip for clip in clips[first:stop] if distance(clip) <= _TIME_SLACK]
    nearest = min(near, key=distance).span if near else None
    return [clip for clip in near if clip.span == nearest]


def _in_folder(videos: list[Video], typed: PureWindowsPath, row: Row) -> Video:
    """Of several videos with one name, the one in the folders that were typed."""

    def shared(video: Video) -> int:
        own = video.path.parts if video.path else ()
        pairs = list(zip(reversed(own), reversed(typed.parts), strict=False))
        same = next((n for n, (a, b) in enumerate(pairs) if _key(a) != _key(b)), len(pairs))
        return same or int(video.name == row["file"])

    most = max(map(shared, videos))
    best, *others = (video for video in videos if shared(video) == most)
    if others:
        raise row.error(f"{row['file']} fits several videos; give its folder too")
    return best


def _key(name: str) -> str:
    """A name as it is compared: folded, and without the leading zeros that spreadsheets drop."""
    name = folded(name)
    return (name.lstrip("0") or "0") if name.isdigit() else name
