"""Finds the times of the glosses that sentences list without any, so that they can teach."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from signloom.core.array_files import ArrayFile
from signloom.core.errors import SignloomError
from signloom.core.records import Annotation, Sentence
from signloom.core.time import TimeAxis, covered_shares
from signloom.corpus.queries.glossing import imported_sentence_revisions, sentences_holding
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.proposals import TIMED_GLOSSES, layer_revisions, replace_proposals
from signloom.corpus.tables.splits import load_split
from signloom.corpus.tables.stages import WHOLE_CORPUS
from signloom.data.selection import Selection
from signloom.datasets.records import GLOSSES_KEY
from signloom.glossing.signs import SignCutter
from signloom.pipeline.cutters import CorpusCutters
from signloom.pipeline.runner import record_failure
from signloom.pipeline.sign_vectors import GlossEncoder
from signloom.pipeline.stage import Build, DriverJob, fingerprint
from signloom.workers.pool import WorkerTask

if TYPE_CHECKING:
    from signloom.glossing.forcing import UntimedSentence

NAME = "time glosses"
TITLE = "Timing the glosses of sentences"
_VERSION = 1
_UNSURE, _LEAST_SURE = "unsure time", 0.5
"""A gloss with this flag is shown, but is not learnt from."""


def plan(build: Build) -> Iterator[DriverJob]:
    store = build.store
    sentences = imported_sentence_revisions(store)
    if build.settings.features and sentences and (arrays := list_arrays(store)):
        cutters, encoder = (
            CorpusCutters(store, build.reporter),
            GlossEncoder.of(build.settings.encoder),
        )
        sources = fingerprint([sentences, [array.content_hash for array in arrays.values()]])
        inputs = [_VERSION, sources, encoder.name, cutters.sign_edition]
        yield DriverJob(WHOLE_CORPUS, inputs, partial(_run, build, arrays, cutters, encoder))


def _run(
    build: Build, arrays: dict[int, ArrayFile], cutters: CorpusCutters, encoder: GlossEncoder
) -> None:
    from signloom.glossing.forcing import force_glosses
    from signloom.pipeline.glosser import CorpusGlosser

    store = build.store
    tasks = [
        WorkerTask(own, partial(_find_signs, arrays[track], own, cutters.signs, encoder))
        for track, own in _untimed(build, arrays).items()
    ]
    pairs: list[tuple[Sentence, UntimedSentence]] = []
    for sentences, outcome in build.workers.run(tasks):
        if isinstance(outcome, SignloomError):
            record_failure(build, f"{NAME} of a video", sentences[0].video_id, outcome)
        else:
            pairs += [(s, found) for s, found in zip(sentences, outcome, strict=True) if found]
    if left := sum(len(task.key) for task in tasks) - len(pairs):
        build.reporter.note(f"Sentences with more glosses than signs could be found: {left:,}.")
    records: dict[int, list[Annotation]] = {v: [] for v in layer_revisions(store, TIMED_GLOSSES)}
    if pairs:
        glosser = CorpusGlosser(store, build.settings, build.workers, build.reporter)
        timed = force_glosses([found for _, found in pairs], glosser.examples(None, forced=False))
        for (sentence, found), times in zip(pairs, timed, strict=True):
            records.setdefault(sentence.video_id, []).extend(
                Annotation(
                    span=span,
                    label=label,
                    score=round(sure, 4),
                    flag=_UNSURE if sure < _LEAST_SURE else None,
                    track_id=sentence.track_id,
                )
                for label, (span, sure) in zip(found.glosses, times, strict=True)
            )
    with store.transaction():
        for video_id, own in records.items():
            replace_proposals(store, video_id, TIMED_GLOSSES, own)


def _untimed(build: Build, arrays: dict[int, ArrayFile]) -> dict[int, list[Sentence]]:
    """By track, the sentences with glosses, but for those that a data set holds out for scoring."""
    store, usable = build.store, Selection(unlabelled=True)
    listed = [
        sentence
        for sentence in sentences_holding(store, "meta", GLOSSES_KEY)
        if sentence.track_id in arrays and usable.accepts(sentence, "sentence")
        if isinstance(sentence.meta[GLOSSES_KEY], list) and sentence.meta[GLOSSES_KEY]
    ]
    split = load_split(store) if listed else None
    if split and split.origin == "import":
        kept = [sentence for sentence in listed if split.part_of(sentence) in (None, "train")]
        if held := len(listed) - len(kept):
            build.reporter.note(f"Glosses of val and test sentences are not learnt from: {held:,}.")
        listed = kept
    tracks = defaultdict(list)
    for sentence in listed:
        tracks[sentence.track_id or 0].append(sentence)
    return {track: left for track, own in tracks.items() if (left := _unglossed(store, own))}


def _unglossed(store: Store, sentences: list[Sentence]) -> list[Sentence]:
    """Those of a track's sentences in which people have timed fewer than half of the glosses."""
    first = sentences[0]
    clips = list_annotations(store, "clip", video_id=first.video_id)
    spans = [clip.span for clip in clips if clip.label and clip.track_id == first.track_id]
    return [
        sentence
        for sentence in sentences
        if 2 * sum(covered_shares(spans, [sentence.span])) < len(sentence.meta[GLOSSES_KEY])
    ]


def _find_signs(
    array: ArrayFile, sentences: Sequence[Sentence], cutter: SignCutter, encoder: GlossEncoder
) -> "list[UntimedSentence | None]":
    from signloom.glossing.descriptors import describe_signs, measure_habits
    from signloom.glossing.forcing import MOST_GLOSSES, UntimedSentence, candidate_signs
    from signloom.signs.boundaries import stream_motion

    chances = cutter.chances(array, stream_motion(array.keypoints, array.span))
    axis, habits = TimeAxis(start=array.span.start), measure_habits(array, encoder.load())
    found: list[UntimedSentence | None] = []
    for sentence in sentences:
        glosses, rows = (
            list(map(str, sentence.meta[GLOSSES_KEY])),
            axis.rows(sentence.span, len(chances)),
        )
        spans, sure = candidate_signs(chances[rows], axis.span(rows.start).start, len(glosses))
        if len(glosses) <= min(len(spans), MOST_GLOSSES):
            vectors = describe_signs(array, spans, habits, encoder.load())
            found.append(UntimedSentence(glosses, spans, sure, vectors))
        else:
            found.append(None)
    return found
