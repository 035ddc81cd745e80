"""Moves each video's sentences onto its signing."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from signloom.alignment.aligner import align
from signloom.alignment.anchors import find_anchors, suggested_words
from signloom.alignment.records import Aligned, Anchor
from signloom.alignment.scoring import spoken_cues
from signloom.core.array_files import ArrayFile
from signloom.core.errors import SignloomError
from signloom.core.records import BY_PEOPLE, SPOKEN_TIMINGS, Annotation, Sentence
from signloom.corpus.queries.aligning import judged_for_signing, set_signing
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import array_hashes, get_array, keypoints_by_video
from signloom.corpus.tables.layers import list_layers, revisions
from signloom.corpus.tables.proposals import SUGGESTED_GLOSSES, layer_revisions, proposed
from signloom.corpus.tables.sentences import list_sentences, set_timing
from signloom.corpus.tables.stages import fingerprints
from signloom.corpus.tables.tracks import list_tracks, track_at
from signloom.pipeline.stage import Build, PreparedJob
from signloom.signs.boundaries import Motion, stream_motion
from signloom.signs.turns import conversation_motion

NAME = "align"
TITLE = "Aligning sentences"
_VERSION = 3
_LONGEST_SIGN = 3.0
"""A longer clip does not say when its word is signed."""


@dataclass(frozen=True)
class _AnchoredSentences:
    sentences: list[Sentence]
    anchors: dict[int, list[Anchor]]


_Result = dict[int, Aligned]
"""Where each sentence was aligned, by its id."""


def plan(build: Build) -> Iterator[PreparedJob[_Result]]:
    store = build.store
    sentences = revisions(store, "sentence")
    sources: list[Mapping[int, object]] = [
        *(sentences, revisions(store, "spotting"), revisions(store, "clip")),
        layer_revisions(store, SUGGESTED_GLOSSES),
        *(fingerprints(store, stage) for stage in ("sentences", "sync", "turns")),
    ]
    for video, arrays in keypoints_by_video(store).items():
        if video in sentences:
            inputs = [_VERSION, array_hashes(arrays), [source.get(video) for source in sources]]
            work = partial(_prepare, store, video, arrays)
            yield PreparedJob(video, inputs, work, partial(_save_sentences, store, video))


def realign(store: Store, video_id: int) -> Callable[[], int]:
    """Align one video again around the times that people have set.

    Gives a function that saves the result and says how many sentences moved. Only that is quick
    enough for a transaction, which keeps other reviewers waiting.
    """
    tracks = list_tracks(store, video_id=video_id)
    arrays = {track.id: array for track in tracks if (array := get_array(store, track.id))}
    if not arrays:
        raise SignloomError("This video has no keypoints yet; run `signloom build` first.")
    result = _prepare(store, video_id, arrays)()

    def save() -> int:
        before = {s.id: s.span for s in list_sentences(store, video_id=video_id)}
        with store.transaction():
            _save_sentences(store, video_id, result)
        return sum(s.span != before.get(s.id) for s in list_sentences(store, video_id=video_id))

    return save


def _prepare(store: Store, video_id: int, arrays: dict[int, ArrayFile]) -> Callable[[], _Result]:
    layers = {layer.id: layer for layer in list_layers(store, "sentence")}
    judged = judged_for_signing(store, video_id)
    groups = defaultdict(list)
    for sentence in list_sentences(store, video_id=video_id):
        by_people = sentence.id in judged or layers[sentence.layer_id].origin != "model"
        if sentence.timing(*SPOKEN_TIMINGS) and (sentence.signed or not by_people):
            groups[sentence.layer_id].append(sentence)
    signs = list(_labelled_signs(store, video_id)) if groups else []
    subtitles = []
    for layer_id, sentences in groups.items():
        anchors = find_anchors(spoken_cues(sentences), signs, layers[layer_id].language)
        subtitles.append(_AnchoredSentences(sentences, anchors))
    return partial(_work, arrays, subtitles)


def _labelled_signs(store: Store, video_id: int) -> Iterator[Annotation]:
    """What may anchor a video's sentences: its spottings, glosses and suggested glosses."""
    yield from list_annotations(store, "spotting", video_id=video_id)
    for clip in list_annotations(store, "clip", video_id=video_id):
        if clip.span.duration <= _LONGEST_SIGN:
            yield clip
    for sign in proposed(store, SUGGESTED_GLOSSES, video_id):
        if not sign.is_rejected:
            yield from suggested_words(sign.span, sign.meta.get("predictions", ()))


def _work(arrays: dict[int, ArrayFile], layers: Sequence[_AnchoredSentences]) -> _Result:
    motions = [stream_motion(array.keypoints, array.span) for array in arrays.values()]
    motion = conversation_motion(motions)
    return {key: found for layer in layers for key, found in _aligned(layer, motion)}


def _aligned(layer: _AnchoredSentences, motion: Motion) -> Iterator[tuple[int, Aligned]]:
    """Each sentence's id and aligned time. One that a person has fixed steers its neighbours.

    A cue that people have timed can be scored, so its own automatic time owes nothing to them:
    not even through spottings, which were looked for at their times.
    """
    cues = spoken_cues(layer.sentences)
    fixed = {i: s.timings["human"] for i, s in enumerate(layer.sentences) if "human" in s.timings}
    timed = [sentence.timing(*BY_PEOPLE) is not None for sentence in layer.sentences]
    unaided = align(cues, motion) if any(timed) else []
    steered = [] if all(timed) else align(cues, motion, anchors=layer.anchors, fixed=fixed)
    for position, sentence in enumerate(layer.sentences):
        found = unaided[position]._replace(signed=True) if timed[position] else steered[position]
        yield sentence.id, found


def _save_sentences(store: Store, video_id: int, aligned: dict[int, Aligned]) -> None:
    spans = {key: found.span for key, found in aligned.items()}
    confidences = {key: found.confidence or 0.0 for key, found in aligned.items()}
    set_timing(store, video_id, "aligned", spans, confidences)
    tracks = list_tracks(store, video_id=video_id)
    ours = {layer.id for layer in list_layers(store, "sentence") if layer.origin == "model"}
    signing = {}
    for sentence in list_sentences(store, video_id=video_id):
        if sentence.id in aligned and sentence.layer_id in ours:
            track = track_at(tracks, sentence.span)
            signing[sentence.id] = (aligned[sentence.id].signed, track.id if track else None)
    set_signing(store, video_id, signing)
