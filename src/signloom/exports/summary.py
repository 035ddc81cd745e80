"""The tables and figures by which the BOBSL and MS-ASL papers describe their data."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import fmean, median
from typing import Any

from signloom.core.records import Annotation, Track, Video
from signloom.core.splits import Split
from signloom.corpus.queries import statistics
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.records import programme_length
from signloom.exports.figures import (
    MOST_BARS,
    NO_PART,
    SERIES,
    Figure,
    histogram,
    ranking,
    time_ranking,
)
from signloom.text.words import split_words

TOTAL = "total"
Row = dict[str, Any]


@dataclass(frozen=True)
class Summary:
    """The tables and figures of one corpus."""

    tables: dict[str, list[Row]]
    """By title. A table that would be empty is left out."""
    figures: list[Figure]


def summarise(store: Store, split: Split | None, digits: int = 2) -> Summary:
    """Read every record, which takes seconds at BOBSL's size. Tables are rounded to `digits`."""
    survey = _CorpusSurvey(store, split)
    tables = {
        "Videos and sentences": survey.text_rows() if survey.is_continuous else [],
        "Clips": survey.clip_rows(),
        "Spottings": survey.spotting_rows(),
    }
    rounded = {
        title: [
            {k: round(v, digits) if isinstance(v, float) else v for k, v in row.items()}
            for row in rows
        ]
        for title, rows in tables.items()
    }
    return Summary(
        {k: rows for k, rows in rounded.items() if rows}, list(filter(None, survey.figures()))
    )


class _CorpusSurvey:
    def __init__(self, store: Store, split: Split | None) -> None:
        self.store, self.split = store, split
        self.videos = {video.id: video for video in list_videos(store)}
        self.tracks: dict[int | None, Track] = {track.id: track for track in list_tracks(store)}
        self.signers = {signer.id: signer.key for signer in list_signers(store)}
        self.sentence_ends = statistics.last_sentence_ends(store)
        self.shares: dict[str, defaultdict[int, list[Track]]] = {
            part: defaultdict(list) for part in (*SERIES, TOTAL)
        }
        """For each part, its tracks by video."""
        for track in self.tracks.values():
            for part in (self._part(track.id), TOTAL):
                self.shares[part][track.video_id].append(track)
        for video_id in self.videos.keys() - self.shares[TOTAL].keys():
            self.shares[NO_PART][video_id] = self.shares[TOTAL][video_id]
        self.clips: dict[str, list[Annotation]] = {part: [] for part in (*SERIES, TOTAL)}
        for clip in list_annotations(store, "clip"):
            for part in ((split and split.part_of(clip)) or NO_PART, TOTAL):
                self.clips[part].append(clip)
        self.words: dict[str, Counter[str]] = {part: Counter() for part in SERIES}
        self.lengths: Counter[tuple[str, float]] = Counter()
        self._count_words()
        self.is_continuous = bool(self.sentence_ends) or not self.clips[TOTAL]

    def _part(self, track_id: int | None) -> str:
        return (self.split and self.split.tracks.get(track_id or 0)) or NO_PART

    def _signer(self, track_id: int | None) -> str | None:
        track = self.tracks.get(track_id)
        return self.signers.get(track.signer_id or 0) if track else None

    def _count_words(self) -> None:
        for track_id, texts in statistics.sentence_texts(self.store):
            part = self._part(track_id)
            sentences = [split_words(text) for text in texts.split("\n")]
            self.words[part].update(word for sentence in sentences for word in sentence)
            for length, count in Counter(map(len, sentences)).items():
                self.lengths[part, length] += count
        self.words[TOTAL] = sum(self.words.values(), Counter())

    def _seconds(self, video_id: int, tracks: list[Track]) -> float:
        """The video's length, unless the tracks are only pieces of it."""
        video = self.videos[video_id]
        length = video.duration or programme_length(video) or self.sentence_ends.get(video_id, 0.0)
        is_whole = video.origin == "model" and len(tracks) == len(self.shares[TOTAL][video_id])
        if is_whole or not tracks or any(track.span is None for track in tracks):
            return length
        return sum(max(span.duration, 0.0) for span in {track.span for track in tracks} if span)

    def _rows(self, filled: Iterable[str]) -> list[str]:
        parts = list(filled)
        return [TOTAL] if parts == [NO_PART, TOTAL] else parts

    def text_rows(self) -> Iterator[Row]:
        # As in the BOBSL paper, the vocabulary leaves out whatever has a digit.
        vocabularies = {
            part: {word: n for word, n in words.items() if not any(map(str.isdigit, word))}
            for part, words in self.words.items()
        }
        for part in self._rows(part for part, share in self.shares.items() if share):
            share, vocabulary = self.shares[part], vocabularies[part]
            seconds = sum(self._seconds(video_id, tracks) for video_id, tracks in share.items())
            signers = {track.signer_id for tracks in share.values() for track in tracks}
            unseen = vocabulary.keys() - vocabularies["train"].keys()
            yield {
                "split": part,
                "episodes": len(share),
                "signers": len(signers - {None}),
                "sentences": sum(n for (p, _), n in self.lengths.items() if part in (p, TOTAL)),
                "words": self.words[part].total(),
                "vocabulary": len(vocabulary),
                "out_of_vocabulary": len(unseen) if part in ("val", "test") else None,
                "singletons": sum(count == 1 for count in vocabulary.values()),
                "mean_minutes": seconds / 60 / len(share),
                "hours": seconds / 3600,
            }

    def clip_rows(self) -> Iterator[Row]:
        for part in self._rows(part for part, clips in self.clips.items() if clips):
            clips = self.clips[part]
            classes = Counter(clip.label for clip in clips if clip.label is not None)
            signers = Counter(filter(None, (self._signer(clip.track_id) for clip in clips)))
            yield {
                "split": part,
                "classes": len(classes),
                "signers": len(signers),
                "clips": len(clips),
                "hours": sum(max(clip.span.duration, 0) for clip in clips) / 3600,
                "per_class_min": min(classes.values(), default=None),
                "per_class_mean": fmean(classes.values()) if classes else None,
                "per_class_max": max(classes.values(), default=None),
                "per_signer_median": float(median(signers.values())) if signers else None,
                "per_signer_max": max(signers.values(), default=None),
            }

    def spotting_rows(self) -> Iterator[Row]:
        counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
        labels: defaultdict[int, set[str | None]] = defaultdict(set)
        for layer_id, track_id, count, found in statistics.labels_by_track(self.store, "spotting"):
            counts[layer_id].update({self._part(track_id): count, TOTAL: count})
            labels[layer_id].update(found)
        for layer in list_layers(self.store, "spotting"):
            if layer.id in counts:
                parts = {part: counts[layer.id][part] for part in (*SERIES[:3], TOTAL)}
                yield {"layer": layer.name, **parts, "vocabulary": len(labels[layer.id] - {None})}

    def figures(self) -> Iterator[Figure | None]:
        signed: defaultdict[tuple[str, str], float] = defaultdict(float)
        genres: defaultdict[tuple[str, str], float] = defaultdict(float)
        minutes: Counter[tuple[str, float]] = Counter()
        for part in SERIES:
            for video_id, tracks in self.shares[part].items():
                seconds = self._seconds(video_id, tracks)
                if video_id in self.sentence_ends:
                    minutes[part, round(seconds / 60, 2)] += 1
                if genre := _genre(self.videos[video_id]):
                    genres[part, genre] += seconds
                for signer in set(filter(None, (self._signer(track.id) for track in tracks))):
                    own = [track for track in tracks if self._signer(track.id) == signer]
                    signed[part, signer] += self._seconds(video_id, own)
        yield time_ranking("Genre", genres)
        yield time_ranking("Signer", signed if self.is_continuous else {})
        yield histogram("Length of videos", "Minutes", "Videos", minutes)
        yield histogram("Length of sentences", "Words", "Sentences", self.lengths)
        lags = Counter(
            (self._part(t), round(lag, 2)) for t, lag in statistics.signing_lags(self.store)
        )
        yield histogram("Signing after the subtitle's start", "Seconds", "Sentences", lags)
        yield from self._clip_figures()

    def _clip_figures(self) -> Iterator[Figure | None]:
        clips = [(part, clip) for part in SERIES for clip in self.clips[part]]
        lengths = Counter((p, round(c.span.duration, 2)) for p, c in clips if c.span.duration > 0)
        yield histogram("Length of clips", "Seconds", "Clips", lengths)
        classes = Counter((part, clip.label) for part, clip in clips if clip.label is not None)
        yield ranking("Clips by label", "Label", "Clips", classes)
        sizes = Counter(clip.label for _, clip in clips if clip.label is not None)
        if len(sizes) > MOST_BARS:
            tail: Counter[tuple[str, float]] = Counter((NO_PART, size) for size in sizes.values())
            yield histogram("How many clips a label has", "Clips", "Labels", tail)
        signers = Counter((p, key) for p, clip in clips if (key := self._signer(clip.track_id)))
        yield ranking("Clips by signer", "Signer", "Clips", signers)


def _genre(video: Video) -> str:
    return str(video.meta.get("programme", {}).get("Genre1", ""))
