"""Telling a removed person's sentences from the others' when a dialogue's subtitles are read again.

The person's track is gone by then, so their sentences would pass for those of whoever remains.
"""

from collections.abc import Iterable, Sequence
from statistics import median

from signloom.core.records import Cue, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.queries.imports import automatic_sentences
from signloom.corpus.store.database import Store
from signloom.corpus.takedown.removals import Removal, digest, removals_of

_HASH_DIGITS = 8


def sentence_marks(sentences: Iterable[Sentence]) -> list[tuple[float, float, str]]:
    """What a marker keeps of each sentence: its time in the subtitles, and a short hash."""
    return [(*(one.timing("subtitle") or one.span), _hash_of(one.text)) for one in sentences]


def sentences_as_read(store: Store, video_id: int) -> list[Sentence]:
    """A video's sentences in all layers, as they were before people corrected them."""
    sql = "SELECT DISTINCT layer_id FROM sentences WHERE video_id = ?"
    layers = [layer_id for (layer_id,) in store.db.execute(sql, (video_id,))]
    return [one for layer_id in layers for one in automatic_sentences(store, video_id, layer_id)]


def removed_positions(store: Store, video: Video, sentences: Sequence[Cue]) -> set[int]:
    """Which of all the sentences in a video's subtitles belong to someone who was removed.

    The subtitles may have been shifted or retyped since, so two of three signs decide: it has the
    words of one of their sentences, it has the time of one, and the corpus does not hold it.
    """
    if not (removals := [one for one in removals_of(store, video) if one.span]):
        return set()
    hashes = [_hash_of(cue.text) for cue in sentences]
    held = {_hash_of(one.text) for one in sentences_as_read(store, video.id)}
    theirs = {text: start for one in removals for start, _, text in one.sentences or ()}
    shifts = [
        cue.start - theirs[text]
        for cue, text in zip(sentences, hashes, strict=True)
        if text in theirs and text not in held
    ]
    shift = median(shifts or [0.0])
    turns = [span.shifted(shift) for removal in removals for span in _turns(removal)]

    def signs(cue: Cue, text: str) -> int:
        shared = sum(turn.overlap(cue.span) for turn in turns)
        return (text in theirs) + (2 * shared > cue.span.duration) + (text not in held)

    return {number for number, cue in enumerate(sentences) if signs(cue, hashes[number]) >= 2}


def _turns(removal: Removal) -> list[Span]:
    if removal.sentences is None:
        return [removal.span] if removal.span else []
    return [Span(start, end) for start, end, _ in removal.sentences]


def _hash_of(text: str) -> str:
    return digest("".join(filter(str.isalnum, text.casefold())))[:_HASH_DIGITS]
