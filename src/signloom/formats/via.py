"""Projects of the VGG Image Annotator, version 3: segments of videos with their text."""

import json
import time
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from signloom.core.errors import InputError
from signloom.core.files import replacing
from signloom.core.time import Span
from signloom.formats.json import read_json

_TEXT, _RADIO = 1, 3
_VIDEO = 4
_FILE_URI = 3
_LONGEST = 1e9


class ViaSegment(NamedTuple):
    """A stretch of a video in a VIA project, with the values of its attributes."""

    span: Span
    values: dict[str, str]
    """The values by attribute id when read, and by attribute name when written."""
    file: str = ""


def read_segments(path: Path, problems: list[InputError]) -> list[ViaSegment]:
    """All temporal segments, in order of time. Malformed ones are added to `problems`."""
    project = read_json(path)
    if not isinstance(project, dict) or not isinstance(project.get("metadata"), dict):
        raise InputError(path, "is not a VIA 3 project")
    segments = []
    for key, entry in project["metadata"].items():
        try:
            if len(entry["z"]) >= 2:
                segments.append(_segment(project, entry))
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            cause = f"the segment {key!r:.40} lacks its file, its times or its values"
            problems.append(InputError(path, cause))
    return sorted(segments, key=lambda segment: (segment.file, segment.span))


def _segment(project: dict[str, Any], entry: dict[str, Any]) -> ViaSegment:
    file = project["file"][_key(project["view"][_key(entry["vid"])]["fid_list"][0])]
    span = Span(float(entry["z"][0]), float(entry["z"][-1]))
    if not all(abs(edge) < _LONGEST for edge in span):
        raise ValueError(span)
    values = {
        key: unicodedata.normalize("NFC", str(value).encode().decode())
        for key, value in entry["av"].items()
    }
    return ViaSegment(span, values, file["fname"].encode().decode())


def _key(identifier: object) -> str:
    """Ids appear as text and as numbers."""
    return str(identifier).removesuffix(".0")


def write_project(
    path: Path, video: str, attributes: Mapping[str, Sequence[str]], segments: Iterable[ViaSegment]
) -> None:
    """Write a project of one video, which is named by a relative path with forward slashes.

    An attribute with options is a choice; any other is text.
    """
    ids = {name: str(number) for number, name in enumerate(attributes, 1)}
    project = {
        "project": {
            "pid": "__VIA_PROJECT_ID__",
            "rev": "__VIA_PROJECT_REV_ID__",
            "rev_timestamp": "__VIA_PROJECT_REV_TIMESTAMP__",
            "pname": path.stem,
            "creator": "signloom",
            "created": round(time.time() * 1000),
            "data_format_version": "3.1.1",
            "vid_list": ["1"],
        },
        "config": {
            "file": {"loc_prefix": dict.fromkeys("1234", "")},
            "ui": {"file_content_align": "center"},
        },
        "attribute": {ids[name]: _attribute(name, choice) for name, choice in attributes.items()},
        "file": {
            "1": {
                "fid": 1,
                "fname": video.rpartition("/")[2],
                "type": _VIDEO,
                "loc": _FILE_URI,
                "src": quote(video),
            }
        },
        "view": {"1": {"fid_list": [1]}},
        "metadata": {
            f"1_{number:08d}": {
                "vid": "1",
                "flg": 0,
                "z": (round(start * 1000) / 1000, round(end * 1000) / 1000),
                "xy": (),
                "av": {ids[name]: value for name, value in values.items()},
            }
            for number, ((start, end), values, _) in enumerate(segments)
        },
    }
    with replacing(path) as partial:
        partial.write_text(json.dumps(project, check_circular=False), encoding="utf-8")


def _attribute(name: str, options: Sequence[str]) -> dict[str, Any]:
    return {
        "aname": name,
        "anchor_id": "FILE1_Z2_XY0",
        "type": _RADIO if options else _TEXT,
        "desc": "",
        "options": {option: option for option in options},
        "default_option_id": "",
    }
