"""What self-training learns from in a corpus, and the held-out videos that judge it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.core.records import Annotation, Cue, Track, Video
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.array_files import ArrayFile
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.splits import load_split
from signloom.corpus.tables.tracks import tracks_by_video
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.settings import remembered_settings
from signloom.pipeline.spotters import Spotters
from signloom.pipeline.stage import Build
from signloom.pipeline.stages.spot import ChosenSpotters, scripts_of
from signloom.signs.agreement import SAME_SIGN, peak_of
from signloom.signs.encoder import HandsEncoder
from signloom.spotting.dictionary import spot_in_sentences
from signloom.spotting.evidence import Lookup
from signloom.spotting.placement import PADDING
from signloom.spotting.validation import Recording, mean_auc, precision_of, run_trials
from signloom.spotting.weak_examples import WeakExample, WeakLabel
from signloom.spotting.windows import cue_of
from signloom.text.queries import Vocabulary

_LONGEST_SENTENCE = 40.0
_MOST_HELD_OUT = 2000
"""Sentences."""


@dataclass(frozen=True)
class SpottingScore:
    auc: float
    spottings_per_sentence: float
    precision: float

    def __str__(self) -> str:
        rate = f"{self.spottings_per_sentence:.2f} spottings a sentence"
        return f"AUC {self.auc:.3f}, {rate} at an estimated precision of {self.precision:.2f}"


@dataclass(frozen=True)
class _Talk:
    video: Video
    track: Track
    array: ArrayFile
    cues: list[Cue]
    language: str | None


class SelfTrainingData:
    def __init__(self, store: Store, split: str | None, most: int, reporter: Reporter) -> None:
        self.store, self.reporter = store, reporter
        self.settings = remembered_settings(store)
        self._spotters: dict[str, Spotters] = {}
        parts = load_split(store, split)
        talks = defaultdict(list)
        for talk in self._talks():
            talks[parts.tracks.get(talk.track.id) if parts else "train"].append(talk)
        train, val, self.held_out = talks["train"], talks["val"], "the val signers"
        if not val:
            contents = list(dict.fromkeys(_content(talk.video) for talk in train))
            held = set(contents[1::4])
            val = [talk for talk in train if _content(talk.video) in held]
            train = [talk for talk in train if _content(talk.video) not in held]
            self.held_out = f"{len(held)} of {len(contents)} training videos"
            reporter.note(
                f"There are too few signers for a val part, so {self.held_out} are held out "
                "instead. The gains are not signer-independent."
            )
        if not train or not val:
            cause = "needs two subtitled videos or more, besides those of its test signers"
            raise InputError(store.folder, cause)
        self.train, self.val = _spread(train, most), _spread(val, _MOST_HELD_OUT)

    def standing(self, encoder: HandsEncoder) -> SpottingScore:
        """How well an encoder spots in the held-out videos."""
        lookup, vocabulary = self._words(encoder, self.val[0])
        recordings = [
            Recording(encoder.encode(talk.array), talk.cues, talk.track.signer_id)
            for talk in self.val
        ]
        trials = run_trials(recordings, lookup, vocabulary, self.settings.precision)
        if not trials:
            cause = "has too little held-out video with words of the dictionary to measure a gain"
            raise InputError(self.store.folder, cause)
        hits, precision = precision_of(trials)
        rate = hits / sum(len(talk.cues) for talk in self.val)
        return SpottingScore(*(round(value, 4) for value in (mean_auc(trials), rate, precision)))

    def examples(self, encoder: HandsEncoder) -> tuple[Lookup, list[WeakExample]]:
        """Every training sentence with its words, and where this encoder spots them."""
        found: list[WeakExample] = []
        with self.reporter.task("Spotting signs", len(self.train)) as advance:
            for talk in self.train:
                lookup, vocabulary = self._words(encoder, talk)
                search = (lookup, vocabulary, talk.cues, self.settings.precision)
                spotted = spot_in_sentences(encoder.encode(talk.array), *search)
                found += _examples(talk, self._reviewed(talk, spotted), lookup, vocabulary)
                advance(1)
        sure = sum(word.peak is not None for example in found for word in example.words)
        self.reporter.note(f"Learning from {len(found)} sentences and {sure} spottings.")
        return lookup, found

    def _reviewed(self, talk: _Talk, spotted: Sequence[Annotation]) -> list[Annotation]:
        """People outrank the spotter."""
        stored = list_annotations(self.store, "spotting", video_id=talk.video.id)
        judged = [s for s in stored if s.verdict and s.track_id == talk.track.id]
        unjudged = (
            s
            for s in spotted
            if not any(
                j.label == s.label and abs(peak_of(j) - peak_of(s)) <= SAME_SIGN for j in judged
            )
        )
        return [*unjudged, *(s for s in judged if s.verdict == "correct")]

    def _words(self, encoder: HandsEncoder, talk: _Talk) -> tuple[Lookup, Vocabulary]:
        if encoder.name not in self._spotters:
            settings = replace(self.settings, encoder=encoder.checkpoint.folder)
            chosen = ChosenSpotters(Build(self.store, settings, self.reporter))
            if not chosen.settings.dictionary and not chosen.knows(talk.video):
                cause = (
                    "has no words to spot; build it with --sign-language ase or --dictionary DIR"
                )
                raise InputError(self.store.folder, cause)
            self._spotters = {encoder.name: chosen.spotters}
        spotters = self._spotters[encoder.name]
        assert spotters.lookup is not None
        return spotters.lookup, spotters.vocabulary(talk.language)

    def _talks(self) -> Iterator[_Talk]:
        arrays, tracks = list_arrays(self.store), tracks_by_video(self.store)
        for video in list_videos(self.store):
            own = [track for track in tracks.get(video.id, ()) if track.id in arrays]
            scripts = scripts_of(self.store, video.id, self.settings.text_language) if own else []
            for track in own if scripts else ():
                array, script = arrays[track.id], scripts[0]
                cues = [
                    cue_of(s) for s in script.sentences if s.track_id == track.id and not s.flag
                ]
                if cues := [cue for cue in cues if cue.span.overlap(array.span)]:
                    yield _Talk(video, track, array, cues, script.language)


def _content(video: Video) -> str:
    return (video.content_hash or video.name)[:16]


def _spread(talks: Sequence[_Talk], most: int) -> Sequence[_Talk]:
    return talks[:: -(-sum(len(talk.cues) for talk in talks) // most)]


def _examples(
    talk: _Talk, spotted: Sequence[Annotation], lookup: Lookup, vocabulary: Vocabulary
) -> Iterator[WeakExample]:
    columns = {label: column for column, label in enumerate(lookup.words.labels)}
    peaks = defaultdict(list)
    for spotting in spotted:
        peaks[spotting.label].append(peak_of(spotting))
    for cue in talk.cues:
        words = []
        window = cue.span.padded(PADDING)
        for mention in vocabulary.mentions(cue.text):
            expected = cue.start + mention.position * cue.span.duration
            near = [
                (abs(p - expected), p)
                for p in peaks[mention.label]
                if window.start < p < window.end
            ]
            peak = min(near)[1] if near else None
            words.append(WeakLabel(columns[mention.label], mention.position, peak))
        if words and cue.span.duration <= _LONGEST_SENTENCE:
            yield WeakExample(talk.array, _content(talk.video), cue.span, tuple(words))
