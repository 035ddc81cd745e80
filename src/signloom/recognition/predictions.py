"""Anyone's predictions, read from a table and matched to a corpus's clips."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path, PureWindowsPath

from signloom.core.errors import InputError
from signloom.formats.tables import Row, Table, read_table
from signloom.recognition.examples import Example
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
    path: Path, examples: Sequence[Example], labels: Iterable[str]
) -> tuple[dict[int, list[str]], int]:
    """Each example's answers by id, the best first, and how many rows name no example."""
    table = read_table(path, ["file"], _ALIASES)
    known = set(labels)
    finder, spellings = _Finder(examples), Spellings(known)
    columns, are_scores = _answer_columns(table, path, spellings, known)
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
    """One row per answer, by rank, by score, or as listed; or rows that each hold them all."""
    for _, row, answers in rows[1:]:
        if whole_lists and answers != rows[0][2]:
            raise row.error(f"gives other answers for {row['file']} than line {rows[0][1].line}")
    if whole_lists:
        return rows[0][2]
    ordered = sorted(rows, key=lambda entry: entry[0])
    return list(dict.fromkeys(word for _, _, answers in ordered for word in answers))


class _Finder:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._by_name: dict[str, list[Example]] = defaultdict(list)
        for example in examples:
            video = example.video
            names = {video.name, *([video.path.stem] if video.path else [])}
            for key in {_key(name) for name in names}:
                self._by_name[key].append(example)

    def find(self, row: Row) -> list[Example]:
        """The clip that a row names; several only where they are the same span of one video."""
        typed = PureWindowsPath(row["file"])
        names = (row["file"], typed.name, typed.stem)
        found = next((own for name in names if (own := self._by_name.get(_key(name)))), [])
        if len({example.video.id for example in found}) > 1:
            found = _in_folder(found, typed, row)
        if len({example.span for example in found}) <= 1:
            return found
        start, end = row.seconds("start"), row.seconds("end")
        if start is None:
            raise row.error(f"{row['file']} has {len(found)} clips; add a column start, in seconds")

        def distance(example: Example) -> float:
            return abs(example.span.start - start) + abs(
                example.span.end - (end or example.span.end)
            )

        nearest = min(found, key=distance)
        return [e for e in found if e.span == nearest.span and distance(e) <= _TIME_SLACK]


def _in_folder(found: list[Example], typed: PureWindowsPath, row: Row) -> list[Example]:
    """Of files with one name, the one whose folders are those typed."""

    def shared(example: Example) -> int:
        own = example.video.path.parts if example.video.path else ()
        pairs = list(zip(reversed(own), reversed(typed.parts), strict=False))
        same = next((n for n, (a, b) in enumerate(pairs) if _key(a) != _key(b)), len(pairs))
        return same or int(example.video.name == row["file"])

    most = max(map(shared, found))
    best = [example for example in found if shared(example) == most]
    if len({example.video.id for example in best}) > 1:
        raise row.error(f"{row['file']} fits several videos; give its folder too")
    return best


def _key(name: str) -> str:
    """Spreadsheets drop the zeros in front of an id."""
    name = folded(name)
    return (name.lstrip("0") or "0") if name.isdigit() else name
