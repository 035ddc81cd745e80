"""A user's table of clips or sentences, as a spreadsheet, ELAN or a data set's makers save it."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.records import Annotation, Layer, Metadata, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.tables.stages import storable
from signloom.datasets.clip_columns import (
    NOBODY,
    ROLES,
    match_content,
    match_file,
    match_people_and_split,
    refuse_unread_signers,
)
from signloom.datasets.problems import collect_errors
from signloom.datasets.records import (
    GLOSSES_KEY,
    NO_RATE,
    PAST_THE_END,
    Dataset,
    ImportedTrack,
    ImportedVideo,
    part_named,
    span_to_end,
)
from signloom.datasets.time_columns import NO_TIMES, SLACK, TIME_ROLES, TimeColumns
from signloom.formats.columns import Columns
from signloom.formats.cue_limits import LONGEST_TEXT
from signloom.formats.tables import Row
from signloom.signs.passages import find_passages
from signloom.sources.discovery import name_of
from signloom.sources.locator import FileLocator, has_source_suffix, typed_path, typed_stem
from signloom.sources.probing import frame_rate
from signloom.sources.video_files import MediaFinder
from signloom.sources.video_names import VideoNamer
from signloom.text.words import folded

NAME = "clips"
CLIPS = Layer(kind="clip", name="imported", origin="import", maker="a table or folder of clips")
SENTENCES = replace(CLIPS, kind="sentence")
_TOTAL = re.compile(r"(grand |sub)?(totals?|sum):?", re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#(?:DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!)")
_SIGNS_IN_A_ROW = 8
_SAID = ("label", "text", "glosses")


def read_clip_table(path: Path, finder: MediaFinder, chosen: Mapping[str, str] | None) -> Dataset:
    """Read a table with a row for each clip. `chosen` gives the headings of some roles."""
    return _TableReader(path, finder, chosen).read()


class _TableReader:
    def __init__(self, path: Path, finder: MediaFinder, chosen: Mapping[str, str] | None) -> None:
        self.path, self.finder, self.problems = path, finder, finder.problems
        self.columns = Columns(path, ROLES, chosen, self.problems, has_source_suffix)
        self.locator = FileLocator(path, finder, NAME)
        self.videos: dict[object, ImportedVideo] = {}
        """By the file's path if it was found, and by every cell that names it."""
        self.signers: dict[str, str] = {}
        self.slips: dict[str, str] = {}

    def read(self) -> Dataset:
        columns = self.columns
        if not columns.rows:
            raise next(iter(self.problems), InputError(self.path, "has a header but no rows"))
        match_file(columns, self.locator)
        match_people_and_split(columns)
        match_content(columns)
        cells = dict.fromkeys(filter(None, columns.cells(columns.headings["file"])))
        self.finder.measure_ahead(path for c in cells for path in self.locator.candidates(c)[:1])
        rows = []
        for row in columns.rows:
            with collect_errors(self.problems, self.path, f"line {row.line}"):
                if self._is_record(row):
                    rows.append((row, self._video(row["file"])))
        if not rows:
            raise next(iter(self.problems), InputError(self.path, "has a header but no rows"))
        times = TimeColumns(columns, {row.line: imported.video for row, imported in rows})
        times.match()
        self._refuse_untimed_repeats(rows)
        times.check_unit(are_signs="label" in columns.headings)
        refuse_unread_signers(columns, times)
        self.slips, notes = _slips(_tidy(row["label"]) for row, _ in rows)
        for row, imported in rows:
            with collect_errors(self.problems, self.path, f"line {row.line}"):
                imported.tracks.append(self._track(row, imported))
        videos = list({id(one): one for one in self.videos.values() if one.tracks}.values())
        if not videos:
            raise self.problems[0]
        self._name_after_files(videos)
        for video in videos:
            video.tracks = _with_passages_joined(video.tracks)
        notes[:0] = columns.account("Not used, but kept as metadata", list(TIME_ROLES))
        return Dataset(
            name=NAME, videos=videos, size=len(videos), problems=self.problems, notes=notes
        )

    def _is_record(self, row: Row) -> bool:
        """False for a row that sums up the others. Raises for one that cannot be used."""
        if not row["file"]:
            raise row.error("names no file")
        if _TOTAL.fullmatch(row["file"]) and not (row["label"] or row["text"]).strip("0123456789"):
            return False
        for role in ("file", *_SAID, "signer"):
            if len(cell := row[role]) > LONGEST_TEXT:
                raise row.error(f"its {role} is over the limit of {LONGEST_TEXT:,} characters")
            if cell[:1] == "#" and _SPREADSHEET_ERROR.fullmatch(cell):
                raise row.error(f"its {role} is {cell}, a spreadsheet's error")
        return True

    def _video(self, cell: str) -> ImportedVideo:
        if cell not in self.videos:
            name, path = typed_path(cell), self.locator.locate(cell)
            if (key := path or name) not in self.videos:
                video = Video(name=typed_stem(name), meta={"id": str(name)})
                source = storable(self.path.name)
                self.videos[key] = ImportedVideo(self.finder.attach(video, path), [], source)
            self.videos[cell] = self.videos[key]
        return self.videos[cell]

    def _name_after_files(self, videos: list[ImportedVideo]) -> None:
        """Add the folder to a name that says nothing alone, such as that of `book/1.mp4`."""
        namer = VideoNamer(one.video.path for one in videos if one.video.path)
        for one in videos:
            if path := one.video.path:
                name = namer.name(path, in_subfolder=path.parent not in self.locator.roots)
                if name != name_of(path):
                    one.video = replace(one.video, name=name)

    def _refuse_untimed_repeats(self, rows: list[tuple[Row, ImportedVideo]]) -> None:
        """Different things cannot each be the whole of one video, so their times were missed."""
        if "start" in self.columns.chosen or any(row["start"] or row["end"] for row, _ in rows):
            return
        first: dict[int, Row] = {}
        for row, imported in rows:
            other = first.setdefault(id(imported), row)
            if other is not row and any(folded(row[r]) != folded(other[r]) for r in _SAID):
                cause = (
                    f"lines {other.line} and {row.line} both name {row['file']!r:.80}, but no"
                    " column seems to hold times, so each would span the whole video"
                )
                raise self.columns.refusal(cause, {"start": "HEADING", "end": "HEADING"}, NO_TIMES)

    def _track(self, row: Row, imported: ImportedVideo) -> ImportedTrack:
        span, flag, is_whole = self._span(row, imported.video)
        track = ImportedTrack(
            span=None if is_whole else span,
            signer=self._signer(row["signer"]),
            part=part_named(row["split"]) if row["split"] else None,
        )
        meta: Metadata = self.columns.others(row)
        if row["split"] and track.part is None:
            cause = f"the split {row['split']!r} is not train, val or test, so the row is in none"
            self.problems.append(row.error(cause))
            meta["split"] = row["split"]
        if row["glosses"]:
            meta[GLOSSES_KEY] = _tidy(row["glosses"]).split()
        elif GLOSSES_KEY in meta:
            meta["glosses as typed"] = meta.pop(GLOSSES_KEY)
        label, text = _tidy(row["label"]), _tidy(row["text"])
        if "label" not in self.columns.headings:
            index = len(imported.tracks)
            sentence = Sentence(
                text=text, timings={"manual": span}, cue_index=index, flag=flag, meta=meta
            )
            track.sentences = [(SENTENCES, sentence)]
            return track
        if label in self.slips:
            meta["label as typed"], label = label, self.slips[label]
        meta |= {"text": text} if text else {}
        clip = Annotation(span=span, label=label or None, flag=flag, meta=meta)
        track.annotations = [(CLIPS, clip)]
        return track

    def _span(self, row: Row, video: Video) -> tuple[Span, str | None, bool]:
        """A row's span, what is wrong with it, and whether it is the whole video."""
        times, flag = dict.fromkeys(TIME_ROLES), None
        for role in TIME_ROLES.keys() & self.columns.headings.keys():
            unit = self.columns.unit(self.columns.headings[role])
            if unit == "frames" and row[role]:
                rate = frame_rate(video)
                unit, flag = (f"{rate}fps", None) if rate else (unit, NO_RATE)
            # Data sets write -1 for "from the beginning" and "to the end".
            is_given = row[role] != "-1"
            times[role] = row.seconds(role, unit) if is_given else None
        start, end = times["start"] or 0.0, times["end"]
        if end is None and times["duration"] is not None:
            end = round(start + times["duration"], 9)
        if end is None:
            span, unknown = span_to_end(start, video)
            return span, flag or unknown, not start
        if video.duration is not None and start < video.duration < end - SLACK:
            flag = PAST_THE_END
        return Span(start, end), flag, False

    def _signer(self, name: str) -> str | None:
        """`Anna` and `anna` are one person, or a split by signers could put her in two parts."""
        if not name:
            return None
        # A column of numbers with a gap in it comes back from pandas as 1.0, 2.0.
        name = re.sub(r"\A(\d+)\.0\Z", r"\1", _tidy(name))
        return None if folded(name) in NOBODY else self.signers.setdefault(folded(name), name)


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


def _with_passages_joined(tracks: list[ImportedTrack]) -> list[ImportedTrack]:
    """Give the signs that one person makes in a row one track, so that the gaps are tracked too."""
    if len(tracks) < _SIGNS_IN_A_ROW:
        return tracks
    people: dict[object, list[tuple[int, Span]]] = {}
    for place, track in enumerate(tracks):
        if track.span and track.span.start >= 0 and any(not a.flag for _, a in track.annotations):
            people.setdefault((track.signer, track.part), []).append((place, track.span))
    kept = dict(enumerate(tracks))
    for own in people.values():
        for passage in find_passages([span for _, span in own], _SIGNS_IN_A_ROW):
            places, spans = zip(*sorted(own[position] for position in passage), strict=True)
            clips = [clip for place in places for clip in kept.pop(place).annotations]
            span = Span(min(spans).start, max(span.end for span in spans))
            kept[places[0]] = replace(tracks[places[0]], span=span, annotations=clips)
    return [kept[place] for place in sorted(kept)]
