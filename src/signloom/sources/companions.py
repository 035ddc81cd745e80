"""Which files go with a video: its subtitles, ELAN file, keypoints, description and thumbnail."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from signloom.formats.video_info import info_path
from signloom.sources.discovery import sources_in, stem_of
from signloom.sources.sidecars import Sidecars


def owners_in(folder: Path, recorded: Iterable[Path] = ()) -> dict[Path, set[Path]]:
    """For each file of a folder that is no source itself, the sources that it goes with.

    `recorded` are a corpus's videos, which count as sources even if their files are gone.
    """
    if not folder.is_dir():
        return {}
    sources = {*sources_in(folder), *(path for path in recorded if path.parent == folder)}
    by_stem, sidecars = defaultdict(set), Sidecars()
    for source in sources:
        for stem in (stem_of(source), source.stem, info_path(source).stem):
            by_stem[stem.casefold()].add(source)
    files = (file for file in folder.iterdir() if file.is_file() and file not in sources)
    owners = {file: set(by_stem[stem_of(file).casefold()]) for file in files}
    for source in sources:
        for file in (*(one.path for one in sidecars.of(source)), *sidecars.spare(source)):
            owners.setdefault(file, set()).add(source)
    return owners


def with_companions(videos: Collection[Path], recorded: Collection[Path]) -> list[Path]:
    """The videos' files, and those that go with them and with no other source."""
    chosen = set(videos)
    companions = (
        file
        for folder in {video.parent for video in chosen}
        for file, owners in owners_in(folder, recorded).items()
        if owners and owners <= chosen
    )
    return sorted({*chosen, *companions})
