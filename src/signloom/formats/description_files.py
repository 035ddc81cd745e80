"""Finding the file that describes a folder's keypoints. A scan asks often, so this is light."""

from pathlib import Path

DESCRIPTION_FILE = "keypoints.json"
ARRAY_SUFFIXES = (".npy", ".npz")


def description_file(source: Path) -> Path | None:
    """The `keypoints.json` in or above the folder of an array or of MMPose's JSON."""
    if source.suffix.lower() not in (*ARRAY_SUFFIXES, ".json") or source.name == DESCRIPTION_FILE:
        return None
    files = (folder / DESCRIPTION_FILE for folder in source.absolute().parents[:2])
    return next(filter(Path.is_file, files), None)
