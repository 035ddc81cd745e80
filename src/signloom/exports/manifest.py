"""The hidden list of the files that exports have written to a folder."""

import json
from pathlib import Path
from typing import NamedTuple

from signloom.core.files import replacing

MANIFEST = ".signloom-export.json"


class ExportedFile(NamedTuple):
    """What is remembered of one file."""

    stamp: str
    """Its size and time when it was written, which tell whether someone has edited it since."""
    export: str
    """The format and the options that chose it, followed by the corpus's identity."""
    video_id: int | None = None
    """The one video that it is about; None if it may be about any."""
    withheld: str = ""
    """A summary of what had been taken down when it was written; empty if nothing had."""


def read_manifest(folder: Path) -> dict[str, ExportedFile]:
    """The files by their relative names. Without a readable manifest, none counts as ours."""
    try:
        entries = json.loads((folder / MANIFEST).read_bytes())
        files = {name: ExportedFile(*entry) for name, entry in entries.items()}
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return {}
    return {
        name: file
        for name, file in files.items()
        if isinstance(file.export, str) and isinstance(file.video_id, int | None)
    }


def write_manifest(folder: Path, files: dict[str, ExportedFile]) -> None:
    with replacing(folder / MANIFEST) as partial:
        partial.write_text(json.dumps(files), encoding="utf-8")
