"""A corpus's sentences and features, for training and scoring the sentence models. No torch."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.core.records import Part, Sentence
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.tracks import list_tracks
from signloom.data.corpus_reader import CorpusReader
from signloom.data.encoders import Encoder, encoder_files, open_encoder
from signloom.data.hold_out import split_by_video
from signloom.data.selection import USABLE, Record
from signloom.runtime.checkpoint import Description
from signloom.signs.sequences import OWN_FEATURES, FeatureSpec, Timeline


class SentenceData:
    """The sentences of each part of a split, and the features of their tracks."""

    def __init__(
        self,
        store: Store,
        split: str | None,
        features: str,
        encoder: Encoder | None,
        reporter: Reporter,
    ) -> None:
        self.store, self.encoder, self.features = store, encoder, features
        self.corpus = CorpusReader(store, features)
        self._timelines: dict[int | None, Timeline] = {}
        sentences = list(list_sentences(store))
        if not sentences:
            raise InputError(store.folder, "has no sentences; build it from subtitled videos")
        self._split = split_by_video(self.corpus, split, sentences, reporter)
        self.split, self.part_of = self._split.name, self._split.part_of
        self._sentences = [sentence for sentence in sentences if self.has_features(sentence)]
        if lacking := len(sentences) - len(self._sentences):
            reporter.note(f"Left out {lacking} of {len(sentences)} sentences that lack features.")

    def part(self, part: Part) -> list[Sentence]:
        """The usable sentences of a part."""
        return [one for one in self.subtitles(part) if USABLE.accepts(one, "sentence")]

    def subtitles(self, part: Part) -> list[Sentence]:
        """All the sentences of a part: an aligner must place flagged and unsigned ones too."""
        return [sentence for sentence in self._sentences if self.part_of(sentence) == part]

    def keep_language(self, code: str | None, reporter: Reporter) -> str | None:
        """Drop the sentences that are known to be written in another language than `code`.

        Without a code, the language with the most sentences is kept, and its code is given.
        """
        languages = {one.id: self.corpus.layers[one.layer_id].language for one in self._sentences}
        counts = Counter(filter(None, languages.values()))
        code = code or max(counts, key=counts.__getitem__, default=None)
        for other in sorted(counts.keys() - {code}):
            reporter.note(
                f"Left out {counts[other]} sentences in {other}: the model writes {code}."
            )
        self._sentences = [one for one in self._sentences if languages[one.id] in (None, code)]
        return code

    def has_features(self, record: Record) -> bool:
        track = self.corpus.track_of(record)
        if self.encoder:
            return bool(track.keypoint_array) or track.is_encoded_by(self.encoder)
        return track.feature_array is not None

    def timeline(self, track_id: int | None) -> Timeline:
        """A track's features. Stored ones are read in place; others are computed once and held."""
        if track_id not in self._timelines:
            track = self.corpus.tracks[track_id]
            track = track.encoded(self.encoder) if self.encoder else track
            self._timelines[track_id] = Timeline(track.features, track.feature_span)
        return self._timelines[track_id]

    def spec(self, sentences: Sequence[Sentence], *, scaled: bool = True) -> FeatureSpec:
        """The features' name and size, with the factor that gives these a mean square of 1."""
        sample = sentences[:: max(1, len(sentences) // 100)]
        size = self.timeline(sample[0].track_id).read(Span(0, 1)).values.shape[1]
        plain = FeatureSpec(self.features, size)
        rows = np.concatenate([self.timeline(s.track_id).during(s.span, plain) for s in sample])
        if not rows.any():
            raise InputError(self.store.folder, "shows no signing during its training sentences")
        return FeatureSpec(self.features, size, float(np.mean(rows**2) ** -0.5) if scaled else 1.0)

    def provenance(self) -> dict[str, object]:
        """What a model's description says of its data; `seen` names the tracks trained on."""
        seen = sorted(set(self._keys(self.subtitles("train"))))
        return {"corpus": self.store.folder.name, "split": self.split, "seen": seen}

    def unseen(self, sentences: Sequence[Sentence], description: Description) -> list[Sentence]:
        """The sentences on whose signing a model was not trained."""
        seen = description.data.get("seen")
        known = set(map(str, seen)) if isinstance(seen, list) else set()
        return [
            s for s, key in zip(sentences, self._keys(sentences), strict=True) if key not in known
        ]

    def _keys(self, sentences: Iterable[Sentence]) -> Iterator[str]:
        """Each sentence's track, by its video's content and where in that it starts."""
        videos = {
            video.id: video.content_hash or video.name for video in self.corpus.videos.values()
        }
        keys = {
            track.id: f"{videos[track.video_id][:32]} {track.span.start if track.span else 0:.0f}"
            for track in list_tracks(self.store)
        }
        return (keys[sentence.track_id or 0] for sentence in sentences)

    def fingerprint(self, records: Iterable[object]) -> str:
        arrays = [track.keypoint_hash for track in self.corpus.tracks.values()]
        digest = hashlib.sha256(repr((self.encoder and self.encoder.name, arrays)).encode())
        for record in records:
            digest.update(repr(record).encode())
        return digest.hexdigest()


def chosen_encoder(features: str, folder: Path | None) -> Encoder | None:
    """The encoder for a model that reads signloom's own features; None for imported ones."""
    if features != OWN_FEATURES:
        return None
    encoder = open_encoder(folder)
    encoder_files(encoder.checkpoint.folder, encoder.name)
    return encoder
