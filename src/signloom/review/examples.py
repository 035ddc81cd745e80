"""What a word should look like, from a dictionary, the corpus or a drawing; and clips to loop."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Literal

from signloom.core.errors import InputError, UsageError
from signloom.core.files import stamp_of
from signloom.core.records import LayerKind
from signloom.core.time import Span
from signloom.corpus.queries.browsing import sign_languages
from signloom.corpus.queries.marks import Mark, get_marks, likely_examples
from signloom.corpus.store.database import Store, is_corpus
from signloom.corpus.tables.annotations import get_annotation
from signloom.corpus.tables.lexicon import LEXICON_CLIPS, plain_entry
from signloom.corpus.tables.videos import get_video
from signloom.data.selection import CONFIRMED
from signloom.pipeline.settings import remembered_settings
from signloom.recognition.dictionary_files import dictionary_files
from signloom.review import previews
from signloom.review.labels import current_label
from signloom.review.poses import pack_poses, track_poses
from signloom.signs.drawings import DRAWN_LANGUAGE, load_drawings
from signloom.sources.discovery import kind_of
from signloom.sources.probing import read_people
from signloom.text.glosses import gloss_key, spellings

Loop = Path | bytes | None
"""An MP4 file; or packed keypoints, where there are no pixels; or nothing."""
_MOST_CANDIDATES = 50


@dataclass(frozen=True, slots=True)
class ExampleClip:
    source: Literal["dictionary", "lexicon", "clip", "verified", "drawn"]
    label: str
    """The label that it has, which after a merge is not the one that was asked for."""
    number: int | None = None
    """Of a dictionary's clip or a drawing."""
    mark: Mark | None = None
    """If it is in this corpus."""


def find_examples(
    store: Store,
    dictionary: Path | None,
    label: str,
    besides: int | None,
    limit: int,
    video_id: int | None = None,
) -> list[ExampleClip]:
    """Showings of a label or its synonyms, the most trustworthy first, and never a model's guess.

    `dictionary` stands in for the build's own. The sign language is that of the video, or of the
    mark `besides`, or else that of the whole corpus if it has only one.
    """
    video_id = video_id or next((m.video_id for m in get_marks(store, [besides or 0])), None)
    merged = current_label(store, label)
    entry = plain_entry(store, merged)
    names = {name.lower(): name for name in (label, merged, *(entry.synonyms if entry else ()))}
    found = _examples(store, dictionary, list(names.values()), _sign_language(store, video_id))
    return list(islice((one for one in found if not one.mark or one.mark.id != besides), limit))


def drawn_loop(number: int) -> bytes:
    if number >= len((drawings := load_drawings()).words):
        raise UsageError(f"There is no drawn example with number {number}.")
    return pack_poses(drawings.keypoints(number))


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


def _examples(
    store: Store, dictionary: Path | None, names: list[str], language: str | None
) -> Iterator[ExampleClip]:
    if folder := _dictionary(store, dictionary):
        for name in names:
            numbers = _dictionary_numbers(folder, name)
            yield from (ExampleClip("dictionary", name, number) for number in numbers)
    for name in names:
        for mark in _confirmed(store, "clip", name, language):
            is_entry = mark.layer == LEXICON_CLIPS.name
            yield ExampleClip("lexicon" if is_entry else "clip", name, mark=mark)
    for name in names:
        verified = _confirmed(store, "spotting", name, language)
        yield from (ExampleClip("verified", name, mark=mark) for mark in verified)
    # Those who build without features want no part that is for non-commercial use only.
    if language == DRAWN_LANGUAGE and remembered_settings(store).features:
        for name in names:
            if (number := load_drawings().numbers.get(gloss_key(name))) is not None:
                yield ExampleClip("drawn", name, number)


def _confirmed(store: Store, kind: LayerKind, label: str, language: str | None) -> Iterator[Mark]:
    for written in spellings(label):
        for mark_id in likely_examples(store, kind, written, language, _MOST_CANDIDATES):
            if (record := get_annotation(store, mark_id)) and CONFIRMED.accepts(record, kind):
                yield from get_marks(store, [mark_id])


def _sign_language(store: Store, video_id: int | None) -> str | None:
    languages = sign_languages(store, video_id, remembered_settings(store).sign_language)
    return languages.pop() if len(languages) == 1 else None


def _dictionary(store: Store, given: Path | None) -> Path | None:
    folder = given or remembered_settings(store).dictionary
    return folder if folder and folder.is_dir() and folder != store.folder else None


def _dictionary_numbers(folder: Path, label: str) -> list[int]:
    if is_corpus(folder):
        with Store(folder) as other:
            return [clip.id for clip in _confirmed(other, "clip", label, None)]
    files, wanted = _files(folder, stamp_of(folder)), label.casefold()
    return [number for number, (word, _) in enumerate(files) if word == wanted]


@lru_cache(maxsize=2)
def _files(folder: Path, _stamp: str) -> list[tuple[str, Path]]:
    try:
        return [(label.casefold(), path) for label, path in dictionary_files(folder)]
    except InputError:
        return []
