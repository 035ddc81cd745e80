"""BOBSL's spotting files. They are by word, and a corpus is by episode, so they become arrays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.core.records import Layer, Part, Verdict
from signloom.datasets.bobsl_layout import episode_id
from signloom.datasets.json_records import LARGEST, NUMBERS_OR_NONE, TEXT, checked
from signloom.datasets.problems import collect_errors
from signloom.datasets.records import SpottingColumns, part_named
from signloom.formats.json import read_json
from signloom.formats.plain_pickle import PickledArray, read_plain_pickle

_LIMIT = 1024 * MEGABYTE
_MOST_PROBLEMS_A_COLUMN = 20


class SpottingFile(NamedTuple):
    """One of BOBSL's spotting methods, with the layer that it becomes."""

    name: str
    file: str
    window: tuple[int, int]
    """The frames around a spotting's time that hold its sign."""
    verdict: Verdict | None = None

    @property
    def layer(self) -> Layer:
        return Layer(kind="spotting", name=self.name, origin="import", maker=MAKER)


MAKER = "BOBSL (Albanie et al., 2021)"
# Our own spotters' layers are named plainly, and must be able to stand beside these.
SOURCES = {
    "M": SpottingFile("bobsl-mouthing", "mouthing_spottings.json", (-15, 4)),
    "D": SpottingFile("bobsl-dictionary", "dict_spottings.json", (-3, 22)),
    "A": SpottingFile("bobsl-attention", "attention_spottings.json", (-8, 18)),
    "M*": SpottingFile("bobsl-mouthing-v2", "mouthing_spottings_v2.pkl", (-9, 11)),
    "D*": SpottingFile("bobsl-dictionary-v2", "dictionary_spottings_v2.pkl", (-3, 22)),
    "P": SpottingFile("bobsl-pseudo-label", "i3d_pseudo_labels_spottings.pkl", (0, 19)),
    "E": SpottingFile("bobsl-exemplar", "exemplar_spottings.pkl", (0, 19)),
    "N": SpottingFile("bobsl-novel", "novel_spottings.pkl", (0, 19)),
    "VM": SpottingFile(
        "bobsl-verified-mouthing", "verified_mouthing_spottings.json", (-15, 4), "correct"
    ),
    "VD": SpottingFile(
        "bobsl-verified-dictionary", "verified_dict_spottings.json", (-3, 22), "correct"
    ),
}
_CODES = {
    "mouthing": "M",
    "dict": "D",
    "attention": "A",
    "pseudo": "P",
    "exemplar": "E",
    "novel": "N",
}


def source_of(path: Path) -> SpottingFile | None:
    """The spotting method that a file is named after, if any."""
    name = path.stem.lower()
    code = next((code for word, code in _CODES.items() if word in name), "")
    if code in ("M", "D"):
        code = f"V{code}" if "verified" in name else f"{code}*" if "v2" in name else code
    return SOURCES.get(code)


@dataclass
class _FileColumns:
    episodes: NDArray[np.int32]
    """As numbers in `SpottingFiles.episodes`; -1 marks a malformed row."""
    times: NDArray[np.float64]
    scores: NDArray[np.float64]
    indices: NDArray[np.float64] | None
    faults: list[str]


class _Sorted(NamedTuple):
    episodes: NDArray[np.int32]
    words: NDArray[np.object_]
    times: NDArray[np.float64]
    scores: NDArray[np.float64]
    indices: NDArray[np.float64] | None


class SpottingFiles:
    """All of BOBSL's files of spottings, read once and handed out by episode."""

    def __init__(self, paths: Sequence[Path], problems: list[InputError]) -> None:
        self.episodes: dict[str, int] = {}
        self.parts: dict[str, Part] = {}
        """The part that each episode stands under in the files."""
        self.test_names: dict[str, str] = {}
        """By source, what its file calls the test split."""
        self._spellings: dict[Any, int] = {}
        self._problems = problems
        self._layers: dict[SpottingFile, _Sorted] = {}
        # A combined file repeats the single ones, so it goes first and they replace its layers.
        for path in sorted(paths, key=lambda path: source_of(path) is not None):
            with collect_errors(problems, path):
                (self._read_pickle if path.suffix.lower() == ".pkl" else self._read_json)(path)

    def of(self, episode: str) -> Iterator[tuple[Layer, SpottingColumns]]:
        number = self.episodes.get(episode, len(self.episodes))
        for source, table in self._layers.items():
            rows = slice(*table.episodes.searchsorted(np.array([number, number + 1], np.int32)))
            if rows.start == rows.stop:
                continue
            order = np.argsort(table.times[rows], kind="stable") + rows.start
            indices = [] if table.indices is None else table.indices[order].tolist()
            metas = [None if np.isnan(n) else f'{{"anno_idx":{n:.0f}}}' for n in indices]
            columns = (table.words[order].tolist(), table.times[order], table.scores[order])
            yield source.layer, SpottingColumns(*columns, source.window, source.verdict, metas)

    def _read_json(self, path: Path) -> None:
        source = source_of(path)
        if source is None:
            raise ValueError("is not named after a spotting method, so its times mean nothing")
        splits = read_json(path, _LIMIT, object_hook=self._word_to_columns)
        if not isinstance(splits, dict):
            raise ValueError("should hold an object of splits")
        blocks: list[_Sorted] = []
        for split, words in splits.items():
            first = len(blocks)
            with collect_errors(self._problems, path, split):
                if not isinstance(words, dict):
                    raise ValueError("should be an object of words")
                for word, columns in words.items():
                    with collect_errors(self._problems, path, f"{split}, {word!r:.40}"):
                        blocks.append(self._block(path, f"{split}, {word!r:.40}", word, columns))
            if part_named(split) == "test":
                self.test_names[source.name] = split
            if (part := part_named(split)) and blocks[first:]:
                self._note_part(part, np.concatenate([b.episodes for b in blocks[first:]]))
        if blocks:
            self._layers[source] = _joined(blocks)

    def _word_to_columns(self, value: dict[str, Any]) -> Any:
        """Turn one word's lists into arrays.

        This runs while the JSON is parsed, so that millions of Python objects never coexist.
        """
        # "names" is a word too, but then it holds no list.
        if not isinstance(value.get("names"), list):
            return value
        columns = (value.get(name) for name in ("names", "global_times", "probs", "anno_idx"))
        return self._columns(*columns)

    def _block(self, path: Path, position: str, word: str, columns: Any) -> _Sorted:
        if not isinstance(columns, _FileColumns):
            raise ValueError("should hold the lists names, global_times and probs")
        self._problems += [InputError(path, f"{position}: {fault}") for fault in columns.faults]
        words = np.full(len(columns.times), checked(TEXT, word, "the word"), object)
        return _Sorted(columns.episodes, words, columns.times, columns.scores, columns.indices)

    def _read_pickle(self, path: Path) -> None:
        table = read_plain_pickle(path, _LIMIT)
        if not isinstance(table, dict):
            raise ValueError("should hold a dict of columns")
        names, words, times, scores, kinds = (
            _as_list(table.pop(name, None))
            for name in ("episode_name", "annot_word", "annot_time", "annot_prob", "annot_type")
        )
        columns = self._columns(names, times, scores, None)
        if words is None or len(words) != len(columns.times):
            raise ValueError("needs episode_name, annot_word and annot_time, all of one length")
        distinct: dict[str, str] = {}
        for row, word in enumerate(words):
            if isinstance(word, str):
                words[row] = distinct.setdefault(word, word)
            else:
                _fault(columns, row, f"the word should be text, but is {word!r:.40}")
        self._problems += [InputError(path, fault) for fault in columns.faults]
        for word in distinct:
            word.encode()
        whole = _Sorted(
            columns.episodes, np.fromiter(words, object), columns.times, columns.scores, None
        )
        if source := source_of(path):
            self._layers[source] = _joined([whole])
        elif kinds is None or len(kinds) != len(words):
            raise ValueError("is not named after a spotting method, and has no annot_type")
        else:
            self._divide(path, whole, np.array([str(kind)[:8] for kind in kinds]))

    def _divide(self, path: Path, whole: _Sorted, kinds: NDArray[np.str_]) -> None:
        for kind in np.unique(kinds).tolist():
            if kind in SOURCES:
                self._layers[SOURCES[kind]] = _joined([_taken(whole, kinds == kind)])
            else:
                cause = f"row {np.argmax(kinds == kind) + 1} and others: unknown type {kind!r}"
                self._problems.append(InputError(path, cause))

    def _columns(self, names: Any, times: Any, scores: Any, indices: Any) -> _FileColumns:
        optional = [column for column in (scores, indices) if column is not None]
        lists = [names, times, *optional]
        if not all(isinstance(column, list) and len(column) == len(names) for column in lists):
            empty = np.zeros(0)
            fault = "its lists of episodes, times and scores are missing or differ in length"
            return _FileColumns(empty.astype(np.int32), empty, empty, None, [fault])
        columns = _FileColumns(
            self._episode_numbers(names),
            _floats(times),
            np.full(len(names), np.nan) if scores is None else _floats(scores),
            None if indices is None else _floats(indices),
            [],
        )
        for row in np.flatnonzero((columns.episodes < 0) | np.isnan(columns.times)).tolist():
            _fault(columns, row, f"{names[row]!r:.40}, {times[row]!r:.40} is no episode and time")
        return columns

    def _episode_numbers(self, names: list[Any]) -> NDArray[np.int32]:
        try:
            return np.fromiter(map(self._spellings.__getitem__, names), np.int32, len(names))
        except (KeyError, TypeError):
            return np.fromiter(map(self._episode_number, names), np.int32, len(names))

    def _episode_number(self, name: Any) -> int:
        if type(name) in (str, int) and name in self._spellings:
            return self._spellings[name]
        try:
            episode = episode_id(checked(TEXT, name, "the episode"))
        except ValueError:
            return -1
        self._spellings[name] = self.episodes.setdefault(episode, len(self.episodes))
        return self._spellings[name]

    def _note_part(self, part: Part, numbers: NDArray[np.int32]) -> None:
        present = np.bincount(numbers[numbers >= 0], minlength=len(self.episodes))
        for episode, number in self.episodes.items():
            if present[number]:
                self.parts.setdefault(episode, part)


def _fault(columns: _FileColumns, row: int, cause: str) -> None:
    columns.episodes[row] = -1
    if len(columns.faults) < _MOST_PROBLEMS_A_COLUMN:
        columns.faults.append(f"row {row + 1}: {cause}")
    elif len(columns.faults) == _MOST_PROBLEMS_A_COLUMN:
        columns.faults.append(f"row {row + 1} and perhaps later ones are malformed too")


def _floats(values: list[Any]) -> NDArray[np.float64]:
    """A column as numbers, with NaN in place of whatever is no number."""
    if set(map(type, values)) <= {float}:
        floats = np.array(values, np.float64)
        return np.where(np.abs(floats) < LARGEST, floats, np.nan)
    return np.array(NUMBERS_OR_NONE.validate_python(values), np.float64)


def _as_list(column: Any) -> list[Any] | None:
    values = column.values if isinstance(column, PickledArray) else column
    if isinstance(values, np.ndarray):
        return list(values.tolist())
    return list(values) if isinstance(values, list | tuple) else None


def _taken(table: _Sorted, rows: NDArray[Any]) -> _Sorted:
    return _Sorted._make(None if column is None else column[rows] for column in table)


def _joined(blocks: list[_Sorted]) -> _Sorted:
    """Several blocks of spottings as one, in the order of episodes."""
    episodes, words, times, scores = (np.concatenate([b[n] for b in blocks]) for n in range(4))
    indices = None
    if any(block.indices is not None for block in blocks):
        filled = [np.full(len(b.times), np.nan) if b.indices is None else b.indices for b in blocks]
        indices = np.concatenate(filled)
    table = _Sorted(episodes, words, times, scores, indices)
    return _taken(table, np.argsort(episodes, kind="stable"))
