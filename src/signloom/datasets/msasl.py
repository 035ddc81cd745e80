"""MS-ASL's annotation files: records in, and records out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import TypeAdapter

from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, read_limited
from signloom.core.records import PARTS, Annotation, Layer, LexiconEntry, Part, Track, Video
from signloom.core.time import FPS, Span
from signloom.corpus.store.settings import MSASL_SYNONYMS
from signloom.datasets.json_records import LARGEST, TEXT, Corners, Number, Text, checked
from signloom.datasets.problems import collect_errors
from signloom.datasets.records import NO_RATE, Dataset, ImportedTrack, ImportedVideo
from signloom.formats.archives import zip_members
from signloom.formats.json import parse_json
from signloom.sources.discovery import files_below
from signloom.sources.probing import frame_rate
from signloom.sources.video_files import MediaFinder, with_scheme, youtube_id

NAME = "msasl"
LAYER = Layer(kind="clip", name=NAME, origin="import", maker="MS-ASL (Vaezi Joze and Koller, 2019)")
LOCAL_FOLDER = "videos"
"""Where an export puts the videos that have no address; their `url` is a path that starts so."""
POSITION_KEY = "position"
_FILE = re.compile(
    r"MS_?ASL_(?:SI_ASL(100|200|500|1000)_)?(train|val|test|classes|synonym)\.json", re.I
)
_LIMIT = 64 * MEGABYTE

Files = dict[str, tuple[Path, Any]]


@dataclass
class _MsaslRecord:
    """The fields that are read. The older files have frame numbers in place of times."""

    label: Number
    text: Text
    url: Text
    signer_id: Text
    box: Corners
    start_time: Number | None = None
    end_time: Number | None = None


@dataclass
class _Frames:
    start: Number
    end: Number
    fps: Number | None = None


_RECORD, _FRAMES = TypeAdapter(_MsaslRecord), TypeAdapter(_Frames)


def read_msasl(path: Path, finder: MediaFinder, subset: int | None = None) -> Dataset:
    """Read MS-ASL from its zip, its folder or one of its files."""
    finder.add_usual_folders(path)
    problems = finder.problems
    files = _read_files(path, problems)
    videos: dict[str, ImportedVideo] = {}
    classes: dict[int, str] = {}
    for part in PARTS:
        file, records = files.get(part, (path, []))
        for position, fields in enumerate(records, 1):
            with collect_errors(problems, file, f"record {position}"):
                record = checked(_RECORD, fields)
                if subset is None or record.label < subset:
                    classes.setdefault(int(record.label), record.text)
                    _add_record(videos, record, {**fields, POSITION_KEY: position}, part, finder)
    if not videos:
        raise problems[0] if problems else InputError(path, "holds no MS-ASL records")
    dataset = Dataset(
        name=NAME, videos=videos.values(), size=len(videos), has_ids=True, problems=problems
    )
    dataset.is_partial = subset is not None or bool(problems) or not files.keys() >= set(PARTS)
    if missing := [part for part in PARTS if part not in files]:
        dataset.notes.append(f"{path} has no readable file for {' or '.join(missing)}.")
    dataset.lexicon = _lexicon(classes, files, dataset)
    return dataset


def _contents(path: Path) -> Iterator[tuple[Path, bytes]]:
    if path.is_dir():
        files = [file for file in files_below(path, [".json"]) if _FILE.fullmatch(file.name)]
        archives = [] if files else sorted(path.glob("*.[zZ][iI][pP]"))
    else:
        files, archives = ([path], []) if path.suffix.lower() == ".json" else ([], [path])
    yield from ((file, read_limited(file, _LIMIT)) for file in files)
    for archive in archives:
        yield from zip_members(archive, _FILE.fullmatch, _LIMIT)


def _read_files(path: Path, problems: list[InputError]) -> Files:
    contents: dict[str, tuple[Path, bytes]] = {}
    for file, data in _contents(path):
        other, same = contents.setdefault(file.name.lower(), (file, data))
        if same != data:
            raise InputError(file, f"differs from {other}; name the one folder or zip to import")
    files: Files = {}
    # The older files come in nested subsets: the largest is read last, and the official after it.
    named = [
        (match, *entry) for entry in contents.values() if (match := _FILE.fullmatch(entry[0].name))
    ]
    for match, file, data in sorted(named, key=lambda entry: float(entry[0][1] or "inf")):
        with collect_errors(problems, file):
            value = parse_json(data, file)
            if not isinstance(value, list):
                raise ValueError("should hold a list")
            files[match[2].lower()] = (file, value)
    if not files and not problems:
        raise InputError(path, "holds no MSASL_train.json, MSASL_val.json or MSASL_test.json")
    return files


def _add_record(
    videos: dict[str, ImportedVideo],
    record: _MsaslRecord,
    fields: Any,
    part: Part,
    finder: MediaFinder,
) -> None:
    url, label, signer = record.url, record.text, record.signer_id
    top, left, bottom, right = record.box
    box = Box(left, top, right, bottom)
    name = youtube_id(url) or PurePosixPath(url.partition("?")[0]).stem
    if name not in videos:
        address = None if url.startswith(f"{LOCAL_FOLDER}/") else with_scheme(url)
        video = Video(name=name, url=address, sign_language=address and "ase")
        imported = ImportedVideo(finder.attach(video, finder.find(NAME, name)), [])
    else:
        imported = videos[name]
    span, flag = _span(record, fields, imported.video)
    if min(right, 1) <= max(left, 0) or min(bottom, 1) <= max(top, 0):
        flag = flag or "has a box that covers none of the picture"
    del fields["text"], fields["box"]
    clip = Annotation(span=span, label=label, flag=flag, meta=fields)
    track = ImportedTrack(span=span, box=box, signer=signer, part=part, annotations=[(LAYER, clip)])
    videos.setdefault(name, imported).tracks.append(track)


def _span(record: _MsaslRecord, fields: Any, video: Video) -> tuple[Span, str | None]:
    if record.start_time is not None and record.end_time is not None:
        return Span(record.start_time, record.end_time), None
    if "start_time" in fields or "end_time" in fields:
        raise ValueError("needs both start_time and end_time")
    # The older files count frames at the video's own rate, which they do not give.
    frames = checked(_FRAMES, fields)
    rate = frames.fps or frame_rate(video)
    return Span(frames.start / (rate or FPS), frames.end / (rate or FPS)), None if rate else NO_RATE


def _lexicon(classes: dict[int, str], files: Files, dataset: Dataset) -> list[LexiconEntry]:
    file, listed = files.get("classes", (None, []))
    names = dict(enumerate(listed))
    if differing := [n for n in sorted(classes) if names.get(n, classes[n]) != classes[n]]:
        first = differing[0]
        dataset.notes.append(
            f"{file} disagrees with the records on {len(differing)} classes (it calls class {first}"
            f" {names[first]!r:.40}, they {classes[first]!r}). The records' names are used."
        )
    groups = list(_synonym_groups(files, dataset.problems))
    group_of = {word: group for group in reversed(groups) for word in group}
    group_of |= {group[0]: group for group in groups}
    entries = [
        LexiconEntry(
            gloss=name,
            synonyms=tuple(word for word in group_of.get(name, ()) if word != name),
            meta={"class_index": label},
        )
        for label, name in sorted(classes.items())
    ]
    if entries and groups:
        # The groups also go in as they are, since some name no class or several.
        dataset.settings[MSASL_SYNONYMS] = groups
    return entries


def _synonym_groups(files: Files, problems: list[InputError]) -> Iterator[list[str]]:
    file, groups = files.get("synonym", (Path(), []))
    for position, group in enumerate(groups, 1):
        with collect_errors(problems, file, f"group {position}"):
            if not isinstance(group, list) or not group:
                raise ValueError("should be a list of words")
            yield [checked(TEXT, word, "a synonym") for word in group]


def record_of(
    clip: Annotation, track: Track | None, video: Video, url: str, label: int, signer_id: int
) -> dict[str, Any]:
    """A clip in MS-ASL's schema. One that came from there keeps every field that it had."""
    own = clip.meta if video.meta.get("dataset") == NAME else {}
    has_rate = type(own.get("fps")) in (int, float) and abs(own["fps"]) < LARGEST
    rate = own["fps"] if has_rate else float(FPS)
    left, top, right, bottom = (track and track.box) or (0.0, 0.0, 1.0, 1.0)
    times = {"start_time": clip.span.start, "end_time": clip.span.end}
    record = {
        "org_text": clip.label,
        "clean_text": clip.label,
        "signer": signer_id,
        "file": video.name,
        "url": url,
        "fps": rate,
        "width": float(video.width or 0),
        "height": float(video.height or 0),
        **own,
    }
    record.pop(POSITION_KEY, None)
    if any(own.get(name) != time for name, time in times.items()):
        record |= {"start": round(clip.span.start * rate), "end": round(clip.span.end * rate)}
    box = [top, left, bottom, right]
    return {
        **record,
        **times,
        "text": clip.label,
        "label": label,
        "signer_id": signer_id,
        "box": box,
    }
