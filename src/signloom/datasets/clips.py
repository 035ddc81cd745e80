"""A user's own clips: a folder named by word, or a table as a spreadsheet saves it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath

from signloom.core.errors import InputError, UsageError
from signloom.core.records import Annotation, Part, Video
from signloom.corpus.tables.stages import storable
from signloom.datasets.clip_table import CLIPS, NAME, read_clip_table
from signloom.datasets.records import Dataset, ImportedTrack, ImportedVideo, part_named, span_to_end
from signloom.sources.discovery import sources_below, stem_of
from signloom.sources.video_files import MediaFinder
from signloom.sources.video_names import VideoNamer
from signloom.text.names import labels_from_paths

TABLE_NAME = "clips.csv"
_LSA64_NAME = re.compile(r"(0\d\d)_(0\d\d)_0\d\d")


def read_clips(
    path: Path, finder: MediaFinder, columns: Mapping[str, str] | None = None
) -> Dataset:
    """Read a table or a folder. A folder that holds a `clips.csv` is read through that table."""
    if not path.is_dir() or (path / TABLE_NAME).is_file():
        return read_clip_table(path / TABLE_NAME if path.is_dir() else path, finder, columns)
    if columns:
        raise UsageError(f"--column applies to a table, and {path} holds no {TABLE_NAME}.")
    return _read_folder(path.resolve(), finder)


def _read_folder(folder: Path, finder: MediaFinder) -> Dataset:
    files = sources_below(folder)
    if not files:
        raise InputError(folder, "holds no video or .pose files")
    relative = [file.relative_to(folder) for file in files]
    # Labels come from names without their endings, so a folder of frames is given one.
    as_files = [file.relative_to(folder.parent).with_name(f"{stem_of(file)}.mp4") for file in files]
    parts, names = _parts_and_names([Path(*path.parts[1:] or path.parts) for path in as_files])
    finder.measure_ahead(files)
    labels, signers = _labels_and_signers(names)
    namer = VideoNamer(files)

    def video_of(index: int) -> ImportedVideo | None:
        meta = {"id": storable(relative[index].as_posix())}
        name = namer.name(files[index], in_subfolder=len(relative[index].parts) > 1)
        video = finder.attach(Video(name=name, meta=meta), files[index])
        if video.path is None:
            return None
        span, flag = span_to_end(0.0, video)
        label = labels[index]
        clip = Annotation(span=span, label=label and storable(label), flag=flag)
        track = ImportedTrack(signer=signers[index], part=parts[index], annotations=[(CLIPS, clip)])
        return ImportedVideo(video, [track], source=".")

    readable = filter(None, map(video_of, range(len(files))))
    dataset = Dataset(name=NAME, videos=readable, size=len(files), problems=finder.problems)
    if unlabelled := labels.count(None):
        dataset.notes.append(f"Clips with no label, as their names are not words: {unlabelled:,}.")
    return dataset


def _parts_and_names(paths: list[Path]) -> tuple[list[Part | None], list[PurePath]]:
    """`train/hello/1.mp4` is in train. Beside `book/1.mp4`, though, `train/1.mp4` is the word."""
    parts = [part_named(path.parts[0]) if len(path.parts) > 1 else None for path in paths]
    if not all(parts):
        parts = [
            part if len(path.parts) > 2 else None for part, path in zip(parts, paths, strict=True)
        ]
    names = [PurePath(*path.parts[bool(part) :]) for part, path in zip(parts, paths, strict=True)]
    return parts, names


def _labels_and_signers(names: Sequence[PurePath]) -> tuple[list[str | None], list[str | None]]:
    numbered = [match for name in names if (match := _LSA64_NAME.fullmatch(name.stem))]
    if len(numbered) == len(names):
        return [match[1] for match in numbered], [match[2] for match in numbered]
    labels = [
        label or (name.parent.name.lower() if part_named(name.parent.name) else None)
        for label, name in zip(labels_from_paths(names), names, strict=True)
    ]
    return labels, [None] * len(names)
