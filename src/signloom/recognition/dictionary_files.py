"""The clips of a dictionary folder."""

from pathlib import Path

from signloom.core.errors import InputError
from signloom.sources.video_files import SOURCE_SUFFIXES, files_below
from signloom.text.names import labels_from_paths


def dictionary_files(folder: Path) -> list[tuple[str, Path]]:
    """Each video or `.pose` file with its word, which its own name or its folder's gives."""
    if not folder.is_dir():
        raise InputError(folder, "is not a folder" if folder.exists() else "no such folder")
    # A video comes last, so that it stands for the keypoint files beside it.
    files = sorted(files_below(folder, SOURCE_SUFFIXES), key=lambda p: p.suffix.lower() != ".pose")
    clips = {path.with_name(path.stem.removesuffix(".keypoints") + ".mp4"): path for path in files}
    if not clips:
        raise InputError(folder, "holds no videos or .pose files to use as a dictionary")
    names = sorted(clips)
    labels = labels_from_paths([name.relative_to(folder) for name in names])
    return [(label or name.stem, clips[name]) for label, name in zip(labels, names, strict=True)]
