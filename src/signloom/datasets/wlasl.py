"""WLASL's annotation file, with the raw downloads or with clips that are already cut."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.core.records import Annotation, Layer, LexiconEntry, Video
from signloom.core.time import Span
from signloom.datasets.json_records import Corners, Number, Text, checked
from signloom.datasets.problems import collect_errors
from signloom.datasets.records import (
    Dataset,
    ImportedTrack,
    ImportedVideo,
    part_named,
    span_to_end,
)
from signloom.formats.archives import read_unzipped
from signloom.formats.json import parse_json
from signloom.sources.discovery import files_below
from signloom.sources.video_files import MediaFinder, with_scheme, youtube_id

NAME = "wlasl"
LAYER = Layer(kind="clip", name=NAME, origin="import", maker="WLASL (Li et al., 2020)")
_LIMIT = 64 * MEGABYTE
_RATE = 25
_TO_THE_END = -1
_LOWEST_BOX_BOTTOM = 0.85


@dataclass
class _WlaslEntry:
    gloss: Text
    instances: list[Any]


@dataclass
class _Instance:
    video_id: Text
    url: Text
    split: Text
    signer_id: Text
    frame_start: Number
    frame_end: Number
    bbox: Corners


_ENTRY, _INSTANCE = TypeAdapter(_WlaslEntry), TypeAdapter(_Instance)


def read_wlasl(path: Path, finder: MediaFinder, subset: int | None = None) -> Dataset:
    """Read WLASL from `WLASL_v0.3.json`, its folder, or an `nslt_<K>.json` that lies beside it."""
    finder.add_usual_folders(path)
    file = _main_file(path) if path.is_dir() else path
    entries = _read(file)
    chosen = None
    if isinstance(entries, dict) and all(isinstance(v, dict) for v in entries.values()):
        chosen, file = set(entries), _main_file(file.parent)
        entries = _read(file)
    if not isinstance(entries, list):
        raise InputError(file, "should hold a list of glosses with their instances")
    problems = finder.problems
    listed: dict[str, tuple[str, str, _Instance, Any]] = {}
    lexicon = []
    for index, entry in enumerate(entries[:subset]):
        with collect_errors(problems, file, f"entry {index + 1}"):
            word, before = checked(_ENTRY, entry, "the entry"), len(listed)
            gloss = word.gloss
            for count, fields in enumerate(word.instances, 1):
                position = f"entry {index + 1} ({gloss}), instance {count}"
                with collect_errors(problems, file, position):
                    instance = checked(_INSTANCE, fields)
                    name = instance.video_id.zfill(5)
                    if name in listed:
                        raise ValueError(f"has the video_id of {listed[name][0]}")
                    if chosen is None or name in chosen:
                        listed[name] = (position, gloss, instance, fields)
            if len(listed) > before:
                lexicon.append(LexiconEntry(gloss=gloss, meta={"class_index": index}))
    videos = []
    for name, (position, gloss, instance, fields) in listed.items():
        with collect_errors(problems, file, position):
            videos.append(_video(name, gloss, instance, fields, finder))
    if not videos:
        raise problems[0] if problems else InputError(file, "holds no WLASL records")
    return Dataset(
        name=NAME, videos=videos, size=len(videos), has_ids=True, lexicon=lexicon, problems=problems
    )


def _read(file: Path) -> Any:
    return parse_json(read_unzipped(file, _LIMIT), file)


def _main_file(folder: Path) -> Path:
    files = files_below(folder, (".json", ".json.gz"))
    found = [file for file in files if file.name.lower().startswith("wlasl")]
    if not found:
        raise InputError(folder, "holds no WLASL_v0.3.json")
    return found[-1]


def _video(
    name: str, gloss: str, instance: _Instance, fields: Any, finder: MediaFinder
) -> ImportedVideo:
    url, part = with_scheme(instance.url), part_named(instance.split)
    if part is None:
        raise ValueError(f"split should be train, val or test, but is {instance.split!r:.40}")
    first, last = instance.frame_start, instance.frame_end
    raw_name = raw_file_name(name, url, first, last)
    path = finder.find(NAME, name, raw_name)
    meta = {"download as": raw_name}
    video = finder.attach(Video(name=name, url=url, sign_language="ase", meta=meta), path)
    # A file named by the record's own id has been cut to the sign already.
    is_cut = video.path is not None and video.path.stem == name
    start = 0.0 if is_cut else max(first - 1, 0) / _RATE
    if is_cut or last == _TO_THE_END:
        span, flag = span_to_end(start, video)
    else:
        span, flag = Span(start, last / _RATE), None
    extras = {key: value for key, value in fields.items() if key not in ("split", "url")}
    clip = Annotation(span=span, label=gloss, flag=flag, meta=extras)
    is_whole = start == 0 and (is_cut or last == _TO_THE_END)
    track = ImportedTrack(
        span=None if is_whole else span,
        box=_box(instance.bbox, video),
        signer=instance.signer_id,
        part=part,
        annotations=[(LAYER, clip)],
    )
    return ImportedVideo(video, [track])


def raw_file_name(name: str, url: str, first: float, last: float) -> str:
    """The stem of an uncut download. It differs from the record's id if it has yet to be cut."""
    return youtube_id(url) or (name if (first, last) == (1, _TO_THE_END) else f"{name}-raw")


def _box(corners: Corners, video: Video) -> Box | None:
    """The signer's box. It is given in pixels, so it suits only a file of the annotated size."""
    width, height = video.width, video.height
    if not width or not height or width == height:
        return None
    box = Box(corners[0] / width, corners[1] / height, corners[2] / width, corners[3] / height)
    # Signers reach the bottom of the picture; where the box does not, the sizes differ.
    return box if box.area and box.x1 <= 1 and _LOWEST_BOX_BOTTOM <= box.y1 <= 1 else None
