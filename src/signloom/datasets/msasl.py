"""MS-ASL's annotation files: records in, and records out."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, read_limited
from signloom.core.records import PARTS, Annotation, Layer, LexiconEntry, Part, Track, Video
from signloom.core.time import FPS, Span
from signloom.corpus.store.settings import MSASL_SYNONYMS
from signloom.datasets.fields import as_text, collect_errors, is_number, number, numbers, text
from signloom.datasets.records import Dataset, ImportedTrack, ImportedVideo
from signloom.formats.archives import zip_members
from signloom.formats.json import parse_json
from signloom.sources.video_files import MediaFinder, files_below, with_scheme, youtube_id

NAME = "msasl"
LAYER = Layer(kind="clip", name=NAME, origin="import", maker="MS-ASL (Vaezi Joze and Koller, 2019)")
LOCAL_FOLDER = "videos"
"""Where an export puts the videos that have no address; their `url` is a path that starts so."""
POSITION_KEY = "position"
_FILE = re.compile(
    r"MS_?ASL_(?:SI_ASL(100|200|500|1000)_)?(train|val|test|classes|synonym)\.json", re.I
)
_LIMIT = 64 * MEGABYTE
_NO_RATE = "has only frame numbers, and no frame rate until its video is found"

Files = dict[str, tuple[Path, Any]]


def read_msasl(path: Path, finder: MediaFinder, subset: int | None = None) -> Dataset:
    """From the official zip, its folder or one of its files; `subset` keeps the first classes."""
    finder.add_usual_folders(path)
    problems = finder.problems
    files = _read_files(path, problems)
    videos: dict[str, ImportedVideo] = {}
    classes: dict[int, str] = {}
    for part in PARTS:
        file, records = files.get(part, (path, []))
        for position, record in enumerate(records, 1):
            with collect_errors(problems, file, f"record {position}"):
                label = int(number(record, "label"))
                if subset is None or label < subset:
                    classes.setdefault(label, text(record, "text"))
                    record[POSITION_KEY] = position
                    _add_record(videos, record, part, finder)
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
    videos: dict[str, ImportedVideo], record: Any, part: Part, finder: MediaFinder
) -> None:
    url, label, signer = text(record, "url"), text(record, "text"), text(record, "signer_id")
    top, left, bottom, right = numbers(record, "box", 4)
    box = Box(left, top, right, bottom)
    name = youtube_id(url) or PurePosixPath(url.partition("?")[0]).stem
    if name not in videos:
        address = None if url.startswith(f"{LOCAL_FOLDER}/") else with_scheme(url)
        video = Video(name=name, url=address, sign_language=address and "ase")
        imported = ImportedVideo(finder.attach(video, finder.find(NAME, name)), [])
    else:
        imported = videos[name]
    span, flag = _span(record, imported.video)
    if min(right, 1) <= max(left, 0) or min(bottom, 1) <= max(top, 0):
        flag = flag or "has a box that covers none of the picture"
    del record["text"], record["box"]
    clip = Annotation(span=span, label=label, flag=flag, meta=record)
    track = ImportedTrack(span=span, box=box, signer=signer, part=part, annotations=[(LAYER, clip)])
    videos.setdefault(name, imported).tracks.append(track)


def _span(record: Any, video: Video) -> tuple[Span, str | None]:
    if "start_time" in record or "end_time" in record:
        return Span(number(record, "start_time"), number(record, "end_time")), None
    # The older files count frames at the video's own rate, which they do not give.
    rate = number(record, "fps") if "fps" in record else None
    if not rate and video.path and video.kind == "video":
        from signloom.media.probe import probe

        rate = probe(video.path).rate
    span = Span(number(record, "start") / (rate or FPS), number(record, "end") / (rate or FPS))
    return span, None if rate else _NO_RATE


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
            yield [as_text(word, "a synonym") for word in group]


def record_of(
    clip: Annotation, track: Track | None, video: Video, url: str, label: int, signer_id: int
) -> dict[str, Any]:
    """A clip in MS-ASL's schema. One that came from there keeps every field that it had."""
    own = clip.meta if video.meta.get("dataset") == NAME else {}
    rate = own["fps"] if is_number(own.get("fps")) else float(FPS)
    left, top, right, bottom = (track and track.box) or (0.0, 0.0, 1.0, 1.0)
    times = {"start_time": clip.span.start, "end_time": clip.span.end}
    record = {
        "org_text": clip.label,
        "clean_text": clip.label,
        "signer": signer_id,
        "file": video.meta.get("title") or video.name,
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
