"""Gloss suggestions that are learnt from a corpus's labelled signs and from its dictionary."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Annotation, Video
from signloom.core.time import Span
from signloom.corpus.queries.glossing import (
    imported_sentence_revisions,
    teaching_revisions,
    verified_marks,
)
from signloom.corpus.queries.timeline import keypoint_hashes
from signloom.corpus.store.database import Store, is_corpus
from signloom.corpus.tables.annotations import get_annotation
from signloom.corpus.tables.arrays import get_array
from signloom.corpus.tables.proposals import TIMED_GLOSSES, proposed
from signloom.corpus.tables.stages import fingerprints
from signloom.corpus.tables.tracks import list_tracks, track_at
from signloom.corpus.tables.videos import get_video
from signloom.data.corpus_reader import CorpusReader
from signloom.data.selection import CONFIRMED, USABLE
from signloom.glossing.descriptors import (
    SignerHabits,
    describe_signs,
    descriptor_size,
)
from signloom.glossing.index import SUGGESTIONS, GlossExamples, GlossIndex, GlossSuggestion
from signloom.pipeline.dictionaries import dictionary_examples
from signloom.pipeline.settings import BuildSettings, remembered_settings
from signloom.pipeline.sign_vectors import GlossEncoder, SignVectors
from signloom.workers.pool import Workers

_READ_ONE_BY_ONE = 20
"""Up to this many changed videos are queried each by itself, and more all at once."""


@dataclass(frozen=True)
class _TaughtSign:
    id: int
    label: str
    span: Span
    array: ArrayFile | None
    signer: int
    is_forced: bool


@dataclass(frozen=True)
class SignSuggestion:
    """What an annotator is shown for one sign."""

    suggestion: GlossSuggestion
    examples: list[Annotation | None]
    """For each prediction, the most similar labelled sign; None if it is from the dictionary."""


class CorpusGlosser:
    """Suggests glosses from a corpus's labelled signs and its dictionary.

    It keeps no store, but is not safe for two threads at once.
    """

    def __init__(
        self,
        store: Store,
        settings: BuildSettings | None = None,
        workers: Workers | None = None,
        reporter: Reporter = SILENT,
    ) -> None:
        self.settings = settings or remembered_settings(store)
        if (words := self.settings.dictionary) and words.resolve() == store.folder.resolve():
            self.settings = replace(self.settings, dictionary=None)
        self.encoder = GlossEncoder.of(self.settings.encoder)
        self._workers, self._reporter = workers, reporter
        self._vectors = SignVectors(store.folder, self.encoder)
        self._revisions: dict[int, tuple[int, str | None]] = {}
        self._signs: dict[int, list[_TaughtSign]] = {}
        self._languages: dict[int, str | None] = {}
        self._indexes: dict[str | None, GlossIndex] = {}
        self._dictionary: GlossExamples | None = None
        self.refresh(store)
        self._vectors.save({array.content_hash: spans for array, spans in self._spans(self._signs)})
        self._note_unusable(store)

    def refresh(self, store: Store) -> None:
        """Take in the videos that were edited or tracked since the last call, and no others."""
        tracked = keypoint_hashes(store)
        revisions = {v: (number, tracked.get(v)) for v, number in teaching_revisions(store).items()}
        known = revisions.keys() | self._revisions.keys()
        changed = {video for video in known if revisions.get(video) != self._revisions.get(video)}
        before = {video: self._signs.pop(video, []) for video in changed}
        for video, signs in _taught_signs(store, changed & revisions.keys()):
            self._signs[video.id], self._languages[video.id] = signs, self.language_of(video)
        self._vectors.compute(self._spans(changed), self._workers, self._reporter)
        for video_id in changed if self._indexes else ():
            old = {sign.id: sign for sign in before[video_id]}
            new = {sign.id: sign for sign in self._signs.get(video_id, [])}
            added = self._examples_of([s for s in new.values() if old.get(s.id) != s])
            for language, index in self._indexes.items():
                index.remove([s.id for s in old.values() if new.get(s.id) != s])
                if added.labels and _agree(language, self._languages[video_id]):
                    index.add(added)
        self._revisions = revisions

    def language_of(self, video: Video) -> str | None:
        return self.settings.sign_language_of(video)

    def notice(self, index: GlossIndex, language: str | None) -> str | None:
        """What the user should know if an index has little to suggest, or leaves glosses out."""
        others = {own for v in self._signs if not _agree(language, own := self._languages[v])}
        notes = []
        if others:
            codes = ", ".join(sorted(map(str, others)))
            notes.append(f"The corpus's glosses of {codes} were not used for {language} signing.")
        if not len(index):
            notes.append(
                "No glosses are known yet, so none can be suggested. Gloss some signs in ELAN or "
                "with `signloom serve`, or label some rows of --spans."
            )
        elif len(index) < SUGGESTIONS:
            notes.append(f"Few glosses are known yet ({len(index)}), so most signs will be new.")
        return " ".join(notes) or None

    def examples(self, language: str | None, *, forced: bool = True) -> GlossExamples:
        """The labelled signs, but for those known to be of another sign language.

        Without `forced`, those whose times forced alignment found are left out too.
        """
        videos = [video for video in self._signs if _agree(language, self._languages[video])]
        signs = chain.from_iterable(self._signs[video] for video in sorted(videos))
        kept = (sign for sign in signs if forced or not sign.is_forced)
        own = self._examples_of(sorted(kept, key=lambda sign: sign.signer))
        if self.settings.dictionary is None or not _agree(language, self.settings.sign_language):
            return own
        self._dictionary = self._dictionary or self._read_dictionary(self.settings.dictionary)
        return GlossExamples.joined([own, self._dictionary])

    def index(self, language: str | None) -> GlossIndex:
        """The index of `examples`, which `refresh` keeps up to date."""
        if language not in self._indexes or self._indexes[language].is_outgrown:
            self._indexes[language] = GlossIndex(self.examples(language))
        return self._indexes[language]

    def suggest(self, store: Store, video_id: int, track_id: int, span: Span) -> SignSuggestion:
        """Suggestions for one span of a track, from all that people have glossed until now."""
        self.refresh(store)
        video = get_video(store, video_id)
        if (array := get_array(store, track_id)) is None:
            raise InputError(video.name, "has no keypoints; run `signloom build`")
        index = self.index(self.language_of(video))
        vectors = describe_signs(array, [span], self.habits(array), self.encoder.load())
        [found] = index.suggest(vectors)
        ids = (index.closest_example(vectors[0], one.label) for one in found.predictions)
        return SignSuggestion(found, [get_annotation(store, number) for number in ids])

    def habits(self, array: ArrayFile) -> SignerHabits:
        return self._vectors.habits(array)

    def _spans(self, videos: Collection[int]) -> list[tuple[ArrayFile, list[Span]]]:
        spans: dict[str, tuple[ArrayFile, list[Span]]] = {}
        for sign in chain.from_iterable(self._signs.get(video, []) for video in videos):
            if sign.array:
                spans.setdefault(sign.array.content_hash, (sign.array, []))[1].append(sign.span)
        return list(spans.values())

    def _vector(self, sign: _TaughtSign) -> Floats | None:
        return self._vectors.get(sign.array, sign.span) if sign.array else None

    def _examples_of(self, signs: Sequence[_TaughtSign]) -> GlossExamples:
        vectors = np.zeros((len(signs), descriptor_size(self.encoder.load())), np.float32)
        for row, sign in zip(vectors, signs, strict=True):
            if (vector := self._vector(sign)) is not None:
                row[:] = vector
        return GlossExamples([sign.label for sign in signs], vectors, [sign.id for sign in signs])

    def _read_dictionary(self, source: Path) -> GlossExamples:
        if not is_corpus(source):
            return dictionary_examples(source, self.encoder.load(), self._reporter)
        with Store(source) as store:
            track_glossed_videos(store, None, self._reporter)
            settings = replace(self.settings, dictionary=None)
            found = CorpusGlosser(store, settings, self._workers, self._reporter).examples(None)
        return replace(found, ids=[0] * len(found.ids))

    def _note_unusable(self, store: Store) -> None:
        lost = [
            video
            for video, signs in self._signs.items()
            for vector in map(self._vector, signs)
            if vector is None or not vector.any()
        ]
        if lost:
            self._reporter.note(
                f"Labelled signs that have no keypoints or no raised hand teach nothing: "
                f"{len(lost):,}, the first in {get_video(store, lost[0]).name}."
            )


def track_glossed_videos(store: Store, workers: int | None, reporter: Reporter) -> None:
    """Track a corpus if a video with labels is here but was never tracked, as after an import."""
    from signloom.pipeline.build import ensure_keypoints
    from signloom.pipeline.pixel_plan import NAME as TRACKING

    reader = CorpusReader(store)
    labelled = teaching_revisions(store).keys() | imported_sentence_revisions(store).keys()
    waiting = labelled - reader.tracked.keys() - fingerprints(store, TRACKING).keys()
    paths = (reader.videos[video].path for video in waiting)
    if store.writable and any(path and path.exists() for path in paths):
        reporter.note(f"Tracking the videos of {store.folder} first, to learn from their labels.")
        ensure_keypoints(store, workers, reporter)


def _agree(language: str | None, other: str | None) -> bool:
    return not language or not other or language == other


def _taught_signs(store: Store, videos: set[int]) -> Iterator[tuple[Video, list[_TaughtSign]]]:
    """The videos that have any, with their clips, verified marks and timed glosses."""
    reader = CorpusReader(store)
    records: dict[int, dict[int, Annotation]] = defaultdict(dict)
    forced: set[int] = set()
    for video_id in videos if len(videos) <= _READ_ONE_BY_ONE else [None]:
        timed = proposed(store, TIMED_GLOSSES, video_id)
        forced.update(one.id for one in timed)
        for record in chain(
            reader.annotations("clip", CONFIRMED, video_id),
            (one for one in verified_marks(store, video_id) if CONFIRMED.accepts(one, "spotting")),
            (one for one in timed if USABLE.accepts(one, "boundary")),
        ):
            records[record.video_id][record.id] = record
    for video_id in videos & records.keys():
        tracks = {track.id: track for track in list_tracks(store, video_id=video_id)}
        arrays = {track: get_array(store, track) for track in tracks}
        signs = []
        for record in records[video_id].values():
            track = tracks.get(record.track_id or 0) or track_at(list(tracks.values()), record.span)
            array, signer = (arrays[track.id], track.signer_id or 0) if track else (None, 0)
            is_forced = record.id in forced and record.verdict is None
            label = record.label or ""
            signs.append(_TaughtSign(record.id, label, record.span, array, signer, is_forced))
        yield get_video(store, video_id), signs
