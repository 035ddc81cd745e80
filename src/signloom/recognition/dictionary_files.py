"""The clips of a dictionary folder."""

from pathlib import Path

from signloom.core.errors import InputError
from signloom.sources.discovery import sources_below, stem_of
from signloom.text.names import labels_from_paths


def dictionary_files(folder: Path) -> list[tuple[str, Path]]:
    """Each source in a folder with its word, which its own name or its folder's gives."""
    if not folder.is_dir():
        raise InputError(folder, "is not a folder" if folder.exists() else "no such folder")
    clips = {path.with_name(f"{stem_of(path)}.mp4"): path for path in sources_below(folder)}
    if not clips:
        raise InputError(folder, "holds no videos or .pose files to use as a dictionary")
    names = sorted(clips)
    labels = labels_from_paths([name.relative_to(folder) for name in names])
    return [(label or name.stem, clips[name]) for label, name in zip(labels, names, strict=True)]
