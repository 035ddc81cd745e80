"""What a word should look like, from a dictionary or from the corpus itself; and clips to loop."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from signloom.core.errors import InputError, UsageError
from signloom.core.files import stamp_of
from signloom.core.time import Span
from signloom.corpus.queries import marks
from signloom.corpus.queries.marks import Mark, get_marks
from signloom.corpus.store.database import Store, is_corpus
from signloom.corpus.tables.videos import get_video
from signloom.pipeline.settings import remembered_settings
from signloom.recognition.dictionary_files import dictionary_files
from signloom.review import previews
from signloom.review.poses import pack_poses, track_poses
from signloom.review.queues import best_of_word
from signloom.sources.discovery import kind_of
from signloom.sources.probing import read_people

Loop = Path | bytes | None
"""An MP4 file; or packed keypoints, where there are no pixels; or nothing."""


@dataclass(frozen=True, slots=True)
class ExampleClip:
    source: Literal["dictionary", "clip", "verified", "proposal"]
    number: int | None = None
    """Of a dictionary's clip."""
    mark: Mark | None = None
    """If it is in this corpus."""


def find_examples(
    store: Store, dictionary: Path | None, label: str, besides: int | None, limit: int
) -> list[ExampleClip]:
    """The most trustworthy first. `dictionary` stands in for the build's own."""
    numbers = _dictionary_numbers(_dictionary(store, dictionary), label, limit)
    found = [ExampleClip("dictionary", number) for number in numbers]
    if len(found) < limit:
        clips = get_marks(store, marks.clips_with_label(store, label, limit + 1))
        found += [ExampleClip("clip", mark=m) for m in clips if m.id != besides and _is_sound(m)]
    if len(found) < limit:
        confirmed = get_marks(store, marks.confirmed_with_label(store, label, limit + 1))
        found += [ExampleClip("verified", mark=mark) for mark in confirmed if mark.id != besides]
    if not found:
        others = best_of_word(store, label, None, limit, [besides or 0])
        found = [ExampleClip("proposal", mark=mark) for mark in others]
    return found[:limit]


def record_loop(store: Store, video_id: int, track_id: int | None, span: Span) -> Loop:
    video = get_video(store, video_id)
    if video.has_pixels:
        return previews.clip_file(store, previews.clip_cut(store, video, track_id, span))
    return track_poses(store, track_id, previews.clip_span(span))


def dictionary_loop(store: Store, dictionary: Path | None, number: int) -> Loop:
    folder = _dictionary(store, dictionary)
    if folder and is_corpus(folder):
        # Converted into that corpus's cache, so that a removal there erases it too.
        with Store(folder) as other:
            for mark in get_marks(other, [number]):
                return record_loop(other, mark.video_id, mark.track_id, Span(mark.start, mark.end))
    elif folder and number < len(files := _files(folder, stamp_of(folder))):
        cut = previews.file_cut(files[number][1])
        if kind_of(cut.path) == "keypoints":
            return pack_poses(read_people(cut.path)[0].keypoints(cut.span))
        return previews.clip_file(store, cut)
    raise UsageError(f"The dictionary has no example with number {number}.")


def check_dictionary(folder: Path) -> None:
    """Raise `InputError` unless the folder is a corpus or holds clips."""
    if not is_corpus(folder):
        dictionary_files(folder)


def _is_sound(clip: Mark) -> bool:
    return clip.flag is None and clip.verdict in (None, "correct")


def _dictionary(store: Store, given: Path | None) -> Path | None:
    folder = given or remembered_settings(store).dictionary
    return folder if folder and folder.is_dir() and folder != store.folder else None


def _dictionary_numbers(folder: Path | None, label: str, limit: int) -> list[int]:
    if folder is None:
        return []
    if not is_corpus(folder):
        files, wanted = _files(folder, stamp_of(folder)), label.casefold()
        return [number for number, (word, _) in enumerate(files) if word == wanted][:limit]
    with Store(folder) as other:
        spellings = dict.fromkeys([label, label.lower(), label.upper()])
        ids = [i for word in spellings for i in marks.clips_with_label(other, word, limit)]
        return [clip.id for clip in get_marks(other, ids) if _is_sound(clip)][:limit]


@lru_cache(maxsize=2)
def _files(folder: Path, _stamp: str) -> list[tuple[str, Path]]:
    try:
        return [(label.casefold(), path) for label, path in dictionary_files(folder)]
    except InputError:
        return []
