"""Finding the video that a cell of a table names."""

import os
import re
from pathlib import Path, PurePosixPath

from signloom.media.frame_folders import frames_in
from signloom.sources.video_files import SOURCE_SUFFIXES, MediaFinder, located
from signloom.text.words import folded

_FRAME_PATTERN = re.compile(r"/[^/]*(?:\*|%\d*d)[^/]*\.(?:png|jpe?g|tiff?)\Z", re.IGNORECASE)


def typed_path(cell: str) -> PurePosixPath:
    """A path as it was typed on any system.

    ELAN's tables name `talk.eaf` for the video `talk`, and `talk/*.png` is a folder of frames.
    """
    return PurePosixPath(_FRAME_PATTERN.sub("", cell.replace("\\", "/").removesuffix(".eaf")))


def typed_stem(name: PurePosixPath) -> str:
    """A file's name without its ending; a name such as `take.2` has none."""
    return name.stem if name.suffix.lower() in SOURCE_SUFFIXES else name.name


def has_source_suffix(cell: str) -> bool:
    return os.path.splitext(cell)[1].lower() in SOURCE_SUFFIXES  # noqa: PTH122  (Faster.)


class FileLocator:
    """Looks for files from the folders that the user named, and then from the table's own."""

    def __init__(self, table: Path, finder: MediaFinder, dataset: str) -> None:
        self.table, self.finder, self.dataset = table, finder, dataset
        self.roots = [folder.resolve() for folder in (*finder.folders, table.parent)]
        self._has_searched = bool(finder.folders)
        self._namesakes: dict[str, dict[str, list[Path]]] = {}

    def at_its_path(self, cell: str) -> Path | None:
        """The file, if it is exactly where the cell says. This needs no search of the folder."""
        for root in self.roots:
            # Path.is_file raises on a name that is too long.
            path = root / typed_path(cell)
            if os.path.isfile(path) or (path != root and frames_in(path)):  # noqa: PTH113
                return located(path)
        return None

    def candidates(self, cell: str) -> list[Path]:
        """The file where the cell says; failing that, those below the folder with its name."""
        if path := self.at_its_path(cell):
            return [path]
        if not self._has_searched:
            self.finder.add_folder(self.table.parent)
            self._has_searched = True
        name = typed_path(cell)
        by_folder = self._by_folder(typed_stem(name))
        if (found := by_folder.get(folded(name.parent.name))) is not None:
            return found
        # `cat/1.mp4` is missing: `dog/1.mp4` must not stand in, but a flat folder may.
        flat = (by_folder.get(folded(root.name), ()) for root in self.roots)
        return [path for paths in flat for path in paths if path.parent in self.roots]

    def locate(self, cell: str) -> Path | None:
        """The one file that a cell names, if it is here. Raises `ValueError` if several fit."""
        found, name = self.candidates(cell), typed_path(cell)
        if len({path.parent for path in found}) > 1:
            raise ValueError(f"{name} could be {found[0]} or {found[1]}; give its folder too")
        return found[0] if found else self.finder.found_earlier(self.dataset, str(name))

    def _by_folder(self, stem: str) -> dict[str, list[Path]]:
        """The files with this stem by their folder's name, and all of them under no name."""
        if stem not in self._namesakes:
            found = self.finder.named(stem) or self.finder.named_in_any_case(stem)
            self._namesakes[stem] = {"": list(found)}
            for path in found:
                self._namesakes[stem].setdefault(folded(path.parent.name), []).append(path)
        return self._namesakes[stem]
