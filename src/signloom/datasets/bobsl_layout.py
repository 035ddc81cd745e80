"""Where the parts of BOBSL lie. They are known by name, so each of its layouts is found."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from signloom.core.errors import InputError
from signloom.formats.archives import TAR_SUFFIXES

TIMING_FOLDERS = {
    "subtitle": "audio-aligned",
    "corrected": "audio-aligned-heuristic-correction",
    "sat": "auto_sat_aligned",
    "manual": "manually-aligned",
}
"""Each timing's folder, as an export names it."""
SPLITS_FILE = "subset2episode.json"
METADATA_FILE = "metadata_public_episodes.tsv"
_DEEPEST = 8


@dataclass
class BobslLayout:
    """Where each part of BOBSL lies on this machine."""

    splits: Path | None = None
    metadata: Path | None = None
    aligned_lists: list[Path] = field(default_factory=list)
    """Lists of the episodes that people aligned."""
    subtitles: dict[str, dict[str, Path]] = field(default_factory=dict)
    """By episode and timing."""
    spottings: list[Path] = field(default_factory=list)
    glosses: list[Path] = field(default_factory=list)
    """VIA projects of continuous signing."""
    features: dict[str, dict[str, Path]] = field(default_factory=dict)
    """By episode and the network's name."""
    feature_database: Path | None = None
    keypoint_archives: list[Path] = field(default_factory=list)
    video_folders: list[Path] = field(default_factory=list)
    unread: list[Path] = field(default_factory=list)
    """Files that look like a part of the data set, but that we cannot place or have twice."""


def find_layout(roots: Sequence[Path]) -> BobslLayout:
    """Find BOBSL's parts below some folders. If two hold the same part, the later one wins."""
    layout = BobslLayout()
    for root in reversed(roots):
        if root.is_file():
            _place(layout, root.resolve(), root.resolve().parent.parts[-2:])
        elif root.is_dir():
            _walk(layout, root.resolve())
        else:
            raise InputError(root, "no such file or folder")
    layout.spottings.reverse()
    return layout


def _walk(layout: BobslLayout, root: Path) -> None:
    seen = set()
    # Parts of this size are often links to other disks.
    for parent, folders, names in os.walk(root, followlinks=True):
        here = Path(parent)
        below = (root.name, *here.relative_to(root).parts)
        real = here.resolve()
        if real in seen or len(below) > _DEEPEST or here.name.lower() == "flow":
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        if here.name.lower() == "videos":
            layout.video_folders.append(here)
        if "data.mdb" in names and "feats" in here.name:
            layout.feature_database = layout.feature_database or here
        for name in sorted(names):
            if not name.startswith("."):
                _place(layout, here / name, below)


def _place(layout: BobslLayout, path: Path, folders: tuple[str, ...]) -> None:
    name = path.name.lower()
    where = "/".join(folders).lower().replace("_", "-")
    if name == SPLITS_FILE:
        layout.splits = layout.splits or path
    elif name == METADATA_FILE:
        layout.metadata = layout.metadata or path
    elif re.fullmatch(r"bobsl_align_\w+\.txt", name):
        layout.aligned_lists.append(path)
    elif name.endswith(".vtt"):
        _place_file(layout, layout.subtitles, path, _timing(where), "signhd")
    elif name.endswith((".mat", ".npy")):
        networks = re.findall(r"i3d|swin", where)
        _place_file(layout, layout.features, path, networks[-1] if networks else None, "features")
    elif name.endswith(".json") and "continuous-sign-sequences" in where:
        layout.glosses.append(path)
    elif name.endswith((".json", ".pkl")) and re.search(r"spotting|^mouthings", name + where):
        layout.spottings.append(path)
    elif name.endswith(TAR_SUFFIXES):
        is_keypoints = "keypoints" in name or re.search(r"(pose|keypoints)(/|$)", where)
        (layout.keypoint_archives if is_keypoints else layout.unread).append(path)


def _place_file(
    layout: BobslLayout,
    found: dict[str, dict[str, Path]],
    path: Path,
    kind: str | None,
    fixed_stem: str,
) -> None:
    episode = episode_id(path.parent.name if path.stem == fixed_stem else path.stem)
    if kind is None or found.setdefault(episode, {}).setdefault(kind, path) != path:
        layout.unread.append(path)


def _timing(where: str) -> str | None:
    if "heuristic-correction" in where:
        return "corrected"
    if "sat-aligned" in where:
        return "sat"
    if re.search("manually-aligned|signing-aligned", where):
        return None if "automatic" in where else "manual"
    if "audio-aligned" in where or re.search(r"(^|/)subtitles(/|$)", where):
        return "subtitle"
    return None


def episode_id(name: str) -> str:
    """An episode's id, from the name that a file or a list gives it."""
    return name.strip().removesuffix(".mp4")
