"""The folder that an export writes to. Only an earlier export's own, unchanged files give way."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Self

from signloom.core.errors import InputError
from signloom.core.files import hash_of, stamp_of
from signloom.corpus.queries.imports import taken_files
from signloom.corpus.store.database import Store, is_corpus
from signloom.corpus.store.settings import IMPORTED_FILES
from signloom.corpus.tables.videos import list_videos
from signloom.corpus.takedown.inappropriate import inappropriate_spans
from signloom.corpus.takedown.removals import count_removals, removals_of
from signloom.datasets.records import ORIGINAL_KEY
from signloom.exports.journal import Journal
from signloom.exports.manifest import MANIFEST, ExportedFile, read_manifest, write_manifest
from signloom.formats.subtitles import WRITTEN_SUFFIXES

FACE_SUFFIX = ".face.csv"
_FROM_FOOTAGE = ("*.mp4", "*.npy", f"*{FACE_SUFFIX}", "measures.csv", "measures-*.parquet")
"""The files that leave out footage which is marked as inappropriate."""
_READ_BY_A_BUILD = (*WRITTEN_SUFFIXES, ".eaf")
_JOURNAL = ".signloom-unfinished"


class OutputFolder:
    """The folder of one export. Use it in a `with` block, and `claim` each file before writing it.

    `kind` names the format with its options. As the block begins, this corpus's earlier files of
    any kind are deleted if they may hold what has since been taken down. As it ends, so are those
    of this kind that were not written again.
    """

    def __init__(self, store: Store, folder: Path, kind: str, *, overwrite: bool = False) -> None:
        self.folder, self.overwrite = folder.resolve(), overwrite
        if self.folder.exists() and not self.folder.is_dir():
            raise InputError(folder, "is a file; name a folder for the export")
        if is_corpus(self.folder) or self.folder.is_relative_to(store.folder / "arrays"):
            raise InputError(folder, "belongs to a corpus; name another folder for the export")
        self.files: list[Path] = []
        self.withdrawn: list[Path] = []
        """Earlier files that were deleted because of a takedown."""
        self.left_behind: set[Path] = set()
        """Earlier files that should have been deleted, but that someone has edited."""
        self.inappropriate = inappropriate_spans(store)
        self._store, self._taken = store, taken_files(store)
        self._removals = count_removals(store)
        self._kind = f"{kind} {store.identity}"
        self._claimed: dict[str, tuple[str | None, int | None]] = {}
        self._manifest = read_manifest(self.folder)
        self._journal_prefix = f"{_JOURNAL}-{store.identity}-{self._removals}-"
        self._journal = Journal(self.folder / f"{self._journal_prefix}{_digest(kind)}")
        self._videos = {video.id: video for video in list_videos(store)}
        videos = self._videos.values()
        self._media = [video.path for video in videos if video.path]
        self._stems = {(path.parent, path.stem.casefold()) for path in self._media}
        self._imported = [Path(path) for path in store.setting(IMPORTED_FILES)]
        self._originals = [
            Path(v.meta[ORIGINAL_KEY]["path"]) for v in videos if ORIGINAL_KEY in v.meta
        ]

    def __enter__(self) -> Self:
        before = dict(self._manifest)
        journals = {self._journal: True} | {
            Journal(path): False
            for path in self.folder.glob(f"{_JOURNAL}-{self._store.identity}-*")
            if not path.name.startswith(self._journal_prefix)
        }
        for journal, is_current in journals.items():
            for name, stamp in journal.recover().items():
                withheld = self._withheld(name, None) if is_current else "unknown"
                self._manifest[name] = ExportedFile(stamp, self._kind, None, withheld)
        self.withdrawn = self._delete(
            name
            for name, file in self._manifest.items()
            if file.export.endswith(self._store.identity)
            and file.withheld != self._withheld(name, file.video_id)
        )
        if self._manifest != before:
            write_manifest(self.folder, self._manifest)
        for journal in journals:
            journal.delete()
        return self

    def __exit__(self, failure: type | None, *_: object) -> None:
        self._journal.end()
        if failure is None:
            own = (name for name, file in self._manifest.items() if file.export == self._kind)
            self._delete(name for name in own if name not in self._claimed)
        for name, (before, video_id) in self._claimed.items():
            if (stamp := _stamp(self.folder / name)) and stamp != before:
                withheld = self._withheld(name, video_id)
                self._manifest[name] = ExportedFile(stamp, self._kind, video_id, withheld)
                self.files.append(self.folder / name)
        self.left_behind.difference_update(self.files)
        if self.files or (self.folder / MANIFEST).exists():
            write_manifest(self.folder, self._manifest)
        self._journal.delete()

    def claim(self, name: str, video_id: int | None = None) -> Path:
        """The path for a relative name, unless writing there would cost someone's file.

        Name the video if the file is about just one, so that it outlives others' takedowns.
        """
        self.check(name)
        before = _stamp(self.folder / name)
        self._claimed[name] = before, video_id
        self._journal.note(name, before)
        return self.folder / name

    def claim_all(self, names: Iterable[str]) -> list[Path]:
        """Claim several names at once, so that a refusal comes before anything is written."""
        return [self.claim(name) for name in names]

    def keep_if_edited(self, name: str) -> bool:
        """Whether someone has changed a file, which then stays unless `overwrite` is set."""
        stamp = _stamp(self.folder / name)
        if is_kept := bool(stamp) and not self.overwrite and not self._is_untouched(name, stamp):
            self._claimed[name] = stamp, None
        return is_kept

    def check(self, name: str) -> None:
        """Refuse a name as `claim` would, without claiming it."""
        path = self.folder / name
        stamp = _stamp(path)
        if stamp and (not self._is_untouched(name, stamp) or self._is_media(path)):
            self._refuse_unless_allowed(name, path)
        if path.suffix in WRITTEN_SUFFIXES and self._is_beside_its_video(path):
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
                "has changes that the corpus lacks; take them with `signloom import elan`, or"
                " discard them with --overwrite",
            )

    def _is_untouched(self, name: str, stamp: str | None) -> bool:
        return name in self._manifest and self._manifest[name].stamp == stamp

    def _is_media(self, path: Path) -> bool:
        return _identity(path) in self._source_identities

    @cached_property
    def _source_identities(self) -> set[tuple[int, int]]:
        """The sources' inodes, since one may be reached by a link or in another letter case."""
        return set(filter(None, map(_identity, (*self._media, *self._originals))))

    def _is_beside_its_video(self, path: Path) -> bool:
        stems = (path.stem, Path(path.stem).stem)
        return any((path.parent, stem.casefold()) in self._stems for stem in stems)

    def _withheld(self, name: str, video_id: int | None) -> str:
        """A summary of what a file must leave out. Once it changes, the file is out of date."""
        if video_id is None:
            removals, marked = self._removals, sorted(self.inappropriate.items())
        elif video := self._videos.get(video_id):
            removals = self._removals and len(removals_of(self._store, video))
            marked = [(video_id, spans)] if (spans := self.inappropriate.get(video_id)) else []
        else:
            return "removed"
        marked = marked if any(map(PurePosixPath(name).match, _FROM_FOOTAGE)) else []
        return _digest(f"{removals} {marked}") if removals or marked else ""

    def _delete(self, names: Iterable[str]) -> list[Path]:
        """Delete those of our files that nobody has edited, and give their paths."""
        deleted = []
        for name in list(names):
            path = self.folder / name
            if not path.resolve().is_relative_to(self.folder):
                continue
            if stamp := _stamp(path):
                if not self._is_untouched(name, stamp) or self._is_media(path):
                    self.left_behind.add(path)
                    continue
                path.unlink()
                deleted.append(path)
            del self._manifest[name]
            with suppress(OSError):  # A folder may be named after what was taken down.
                for parent in PurePosixPath(name).parents[:-1]:
                    (self.folder / parent).rmdir()
        return deleted


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _stamp(path: Path) -> str | None:
    return stamp_of(path) if path.exists() else None


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
