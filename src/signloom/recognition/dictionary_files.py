"""The clips of a dictionary folder."""

from pathlib import Path

from signloom.core.errors import InputError
from signloom.datasets.media import SOURCE_SUFFIXES, files_below
from signloom.text.names import labels_from_paths


def dictionary_files(folder: Path) -> list[tuple[str, Path]]:
    """Each video or `.pose` file with its word, which its own name or its folder's gives."""
    if not folder.is_dir():
        raise InputError(folder, "is not a folder" if folder.exists() else "no such folder")
    paths = list(files_below(folder, SOURCE_SUFFIXES))
    if not paths:
        raise InputError(folder, "holds no videos or .pose files to use as a dictionary")
    labels = labels_from_paths([path.relative_to(folder) for path in paths])
    return [(label or path.stem, path) for label, path in zip(labels, paths, strict=True)]
