"""The folder that an export writes to. Only an earlier export's own, unchanged files give way."""

import hashlib
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Self

from signloom.core.errors import InputError
from signloom.core.files import hash_of, replacing, stamp_of
from signloom.corpus.queries.imports import taken_files
from signloom.corpus.store.database import Store, is_corpus
from signloom.corpus.store.settings import IMPORTED_FILES
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.records import ORIGINAL_KEY
from signloom.exports.journal import Journal

MANIFEST = ".signloom-export.json"
_READ_BY_A_BUILD = (".vtt", ".eaf")


class OutputFolder:
    """Use it in a `with` block, and `claim` each file before writing it.

    `kind` names the export with its options. When the block ends, files that an earlier export of
    that kind wrote and this one did not are deleted, so that a takedown reaches them too.
    """

    def __init__(self, store: Store, folder: Path, kind: str, *, overwrite: bool = False) -> None:
        self.folder, self.overwrite = folder.resolve(), overwrite
        if self.folder.exists() and not self.folder.is_dir():
            raise InputError(folder, "is a file; name a folder for the export")
        if is_corpus(self.folder) or self.folder.is_relative_to(store.folder / "arrays"):
            raise InputError(folder, "belongs to a corpus; name another folder for the export")
        self.files: list[Path] = []
        self.left_behind: list[Path] = []
        """Files that this export no longer includes, but that someone has edited."""
        self._taken = taken_files(store)
        self._kind = f"{kind} {hashlib.sha256(os.fsencode(store.folder)).hexdigest()[:12]}"
        self._claimed: dict[str, str | None] = {}
        self._manifest = _read_manifest(self.folder / MANIFEST)
        mark = hashlib.sha256(os.fsencode(self._kind)).hexdigest()[:12]
        self._journal = Journal(self.folder / f".signloom-unfinished-{mark}")
        videos = list_videos(store)
        self._media = [video.path for video in videos if video.path]
        self._stems = {(path.parent, path.stem.casefold()) for path in self._media}
        self._imported = [Path(path) for path in store.setting(IMPORTED_FILES)]
        self._originals = [
            Path(v.meta[ORIGINAL_KEY]["path"]) for v in videos if ORIGINAL_KEY in v.meta
        ]

    def __enter__(self) -> Self:
        if recovered := self._journal.recover():
            self._manifest |= {name: [stamp, self._kind] for name, stamp in recovered.items()}
            self._save_manifest()
        self._journal.delete()
        return self

    def __exit__(self, failure: type | None, *_: object) -> None:
        self._journal.end()
        if failure is None:
            self._delete_stale_files()
        for name, before in self._claimed.items():
            if (stamp := _stamp(self.folder / name)) not in (None, before):
                self._manifest[name] = [stamp, self._kind]
                self.files.append(self.folder / name)
        if self.files or (self.folder / MANIFEST).exists():
            self._save_manifest()
        self._journal.delete()

    def _save_manifest(self) -> None:
        with replacing(self.folder / MANIFEST) as partial:
            partial.write_text(json.dumps(self._manifest), encoding="utf-8")

    def claim(self, name: str) -> Path:
        """The path for a relative name, unless writing there would cost someone's file."""
        self.check(name)
        self._claimed[name] = _stamp(self.folder / name)
        self._journal.note(name, self._claimed[name])
        return self.folder / name

    def claim_all(self, names: Iterable[str]) -> list[Path]:
        """So that a refusal comes before anything has been written."""
        return [self.claim(name) for name in names]

    def check(self, name: str) -> None:
        path = self.folder / name
        stamp = _stamp(path)
        if stamp and (not self._is_untouched(name, stamp) or self._is_media(path)):
            self._refuse_unless_allowed(name, path)
        if path.suffix == ".vtt" and self._is_beside_its_video(path):
            cause = "would be taken for its video's own subtitles; name another folder"
            raise InputError(path, cause)

    def _refuse_unless_allowed(self, name: str, path: Path) -> None:
        is_sidecar = path.suffix in _READ_BY_A_BUILD and self._is_beside_its_video(path)
        is_imported = any(path.is_relative_to(source) for source in self._imported)
        if self._is_media(path) or ((is_sidecar or is_imported) and name not in self._manifest):
            raise InputError(path, "is a source of this corpus; name another folder for the export")
        if self.overwrite:
            return
        if name not in self._manifest:
            raise InputError(path, "exists; name another folder, or pass --overwrite")
        if path.suffix != ".eaf":
            raise InputError(path, "was changed since its export; move it, or pass --overwrite")
        if hash_of(path) not in self._taken:
            raise InputError(
                path,
                "has changes that the corpus lacks; take them with `signloom import elan`. If they"
                " are on tiers that it does not take, move the file; --overwrite discards them",
            )

    def _is_untouched(self, name: str, stamp: str | None) -> bool:
        return name in self._manifest and self._manifest[name][0] == stamp

    def _is_media(self, path: Path) -> bool:
        return _identity(path) in self._source_identities

    @cached_property
    def _source_identities(self) -> set[tuple[int, int]]:
        """Not paths, since a source may be reached by a link or in another letter case."""
        return set(filter(None, map(_identity, (*self._media, *self._originals))))

    def _is_beside_its_video(self, path: Path) -> bool:
        stems = (path.stem, Path(path.stem).stem)
        return any((path.parent, stem.casefold()) in self._stems for stem in stems)

    def _delete_stale_files(self) -> None:
        for name, (_, kind) in list(self._manifest.items()):
            path = self.folder / name
            if (
                kind != self._kind
                or name in self._claimed
                or not path.resolve().is_relative_to(self.folder)
            ):
                continue
            if self._is_untouched(name, _stamp(path)) and not self._is_media(path):
                path.unlink()
                del self._manifest[name]
                with suppress(OSError):  # A folder may be named after what was taken down.
                    for parent in PurePosixPath(name).parents[:-1]:
                        (self.folder / parent).rmdir()
            elif path.exists():
                self.left_behind.append(path)


def _stamp(path: Path) -> str | None:
    return stamp_of(path) if path.exists() else None


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _read_manifest(path: Path) -> dict[str, list[str]]:
    """Without a readable one, no file counts as ours."""
    try:
        entries = json.loads(path.read_bytes())
        return {name: [str(stamp), str(kind)] for name, (stamp, kind) in entries.items()}
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return {}
