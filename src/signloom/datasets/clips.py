"""A user's own clips: a folder named by word, or a table as a spreadsheet saves it."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path, PurePath, PurePosixPath
from statistics import median

from signloom.core.errors import InputError
from signloom.core.records import Annotation, Layer, Part, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.tables.stages import storable
from signloom.datasets.fields import collect_errors
from signloom.datasets.records import Dataset, ImportedTrack, ImportedVideo, part_named, span_to_end
from signloom.formats.cue_limits import LONGEST_TEXT
from signloom.formats.tables import Row, Table, read_table
from signloom.sources.video_files import SOURCE_SUFFIXES, MediaFinder, files_below, located
from signloom.text.names import labels_from_paths
from signloom.text.words import folded

NAME = "clips"
CLIPS = Layer(kind="clip", name="imported", origin="import", maker="a table or folder of clips")
SENTENCES = replace(CLIPS, kind="sentence")
TABLE_NAME = "clips.csv"
_SPELLINGS = {
    "file": ("filename", "path", "video", "video_id", "clip"),
    "label": ("gloss", "word", "sign", "class"),
    "text": ("sentence", "translation"),
    "signer": ("signer_id", "participant"),
    "split": ("subset", "set", "partition"),
    "start": ("start_time", "begin", "begin time"),
    "end": ("end_time", "stop"),
}
_ALIASES = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings}
_TOTAL = re.compile(r"(grand |sub)?(totals?|sum):?", re.IGNORECASE)
_NOBODY = ("", "-", "?", "n/a", "#n/a", "nan", "null", "none", "unknown")
_SPREADSHEET_ERROR = re.compile(r"#(?:DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!)")
_LSA64_NAME = re.compile(r"(0\d\d)_(0\d\d)_0\d\d")


def read_clips(path: Path, finder: MediaFinder) -> Dataset:
    """A folder that holds a `clips.csv` is read through that table."""
    if path.is_dir() and not (path / TABLE_NAME).is_file():
        return _read_folder(path.resolve(), finder)
    videos = next(iter(finder.folders), None)
    return _TableReader(path / TABLE_NAME if path.is_dir() else path, finder, videos).read()


def _read_folder(folder: Path, finder: MediaFinder) -> Dataset:
    found = files_below(folder, SOURCE_SUFFIXES)
    files = [file for file in found if not file.name.lower().endswith(".keypoints.pose")]
    videos = {file.with_suffix("") for file in files if file.suffix.lower() != ".pose"}
    files = [f for f in files if f.suffix.lower() != ".pose" or f.with_suffix("") not in videos]
    if not files:
        raise InputError(folder, "holds no video or .pose files")
    relative = [file.relative_to(folder) for file in files]
    parts, names = _parts_and_names(relative)
    labels, signers = _labels_and_signers(names)

    def video_of(index: int) -> ImportedVideo | None:
        meta = {"id": storable(relative[index].as_posix())}
        video = finder.attach(Video(name=files[index].stem, meta=meta), files[index])
        if video.path is None:
            return None
        span, flag = span_to_end(0.0, video)
        label = labels[index]
        clip = Annotation(span=span, label=label and storable(label), flag=flag)
        track = ImportedTrack(signer=signers[index], part=parts[index], annotations=[(CLIPS, clip)])
        return ImportedVideo(video, [track], source=".")

    readable = filter(None, map(video_of, range(len(files))))
    dataset = Dataset(name=NAME, videos=readable, size=len(files), problems=finder.problems)
    if unlabelled := labels.count(None):
        dataset.notes.append(f"{unlabelled} clips have no label, as their names are not words.")
    return dataset


def _parts_and_names(paths: list[Path]) -> tuple[list[Part | None], list[PurePath]]:
    """`train/hello/1.mp4` is in train. Beside `book/1.mp4`, though, `train/1.mp4` is the word."""
    parts = [part_named(path.parts[0]) if len(path.parts) > 1 else None for path in paths]
    if not all(parts):
        parts = [
            part if len(path.parts) > 2 else None for part, path in zip(parts, paths, strict=True)
        ]
    names = [PurePath(*path.parts[bool(part) :]) for part, path in zip(parts, paths, strict=True)]
    return parts, names


def _labels_and_signers(names: Sequence[PurePath]) -> tuple[list[str | None], list[str | None]]:
    numbered = [match for name in names if (match := _LSA64_NAME.fullmatch(name.stem))]
    if len(numbered) == len(names):
        return [match[1] for match in numbered], [match[2] for match in numbered]
    labels = [
        label or (name.parent.name.lower() if part_named(name.parent.name) else None)
        for label, name in zip(labels_from_paths(names), names, strict=True)
    ]
    return labels, [None] * len(names)


class _TableReader:
    def __init__(self, path: Path, finder: MediaFinder, videos: Path | None) -> None:
        self.path, self.finder = path, finder
        self.table = read_table(path, required=["file"], aliases=_ALIASES, problems=finder.problems)
        self.column, self.is_sentence = _text_column(self.table, path)
        self.roots = [folder.resolve() for folder in (videos, path.parent) if folder]
        self.has_searched = videos is not None
        self.namesakes: dict[str, dict[str, list[Path]]] = {}
        self.signers: dict[str, str] = {}
        labels = () if self.is_sentence else (_tidy(row[self.column]) for row in self.table)
        self.slips, self.notes = _slips(labels)
        self.videos: dict[object, ImportedVideo] = {}

    def read(self) -> Dataset:
        problems = self.finder.problems
        for row in self.table:
            with collect_errors(problems, self.path, f"line {row.line}"):
                self._add(row)
        if not self.videos:
            raise problems[0] if problems else InputError(self.path, "has a header but no rows")
        videos = self.videos.values()
        return Dataset(
            name=NAME, videos=videos, size=len(videos), problems=problems, notes=self.notes
        )

    def _add(self, row: Row) -> None:
        if not row["file"]:
            raise row.error("names no file")
        if _TOTAL.fullmatch(row["file"]) and not row[self.column].strip("0123456789"):
            return
        if len(row[self.column]) > LONGEST_TEXT:
            raise row.error(f"its {self.column} is over the limit of {LONGEST_TEXT:,} characters")
        for column in ("file", self.column, "signer"):
            if _SPREADSHEET_ERROR.fullmatch(row[column]):
                raise row.error(f"its {column} is {row[column]}, a spreadsheet's error")
        start, end = row.seconds("start"), row.seconds("end")
        imported = self._video(PurePosixPath(row["file"].replace("\\", "/")))
        if end is None:
            span, flag = span_to_end(start or 0.0, imported.video)
        else:
            span, flag = Span(start or 0.0, end), None
        part = part_named(row["split"])
        if row["split"] and part is None:
            cause = f"the split {row['split']!r} is not train, val or test, so the row is in none"
            self.finder.problems.append(row.error(cause))
        track = ImportedTrack(
            span=span if start or end is not None else None,
            signer=self._signer(row["signer"]),
            part=part,
        )
        known = ("file", "start", "end", "signer", self.column, *(["split"] if part else []))
        meta = {name: cell for name, cell in row.cells.items() if cell and name not in known}
        text = _tidy(row[self.column])
        if text in self.slips:
            meta["label as typed"], text = text, self.slips[text]
        if self.is_sentence:
            index = len(imported.tracks)
            sentence = Sentence(
                text=text, timings={"manual": span}, cue_index=index, flag=flag, meta=meta
            )
            track.sentences = [(SENTENCES, sentence)]
        else:
            clip = Annotation(span=span, label=text or None, flag=flag, meta=meta)
            track.annotations = [(CLIPS, clip)]
        imported.tracks.append(track)

    def _signer(self, name: str) -> str | None:
        """`Anna` and `anna` are one person, or a split by signers could put her in two parts."""
        # A column of numbers with a gap in it comes back from pandas as 1.0, 2.0.
        name = re.sub(r"\A(\d+)\.0\Z", r"\1", _tidy(name))
        return None if folded(name) in _NOBODY else self.signers.setdefault(folded(name), name)

    def _video(self, name: PurePosixPath) -> ImportedVideo:
        stem = name.stem if name.suffix.lower() in SOURCE_SUFFIXES else name.name
        path = self._locate(name, stem)
        key = path or name
        if key not in self.videos:
            video = self.finder.attach(Video(name=stem, meta={"id": str(name)}), path)
            self.videos[key] = ImportedVideo(video, [], source=storable(self.path.name))
        return self.videos[key]

    def _locate(self, name: PurePosixPath, stem: str) -> Path | None:
        """Where the table says; failing that, the one file below the folder that has the name."""
        for root in self.roots:
            if os.path.isfile(root / name):  # noqa: PTH113  (Path.is_file raises on a long name.)
                return located(root / name)
        if not self.has_searched:
            self.finder.add_folder(self.path.parent)
            self.has_searched = True
        found = self._by_folder(stem).get(folded(name.parent.name))
        if found is None:
            # `cat/1.mp4` is missing: `dog/1.mp4` must not stand in, but a flat folder may.
            flat = (self._by_folder(stem).get(folded(root.name), ()) for root in self.roots)
            found = [path for paths in flat for path in paths if path.parent in self.roots]
        if len({path.parent for path in found}) > 1:
            raise ValueError(f"{name} could be {found[0]} or {found[1]}; give its folder too")
        return found[0] if found else self.finder.found_earlier(NAME, str(name))

    def _by_folder(self, stem: str) -> dict[str, list[Path]]:
        """The files with this stem by their folder's name, and all of them under no name."""
        if stem not in self.namesakes:
            found = self.finder.named(stem) or self.finder.named_in_any_case(stem)
            self.namesakes[stem] = {"": list(found)}
            for path in found:
                self.namesakes[stem].setdefault(folded(path.parent.name), []).append(path)
        return self.namesakes[stem]


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def _slips(labels: Iterable[str]) -> tuple[dict[str, str], list[str]]:
    """For a label that is typed differently just once, its usual spelling; and what to tell.

    Spellings that both recur may be two glosses, as `essen` and `Essen` are, and stay apart.
    """
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for label in labels:
        spellings[folded(label) or label][label] += 1
    capitals = sum(label.isupper() for counts in spellings.values() for label in counts)
    in_capitals = 2 * capitals > sum(map(len, spellings.values()))
    slips: dict[str, str] = {}
    apart = []
    for key, counts in spellings.items():
        plain = key.upper() if in_capitals else key
        (usual, _), *others = sorted(counts.items(), key=lambda c: (-c[1], c[0] != plain))
        slips |= {label: usual for label, count in others if count == 1}
        apart += [(label, usual) for label, count in others if count > 1]
    notes = [
        f"Labels that {what}: {len(pairs)}, such as {pairs[0][0]!r:.40} and {pairs[0][1]!r:.40}."
        for what, pairs in (
            ("were typed differently once, and got their usual spelling", list(slips.items())),
            ("differ only in case or a closing point, but recur and so stay apart", apart),
        )
        if pairs
    ]
    return slips, notes


def _text_column(table: Table, path: Path) -> tuple[str, bool]:
    """The column that says what is signed, and whether it holds sentences."""
    if "label" in table.columns:
        return "label", False
    if "text" not in table.columns:
        raise InputError(path, f"has no column named label (it has {', '.join(table.names)})")
    lengths = [len(row["text"].split()) for row in table]
    return "text", median(lengths or [0]) >= 3
