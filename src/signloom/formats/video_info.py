"""The `.info.json` that yt-dlp writes beside a video."""

from pathlib import Path
from typing import NamedTuple

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.formats.json import read_json

LIMIT = 32 * MEGABYTE


class VideoWords(NamedTuple):
    """A video's title and description."""

    title: str
    description: str


def info_path(video: Path) -> Path:
    return video.with_suffix(".info.json")


def read_video_info(path: Path) -> VideoWords:
    """The title and description, each empty if it is not given."""
    info = read_json(path, LIMIT)
    if not isinstance(info, dict):
        raise InputError(path, "is not what yt-dlp writes: it should be an object with a title")
    title, description = info.get("title") or info.get("fulltitle"), info.get("description")
    return VideoWords(*(text if isinstance(text, str) else "" for text in (title, description)))
