"""Reading a corpus of people who speak, to train and to score a mouthing spotter."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from pathlib import Path

import numpy as np

from signloom.core.arrays import Floats, join_keypoints
from signloom.core.errors import InputError
from signloom.core.files import read_checked, safe_file_name, stamp_of, write_checked
from signloom.core.progress import Reporter
from signloom.core.records import Part, Video
from signloom.core.time import Span, to_frame
from signloom.corpus.store.database import CACHE_FOLDER, Store
from signloom.data.corpus_reader import CorpusReader
from signloom.data.hold_out import split_by_video
from signloom.data.selection import Record, Selection
from signloom.data.track_reader import TrackReader
from signloom.spotting.lips import LIPS_SIZE, LIPS_VERSION, describe_lips
from signloom.spotting.talking_heads import (
    CONTEXT,
    SpokenWord,
    Utterance,
    read_word_times,
    timed_words,
    utterances_of,
)

_SPOKEN = Selection(unsigned=True, unlabelled=True)
_TRACKED_AT_ONCE = 60.0


class SpeechData:
    """The speech in a corpus: each video's sentences, or else its clips labelled by word."""

    def __init__(
        self, store: Store, split: str | None, word_table: Path | None, reporter: Reporter
    ) -> None:
        """`word_table` gives words and their times, in place of those of the corpus."""
        self._corpus, self._reporter = (corpus := CorpusReader(store)), reporter
        self._times = read_word_times(word_table) if word_table else {}
        self._records: dict[int, list[Record]] = {
            video: list(corpus.sentences(_SPOKEN, video))
            or [*corpus.annotations("clip", _SPOKEN, video)]
            for video in corpus.videos
        }
        self.split = split_by_video(corpus, split, list(chain(*self._records.values())), reporter)

    def utterances(self, part: Part) -> list[Utterance]:
        """The English speech of one part. Only val may be empty."""
        corpus, found = self._corpus, list[Utterance]()
        with self._reporter.task("Reading lips", len(corpus.videos)) as advance:
            for video in corpus.videos.values():
                records = [r for r in self._records[video.id] if self.split.part_of(r) == part]
                tracks = [
                    t for t in dict.fromkeys(map(corpus.track_of, records)) if t.keypoint_array
                ]
                try:
                    if words := timed_words(video, records, self._times):
                        found += utterances_of(words, _lips(corpus.store, video, tracks, words))
                except InputError as error:
                    self._reporter.note(f"Left out: {error}")
                advance(1)
        if not found and part != "val":
            cause = f"has no face that speaks English in its {part} part; this needs subtitles, or"
            raise InputError(corpus.store.folder, f"{cause} clips labelled by word")
        return found


def _lips(
    store: Store, video: Video, tracked: Sequence[TrackReader], words: Sequence[SpokenWord]
) -> Floats:
    """A video's lips, from its stored keypoints or else by tracking only the face, once."""
    end = video.duration or max(word.span.end for word in words) + CONTEXT
    if tracked:
        whole = Span(0, min(end, max(track.span.end for track in tracked)))
        return describe_lips(join_keypoints([track.keypoints() for track in tracked], whole))
    if video.path is None or not video.has_pixels:
        return np.zeros((0, LIPS_SIZE), np.float32)
    from signloom.vision.tracker.segments import TRACKER_VERSION

    name = safe_file_name(
        f"{video.id} {stamp_of(video.path)} {end} {TRACKER_VERSION} {LIPS_VERSION}"
    )
    path = store.folder / CACHE_FOLDER / "lips" / f"{name}.bin"
    if (data := read_checked(path)) is None:
        data = np.concatenate(list(_follow(video.path, end)), dtype="<f2").tobytes()
        write_checked(path, data)
    return np.frombuffer(bytearray(data), "<f2").reshape(-1, LIPS_SIZE)


def _follow(path: Path, end: float) -> Iterator[Floats]:
    from signloom.vision.tracker.talking_head import follow_face

    for start in count(0.0, _TRACKED_AT_ONCE):
        span = Span(start, min(start + _TRACKED_AT_ONCE, end))
        if span.duration <= 0:
            return
        face = follow_face(path, span)
        if face is None:
            yield np.zeros((to_frame(span.duration), LIPS_SIZE), np.float32)
        else:
            yield describe_lips(join_keypoints([face], span))
