"""Fetching one video with yt-dlp, whole, and telling a passing failure from a lasting one."""

import hashlib
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from signloom.core.errors import InputError, SignloomError
from signloom.core.files import MEGABYTE
from signloom.core.notes import note
from signloom.sources.video_files import SOURCE_SUFFIXES, youtube_id

MAX_BYTES = 8192 * MEGABYTE
_TIMEOUT = 30
_GONE = re.compile(
    r"private video|no longer available|been removed|terminated|copyright|unsupported url"
    r"|members-only|your age|in your country",
    re.IGNORECASE,
)
# A site says these of a video that is gone, but also to a client that it does not trust.
_REFUSED = re.compile(
    r"video (is )?unavailable|(?<!format is )not available|no video|\bdrm\b", re.IGNORECASE
)
_BLOCKED = re.compile(
    r"not a bot|captcha|try again later|rate.?limit|too many requests|being blocked", re.IGNORECASE
)
_NEEDS_JAVASCRIPT = re.compile(r"JavaScript runtime", re.IGNORECASE)
_JAVASCRIPT_REMEDY = "yt-dlp may need JavaScript for it: install Deno and yt-dlp[default]"
# 403 is not among these: YouTube also gives it to those who ask too often.
_GONE_STATUSES = (400, 401, 404, 410, 451)


@dataclass
class FetchError(Exception):
    """Why a video could not be fetched, and whether it is worth trying again."""

    cause: str
    is_permanent: bool
    wait: float = 0.0
    """Seconds that the server asked us to stay away."""


class _Log:
    """yt-dlp's logger. Errors reach us as exceptions, but a warning may be their only cause."""

    def __init__(self) -> None:
        self.lacks_javascript = False

    def debug(self, _message: str) -> None:
        pass

    error = debug

    def warning(self, message: str) -> None:
        # yt-dlp says this only once, though it holds for every later video of the site.
        if _NEEDS_JAVASCRIPT.search(message):
            self.lacks_javascript = True
            note(f"yt-dlp warns: {message}")


class Fetcher:
    """Downloads videos inside a `with` block. Unfinished files wait in a hidden folder."""

    def __init__(self, folder: Path, height: int, cookies: Path | None = None) -> None:
        from yt_dlp import YoutubeDL

        self._waiting = folder / ".unfinished"
        self._log = _Log()
        self._client = YoutubeDL(
            {
                # One stream, since joining two would need FFmpeg, and signing needs no sound.
                "format": "bv*/b",
                "format_sort": [f"res:{height}", "vcodec:h264", "proto"],
                "fixup": "never",
                "noplaylist": True,
                "retries": 0,
                "extractor_retries": 0,
                "skip_unavailable_fragments": False,
                "socket_timeout": _TIMEOUT,
                "cachedir": False,
                "noprogress": True,
                "color": "never",
                "logger": self._log,
                "progress_hooks": [_stop_if_too_large],
            }
        )
        if cookies:
            try:
                self._client.cookiejar.load(str(cookies))
            except OSError as error:
                raise InputError(cookies, "is not a readable cookies.txt file") from error

    def __enter__(self) -> "Fetcher":
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()
        if self._waiting.is_dir() and not any(self._waiting.iterdir()):
            self._waiting.rmdir()

    def fetch(self, url: str, target: Path) -> Path:
        """Gives `target` with the file's own ending added, once all of it has decoded."""
        work = self._waiting / hashlib.sha256(url.encode(errors="replace")).hexdigest()[:16]
        try:
            file = self._download(url, work)
            check_decodes(file)
        except FetchError as error:
            if error.is_permanent or not any(work.glob("*.part")):
                shutil.rmtree(work, ignore_errors=True)
            raise
        suffix = file.suffix if file.suffix in SOURCE_SUFFIXES else ".mp4"
        done = file.replace(target.with_name(target.name + suffix))
        shutil.rmtree(work)
        return done

    def _download(self, url: str, work: Path) -> Path:
        from yt_dlp.utils import YoutubeDLError

        if not re.match(r"https?://[^/]", url, re.IGNORECASE):
            raise FetchError("is not an http or https address", is_permanent=True)
        client = self._client
        client.params["paths"] = {"home": str(work)}
        client.params["outtmpl"]["default"] = "video.%(ext)s"
        suffix = PurePosixPath(*re.split("[?#]", url)[0].split("/")[3:]).suffix.lower()
        try:
            if suffix in SOURCE_SUFFIXES:
                # Left to look for itself, yt-dlp would take any video on a dead site's error page.
                direct = {"id": "video", "title": "video", "extractor": "direct", "ext": "mp4"}
                found = {**direct, "url": url}
            else:
                found = client.extract_info(url, download=False, process=False)
            if found.get("_type") in ("playlist", "multi_video") or found.get("is_live"):
                raise FetchError("is a playlist or a live stream, not one video", is_permanent=True)
            info = client.process_ie_result(found, download=True)
        except (YoutubeDLError, ValueError) as error:
            lacks_javascript = self._log.lacks_javascript and youtube_id(url) is not None
            raise _judged(error, lacks_javascript=lacks_javascript) from None
        files = [
            Path(part["filepath"])
            for part in info.get("requested_downloads", ())
            if "filepath" in part
        ]
        if not files:
            raise FetchError("leads to no video", is_permanent=True)
        return (
            files[0].replace(files[0].with_suffix(suffix))
            if suffix in SOURCE_SUFFIXES
            else files[0]
        )


def check_decodes(file: Path) -> None:
    """Raise `FetchError` unless the whole of a file decodes as video."""
    from signloom.media.decode import Damage, read_frames

    damage = Damage()
    try:
        for _ in read_frames(file, damage=damage):
            pass
    except InputError as error:
        raise FetchError(f"gave a file that {error.cause}", is_permanent=True) from None
    if damage.truncated_at is not None:
        raise FetchError(
            f"gave a video that breaks off at {damage.truncated_at:.1f} s", is_permanent=False
        )


def _stop_if_too_large(progress: dict[str, Any]) -> None:
    if max(progress.get("downloaded_bytes") or 0, progress.get("total_bytes") or 0) > MAX_BYTES:
        raise FetchError(
            f"is larger than the limit of {MAX_BYTES // MEGABYTE} MB", is_permanent=True
        )


def _judged(error: Exception, *, lacks_javascript: bool = False) -> FetchError:
    """A failure of yt-dlp's as ours. It is permanent only if the cause cannot lie on our side."""
    from yt_dlp.networking.exceptions import HTTPError

    whole = " ".join(str(error).removeprefix("ERROR:").partition("; please report")[0].split())
    message = whole[:300]
    if "No space left" in message or "unable to write" in message.lower():
        raise SignloomError(f"A download could not be saved: {message}")
    for cause in _causes(error):
        if isinstance(cause, HTTPError):
            asked = cause.response.get_header("Retry-After", "")
            wait = float(asked) if re.fullmatch("[0-9]{1,9}", asked) else 0.0
            return FetchError(
                f"HTTP {cause.status} {cause.reason}", cause.status in _GONE_STATUSES, wait
            )
    if _BLOCKED.search(whole):
        return FetchError(message, is_permanent=False)
    if lacks_javascript and not _GONE.search(whole):
        return FetchError(f"{message.rstrip('.')}. {_JAVASCRIPT_REMEDY}", is_permanent=False)
    return FetchError(message, bool(_GONE.search(whole) or _REFUSED.search(whole)))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(10):
        if error is None:
            return
        yield error
        inner = getattr(error, "cause", None) or (getattr(error, "exc_info", None) or [None] * 2)[1]
        error = (
            inner if isinstance(inner, BaseException) and inner is not error else error.__context__
        )
