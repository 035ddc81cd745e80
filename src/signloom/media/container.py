"""Opening a user's file with FFmpeg so that it can reach nothing but that file."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from signloom.core.errors import InputError
from signloom.media.frame_folders import open_as_movie

MAX_PIXELS = 8192 * 4608

# Playlists and references inside a file are opened by protocol, and no protocol has this name.
_ONLY_THIS_FILE = {"protocol_whitelist": "none", "max_streams": "200"}
_PIXEL_LIMIT = {"max_pixels": str(MAX_PIXELS)}
# PyAV 18, the last for Python 3.11, refuses tags that are not UTF-8 unless told otherwise.
_LENIENT_TAGS: dict[str, Any] = (
    {"metadata_errors": "surrogateescape"} if av.__version__.startswith("18.") else {}
)
_TEXT_ART = {"ansi", "bintext", "xbin", "idf"}
_SIGNATURES = (
    ((b"<!doctype html", b"<html", b"<head", b"<body"), "is a web page, not a video"),
    ((b"#extm3u", b"ffconcat", b"<mpd"), "is a playlist that points to other files, not a video"),
    ((b"version https://git-lfs",), "is a Git LFS pointer, not the video itself"),
)


@contextmanager
def open_media(path: Path) -> Iterator[InputContainer]:
    """The container of a video file, or of a folder of frames.

    FFmpeg gets an open file, so the name is never read as an address.
    """
    if not (path.is_file() or path.is_dir()):
        raise InputError(path, "is not a file" if path.exists() else "no such file")
    try:
        with (
            open_as_movie(path) if path.is_dir() else path.open("rb") as file,
            _container_of(file, path) as container,
        ):
            yield container
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from error


def is_disk_failure(error: Exception) -> bool:
    """Whether an error comes from the disk or network, and not from what the file holds."""
    if isinstance(error, av.FFmpegError) or not isinstance(error, OSError):
        return False
    # A damaged index leads to impossible seeks. Windows has the same code for a lost share.
    return error.errno != errno.EINVAL or os.name == "nt"


def _container_of(file: BinaryIO, path: Path) -> InputContainer:
    head = file.read(1024)
    file.seek(0)
    try:
        opened: InputContainer = av.open(
            file, "r", options=_PIXEL_LIMIT, container_options=_ONLY_THIS_FILE, **_LENIENT_TAGS
        )
    except (av.FFmpegError, OSError, ValueError) as error:
        if is_disk_failure(error):
            raise
        raise InputError(path, _why_unreadable(head)) from error
    return opened


def _why_unreadable(head: bytes) -> str:
    if not head:
        return "is empty"
    if head[4:8] == b"ftyp":
        return "is an MP4 file with a missing or damaged index; it was probably cut short"
    if head.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] in (b"<", b"#", b"f", b"v"):
        for marks, cause in _SIGNATURES:
            if any(mark in head.lower() for mark in marks):
                return cause
    return "is not a video in any format that FFmpeg reads"


def picture_stream(container: InputContainer, path: Path) -> VideoStream:
    """A file's main video stream, set to decode on one thread. Cover art does not count."""
    streams = [s for s in container.streams.video if not s.disposition & Disposition.attached_pic]
    if not streams:
        raise InputError(path, "has sound only" if container.streams.audio else "has no picture")
    readable = [stream for stream in streams if stream.codec_context is not None]
    if not readable:
        raise InputError(path, "has a video codec that FFmpeg cannot decode")
    stream = max(readable, key=lambda s: (bool(s.disposition & Disposition.default), _area(s)))
    if stream.codec_context.name in _TEXT_ART:
        raise InputError(path, "is a text file, not a video")
    if _area(stream) > MAX_PIXELS:
        raise InputError(path, f"has more than the limit of {MAX_PIXELS:,} pixels a picture")
    stream.codec_context.thread_count = 1
    stream.codec_context.options = dict(_PIXEL_LIMIT)
    return stream


def _area(stream: VideoStream) -> int:
    return stream.codec_context.width * stream.codec_context.height
