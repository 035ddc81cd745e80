"""RWTH-PHOENIX-Weather 2014 and 2014T: a folder of frames for each sentence, with its glosses."""

import re
from collections.abc import Iterator
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.records import Layer, Sentence, Video
from signloom.datasets.records import (
    GLOSSES_KEY,
    Dataset,
    ImportedTrack,
    ImportedVideo,
    span_to_end,
)
from signloom.datasets.released_tables import find_tables, part_of, rows_of
from signloom.media.frame_folders import frames_in
from signloom.sources.video_files import MediaFinder

NAME = "phoenix"
SENTENCES = Layer(
    kind="sentence",
    name=NAME,
    origin="import",
    maker="RWTH-PHOENIX-Weather (Koller et al., 2015; Camgöz et al., 2018)",
    language="de",
)
_TABLE = re.compile(r".*\.corpus", re.IGNORECASE)
_OF_A_PART = re.compile(r"(?:.*\.)?(?:train|dev|test)(?:\.SI5)?\.corpus", re.IGNORECASE)
_ROLES = {
    "file": ("name", "id"),
    "signer": ("speaker",),
    "glosses": ("orth", "annotation"),
    "text": ("translation",),
}


def read_phoenix(path: Path, finder: MediaFinder) -> Dataset:
    """Read either release from its folder or one of its `.corpus.csv` tables."""
    found = find_tables(path, _TABLE, "train.corpus.csv")
    tables = [table for table in found if _OF_A_PART.fullmatch(table.stem)] or found
    # The 2014 release holds the same sentences a second time, split by signer.
    tables = [table for table in tables if not _is_by_signer(table)] or tables
    if other := next((table for table in tables if table.parent != tables[0].parent), None):
        cause = f"holds both {tables[0].parent} and {other.parent}; name the one to import"
        raise InputError(path, cause)
    name = f"{NAME}-si5" if _is_by_signer(tables[0]) else NAME
    dataset = Dataset(name=name, videos=(), size=0, has_ids=True, problems=finder.problems)
    if unread := [table.name for table in found if table not in tables]:
        dataset.notes.append(f"Not read, as they repeat the sentences: {', '.join(unread)}.")
    home = tables[0].resolve().parent
    # Beside the whole frames lie crops of the hand, in folders of the same names.
    roots = [*finder.folders, *sorted(home.parent.parent.glob("features/fullFrame-*"))]
    if not roots:
        finder.add_folder(home)
    videos = [
        video for table in tables for video in _videos(table, roots or [home], finder, dataset)
    ]
    dataset.videos, dataset.size = videos, len(videos)
    return dataset


def _is_by_signer(table: Path) -> bool:
    return ".si5." in table.name.lower()


def _videos(
    table: Path, roots: list[Path], finder: MediaFinder, dataset: Dataset
) -> Iterator[ImportedVideo]:
    part = part_of(table)
    inner = "dev" if part == "val" else part or ""
    folders = [folder.resolve() for root in roots for folder in (root / inner, root)]
    rows = list(rows_of(table, _ROLES, ("file", "signer"), dataset))

    def file_of(name: str) -> Path | None:
        # The tables of both releases say NAME/1/*.png, but only that of 2014 has the folder 1.
        places = (place for folder in folders for place in (folder / name / "1", folder / name))
        return next(filter(frames_in, places), None) or finder.find(dataset.name, name)

    files = [file_of(row["file"]) for row, _ in rows]
    finder.measure_ahead(files)
    for (row, meta), file in zip(rows, files, strict=True):
        video = finder.attach(Video(name=row["file"], sign_language="gsg"), file)
        span, flag = span_to_end(0.0, video)
        glosses = {GLOSSES_KEY: row["glosses"].split()}
        sentence = Sentence(
            text=row["text"], timings={"manual": span}, flag=flag, meta={**meta, **glosses}
        )
        track = ImportedTrack(signer=row["signer"], part=part, sentences=[(SENTENCES, sentence)])
        yield ImportedVideo(video, [track])
