"""Suggests glosses for the proposed signs that nobody has glossed yet."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING

from signloom.core.array_files import ArrayFile
from signloom.core.records import Annotation, Video
from signloom.core.time import Span, covered_shares
from signloom.corpus.queries.glossing import teaching_revisions, teaching_sizes
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import SUGGESTED_FROM
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import get_array
from signloom.corpus.tables.proposals import (
    PROPOSED_SIGNS,
    SUGGESTED_GLOSSES,
    layer_revisions,
    proposed,
    replace_proposals,
)
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.dictionaries import dictionary_stamp
from signloom.pipeline.sign_vectors import GlossEncoder
from signloom.pipeline.stage import Build, PreparedJob, fingerprint

if TYPE_CHECKING:
    from signloom.glossing.index import GlossIndex
    from signloom.pipeline.glosser import CorpusGlosser

NAME = "gloss"
TITLE = "Suggesting glosses"
_VERSION = 1
_FEW_SIGNS = 20_000
"""Up to so many signs, about three hours, any new gloss renews all suggestions."""
_NOTABLE_CHANGE = 0.1
_WORTH_SHOWING = 0.1
"""A less likely gloss is kept among the predictions, but is not the record's label."""


def plan(build: Build) -> Iterator[PreparedJob[list[Annotation]]]:
    store, settings = build.store, build.settings
    signs, taught = layer_revisions(store, PROPOSED_SIGNS), teaching_revisions(store)
    suggested = layer_revisions(store, SUGGESTED_GLOSSES)
    if not settings.features or not (suggested or (signs and (taught or settings.dictionary))):
        return
    dictionary = settings.dictionary and dictionary_stamp(settings.dictionary)
    encoder = GlossEncoder.of(settings.encoder)
    shared = fingerprint([_VERSION, encoder.name, dictionary, _edition(store, taught)])

    @cache
    def glosser() -> "CorpusGlosser":
        from signloom.pipeline.glosser import CorpusGlosser

        return CorpusGlosser(store, settings, build.workers, build.reporter)

    for video in list_videos(store):
        if video.id in signs or video.id in suggested:
            own = [signs.get(video.id), taught.get(video.id), video.sign_language]
            yield PreparedJob(
                video.id,
                [shared, own, settings.sign_language],
                partial(_prepare, store, video, glosser),
                partial(_save, store, video.id),
            )


def _edition(store: Store, taught: dict[int, int]) -> str:
    """A fingerprint of what people have taught. In a large corpus it lags until a tenth changes."""
    signs, labelled = teaching_sizes(store)
    progress, edition = labelled + sum(taught.values()), fingerprint(taught)
    last = store.setting(SUGGESTED_FROM)
    if last and signs > _FEW_SIGNS and abs(progress - last[0]) < _NOTABLE_CHANGE * labelled:
        return last[1]
    if not last or last[1] != edition:
        store.set_setting(SUGGESTED_FROM, (progress, edition))
    return edition


def _prepare(
    store: Store, video: Video, glosser: Callable[[], "CorpusGlosser"]
) -> Callable[[], list[Annotation]]:
    index = glosser().index(glosser().language_of(video))
    signs = proposed(store, PROPOSED_SIGNS, video.id) if len(index) else []
    glossed = [
        *(clip for clip in list_annotations(store, "clip", video_id=video.id) if clip.label),
        *_judged(store, video.id),
    ]
    tracks = []
    for track in sorted({sign.track_id for sign in signs if sign.track_id}):
        spans = [sign.span for sign in signs if sign.track_id == track]
        taken = [one.span for one in glossed if one.track_id in (track, None)]
        shares = covered_shares(spans, taken)
        spans = [span for span, share in zip(spans, shares, strict=True) if share < 0.5]
        if array := get_array(store, track):
            tracks.append((track, array, spans))
    return partial(_suggest, tracks, index, glosser().encoder)


def _judged(store: Store, video_id: int) -> list[Annotation]:
    """The suggestions that a person has passed a verdict on, which stay as they were judged."""
    return [one for one in proposed(store, SUGGESTED_GLOSSES, video_id) if one.verdict]


def _suggest(
    tracks: Sequence[tuple[int, ArrayFile, list[Span]]], index: "GlossIndex", encoder: GlossEncoder
) -> list[Annotation]:
    from signloom.glossing.descriptors import describe_signs, measure_habits
    from signloom.glossing.transcript import gloss_signs

    found = []
    for track, array, spans in tracks:
        habits = measure_habits(array, encoder.load())
        for sign in gloss_signs(index, spans, describe_signs(array, spans, habits, encoder.load())):
            best = sign.predictions[0]
            predictions = [[one.label, one.score] for one in sign.predictions]
            record = Annotation(
                span=Span(sign.start, sign.end),
                label=best.label if best.score >= _WORTH_SHOWING else None,
                score=best.score,
                track_id=track,
                meta={"predictions": predictions, "probably_new": sign.probably_new}
                | ({"group": sign.group} if sign.group else {}),
            )
            found.append(record)
    return found


def _save(store: Store, video_id: int, suggestions: list[Annotation]) -> None:
    records = [*(replace(one, verdict=None) for one in _judged(store, video_id)), *suggestions]
    replace_proposals(store, video_id, SUGGESTED_GLOSSES, records)
