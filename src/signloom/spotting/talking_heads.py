"""People who speak to the camera, with their words: what a mouthing spotter learns from."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.records import SPOKEN_TIMINGS, Annotation, Cue, Sentence, Video
from signloom.core.time import FPS, Span, to_frame
from signloom.formats.tables import read_table
from signloom.text.lemmas import spoken_words
from signloom.text.phonemes import pronounce

_LONGEST_TIMED = 4.0
_LONGEST_UNTIMED = 15.0
CONTEXT = 1.0
_ENGLISH_SHARE = 0.75


@dataclass(frozen=True, slots=True)
class SpokenWord:
    """A word and when it is said."""

    word: str
    span: Span
    timed: bool
    """Whether the word has a time of its own. If not, the span is that of the whole sentence."""


@dataclass(frozen=True, eq=False)
class Utterance:
    """A few seconds of lips, with the words that they say."""

    lips: Floats
    words: tuple[SpokenWord, ...]
    """The words, with their times counted from the first frame of `lips`."""


def read_word_times(path: Path) -> dict[str, list[Cue]]:
    """Read a table of `file, word, start, end`. The keys are the paths without their endings."""
    found: dict[str, list[Cue]] = {}
    for row in read_table(path, ("file", "word", "start", "end"), {"label": "word"}):
        start, end = row.seconds("start"), row.seconds("end")
        if start is None or end is None or not 0 <= start <= end:
            raise row.error("needs a start, and an end that is no earlier")
        name, word = (unicodedata.normalize("NFC", row[column]) for column in ("file", "word"))
        if not name or not word:
            raise row.error("needs a file and a word")
        file = PurePosixPath(name.replace("\\", "/"))
        found.setdefault(str(file.parent / file.stem), []).append(Cue(start, end, word))
    if not found:
        raise InputError(path, "has a header but no rows")
    stems = Counter(PurePosixPath(name).name for name in found)
    return found | {s: found[n] for n in found if stems[s := PurePosixPath(n).name] == 1}


def times_for(path: Path, word_times: Mapping[str, list[Cue]]) -> list[Cue]:
    """A file's timed words. Speakers may share file names, so the longest matching path counts."""
    parts = [unicodedata.normalize("NFC", part) for part in (*path.parent.parts, path.stem)]
    names = (str(PurePosixPath(*parts[first:])) for first in range(len(parts)))
    return next((word_times[name] for name in names if name in word_times), [])


def timed_words(
    video: Video, records: Sequence[Annotation | Sentence], word_times: Mapping[str, list[Cue]]
) -> list[SpokenWord]:
    """A video's English words, timed by the table, by the sound, or else by their records."""
    cues = [
        Cue(*(record.timing(*SPOKEN_TIMINGS) or record.span), record.text)
        if isinstance(record, Sentence)
        else Cue(*record.span, record.label or "")
        for record in records
    ]
    if cues and video.path and (timed := times_for(video.path, word_times)):
        cues = timed
    elif not _is_pronounced(cues):
        return []
    elif video.path and any(" " in cue.text for cue in cues) and _has_sound(video):
        from signloom.speech.words import word_times as hear_words

        heard = zip(hear_words(video.path, cues), cues, strict=True)
        cues = [word for words, cue in heard for word in words or [cue]]
    return [
        SpokenWord(word, cue.span, len(words) == 1)
        for cue in sorted(cues, key=lambda cue: cue.start)
        if cue.span.duration <= _LONGEST_UNTIMED
        for words in [spoken_words(cue.text, "en")]
        for word in words
        if pronounce(word)
    ]


def _is_pronounced(cues: Sequence[Cue]) -> bool:
    """Whether the words are English; a few of any language have an English pronunciation."""
    known = [bool(pronounce(word)) for cue in cues for word in spoken_words(cue.text, "en")]
    return sum(known) > _ENGLISH_SHARE * len(known)


def _has_sound(video: Video) -> bool:
    from signloom.media.probe import probe

    return video.path is not None and video.has_pixels and probe(video.path).has_audio


def utterances_of(words: Sequence[SpokenWord], lips: Floats) -> Iterator[Utterance]:
    """A video's words in groups of a few seconds, each with the lips around it."""
    groups: list[list[SpokenWord]] = []
    for word in words:
        opening = groups[-1][0].span if groups else None
        if opening and (word.span == opening or word.span.end - opening.start <= _LONGEST_TIMED):
            groups[-1].append(word)
        else:
            groups.append([word])
    for at, group in enumerate(groups):
        start, end = group[0].span.start, max(word.span.end for word in group)
        # The context stops where other words begin, as those would count as not said.
        earliest = min(start, groups[at - 1][-1].span.end) if at else 0.0
        latest = max(end, groups[at + 1][0].span.start) if at + 1 < len(groups) else np.inf
        first = to_frame(max(earliest, start - CONTEXT, 0))
        frames = lips[first : to_frame(min(latest + 0.1, end + CONTEXT))]
        inside = [w for w in group if to_frame(w.span.end) <= first + len(frames) + 1]
        if inside and len(frames) > 2 and frames.any(axis=1).mean() > 0.5:
            moved = (SpokenWord(w.word, w.span.shifted(-first / FPS), w.timed) for w in inside)
            yield Utterance(frames, tuple(moved))
