"""A corpus's sentences and features, for training and scoring the sentence models. No torch."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Features
from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.core.records import PARTS, Annotation, Part, Sentence
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.links import link_names, list_links
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.splits import load_split
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.features import feature_span, read_features
from signloom.runtime.checkpoint import Description
from signloom.signs.encoder import Encoder, load_encoder, step_axis
from signloom.signs.sequences import OWN_FEATURES, FeatureSpec, Timeline, encoder_files

BY_VIDEO = "held-out videos"
"""Stands for the split of a corpus that has none with a val or test part."""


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
        self._keypoints, self._stored = list_arrays(store), list_arrays(store, OWN_FEATURES)
        self._links = {} if encoder else list_links(store, features)
        if not encoder and not self._links:
            known = ", ".join([OWN_FEATURES, *link_names(store)])
            raise InputError(store.folder, f"has no features named {features!r} (it has {known})")
        self._timelines: dict[int, Timeline] = {}
        sentences = list(list_sentences(store))
        if not sentences:
            raise InputError(store.folder, "has no sentences; build it from subtitled videos")
        self.split, self._parts = _track_parts(store, split, sentences)
        if self.split == BY_VIDEO:
            reporter.note(
                "The corpus has no split that leaves sentences to test on. Videos are held out "
                "instead, so scores are not signer-independent."
            )
        self._sentences = [sentence for sentence in sentences if self.has_features(sentence)]
        if lacking := len(sentences) - len(self._sentences):
            reporter.note(f"Left out {lacking} of {len(sentences)} sentences that lack features.")

    def part(self, part: Part) -> list[Sentence]:
        return [sentence for sentence in self._sentences if self.part_of(sentence) == part]

    def part_of(self, record: Sentence | Annotation) -> Part | None:
        return self._parts.get(record.track_id or 0)

    def has_features(self, record: Sentence | Annotation) -> bool:
        if not self.encoder:
            return record.track_id in self._links
        return record.track_id in self._keypoints or self._is_stored(record.track_id or 0)

    def timeline(self, track_id: int | None) -> Timeline:
        """Stored features are read in place; missing ones are computed once and held."""
        track = track_id or 0
        if not self.encoder and track not in self._timelines:
            link = self._links[track]
            self._timelines[track] = Timeline(partial(read_features, link), feature_span(link))
        if not self.encoder:
            return self._timelines[track]
        if self._is_stored(track):
            array = self._stored[track]
            return Timeline(lambda span: array.features().during(span), array.span)
        if track not in self._timelines:
            array = self._keypoints[track]
            chunks = self.encoder.stream(array.keypoints, array.span)
            rows: NDArray[np.float16] = np.concatenate([c.astype(np.float16) for c in chunks])
            features = Features(rows, step_axis(array.span.start), self.encoder.name)
            self._timelines[track] = Timeline.of(features)
        return self._timelines[track]

    def spec(self, sentences: Sequence[Sentence], *, scaled: bool = True) -> FeatureSpec:
        """With the factor that gives the features of these sentences a mean square of 1."""
        sample = sentences[:: max(1, len(sentences) // 100)]
        size = self.timeline(sample[0].track_id).read(Span(0, 1)).values.shape[1]
        plain = FeatureSpec(self.features, size)
        rows = np.concatenate([self.timeline(s.track_id).during(s.span, plain) for s in sample])
        if not rows.any():
            raise InputError(self.store.folder, "shows no signing during its training sentences")
        return FeatureSpec(self.features, size, float(np.mean(rows**2) ** -0.5) if scaled else 1.0)

    def provenance(self) -> dict[str, object]:
        """For a model's description; `seen` lets a later score tell what was trained on."""
        seen = sorted(set(self._keys(self.part("train"))))
        return {"corpus": self.store.folder.name, "split": self.split, "seen": seen}

    def count_seen(self, sentences: Iterable[Sentence], description: Description) -> int:
        seen = description.data.get("seen")
        known = set(map(str, seen)) if isinstance(seen, list) else set()
        return sum(key in known for key in self._keys(sentences))

    def _keys(self, sentences: Iterable[Sentence]) -> Iterator[str]:
        """Each sentence's track, by its video's content and where in that it starts."""
        videos = {video.id: video.content_hash or video.name for video in list_videos(self.store)}
        keys = {
            track.id: f"{videos[track.video_id][:32]} {track.span.start if track.span else 0:.0f}"
            for track in list_tracks(self.store)
        }
        return (keys[sentence.track_id or 0] for sentence in sentences)

    def fingerprint(self, records: Iterable[object]) -> str:
        arrays = [array.content_hash for array in self._keypoints.values()]
        digest = hashlib.sha256(repr((self.encoder and self.encoder.name, arrays)).encode())
        for record in records:
            digest.update(repr(record).encode())
        return digest.hexdigest()

    def _is_stored(self, track: int) -> bool:
        name = self.encoder and self.encoder.name
        return track in self._stored and self._stored[track].model == name


def chosen_encoder(features: str, folder: Path | None) -> Encoder | None:
    if features != OWN_FEATURES:
        return None
    encoder = load_encoder(folder)
    encoder_files(encoder)
    return encoder


def _track_parts(
    store: Store, name: str | None, sentences: Sequence[Sentence]
) -> tuple[str, dict[int, Part]]:
    split = None if name == BY_VIDEO else load_split(store, name)
    if split and (name or {split.part_of(sentence) for sentence in sentences} & set(PARTS[1:])):
        return split.name, dict(split.tracks)
    videos = sorted({sentence.video_id for sentence in sentences})
    # Counted from the first video, so that adding videos moves none to another part.
    held_out: dict[int, Part] = {2: "test", 3: "val", 7: "test"}
    parts = {video: held_out.get(number % 10, "train") for number, video in enumerate(videos)}
    return BY_VIDEO, {s.track_id: parts[s.video_id] for s in sentences if s.track_id}
