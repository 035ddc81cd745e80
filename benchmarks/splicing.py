"""Synthetic sentences and episodes, spliced from the tracked clips of isolated signs.

They test the mechanics of sentence models only: the words are in random order, and nothing of a
real sentence's grammar, pace or face is there.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from signloom.core.arrays import HANDSHAPE_SIZE, Features, Keypoints
from signloom.core.records import Annotation, Cue, Layer, Part, Sentence, Track, Video
from signloom.core.skeleton import BODY, SIGNING
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations, list_annotations
from signloom.corpus.tables.arrays import list_arrays, save_features, save_keypoints
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import add_sentences
from signloom.corpus.tables.splits import load_split, save_split
from signloom.corpus.tables.tracks import add_track, list_tracks
from signloom.corpus.tables.videos import add_video
from signloom.signs.encoder import HandsEncoder, load_encoder
from signloom.signs.hands import Hands, stroke

SIZE = 512
_SHOULDERS = SIGNING.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")
_JOIN = 3
"""Frames over which the hands move from one sign to the next."""

Sign = tuple[str, Keypoints]


@dataclass(frozen=True)
class Episode:
    keypoints: Keypoints
    sentences: list[Cue]
    signs: list[Cue]
    spoken: list[Cue]
    """The sentences 2.7 s earlier, each with its own error of 1.5 s spread."""


def load_signers(corpus: Path, fewest_words: int = 6) -> dict[Part, list[list[Sign]]]:
    """For each part of a corpus's split, the strokes of each signer who has enough words."""
    found = defaultdict(list)
    with Store(corpus) as store:
        split, arrays = load_split(store), list_arrays(store)
        signers = {track.id: track.signer_id for track in list_tracks(store)}
        for clip in list_annotations(store, "clip"):
            if clip.track_id in arrays and clip.label and split.part_of(clip):
                keypoints = arrays[clip.track_id].keypoints(clip.span)
                core = stroke(Hands.of(keypoints))
                if core.stop - core.start >= 4:
                    sign = (clip.label, _centred(keypoints.frames(core.start, core.stop)))
                    found[split.part_of(clip), signers[clip.track_id]].append(sign)
    parts = defaultdict(list)
    for (part, _), signs in found.items():
        if len({label for label, _ in signs}) >= fewest_words:
            parts[part].append(signs)
    return parts


def episodes(
    signers: Sequence[Sequence[Sign]], count: int, sentences: int, seed: int
) -> Iterator[Episode]:
    """Each has one signer, drawn in proportion to their clips."""
    rng = np.random.default_rng(seed)
    shares = np.array([len(signs) for signs in signers]) / sum(map(len, signers))
    for _ in range(count):
        yield splice(signers[rng.choice(len(signers), p=shares)], sentences, rng)


def splice(signs: Sequence[Sign], sentences: int, rng: np.random.Generator) -> Episode:
    """Sentences of 6 to 12 signs at 2 to 3 times their speed, with no pause between any."""
    pieces, words, cues, frame = [], [], [], 200
    for _ in range(sentences):
        length = int(rng.integers(6, 13))
        for number in rng.choice(len(signs), length, replace=length > len(signs)):
            label, keypoints = signs[number]
            frames = int(np.clip(len(keypoints) / rng.uniform(2, 3), 6, 20))
            pieces.append(
                (keypoints, np.linspace(0, len(keypoints) - 1, frames).round().astype(int))
            )
            words.append(Cue(*Span.from_frames(frame, frame + frames), label))
            frame += frames + _JOIN
        own = words[-length:]
        cues.append(Cue(own[0].start, own[-1].end, " ".join(word.text for word in own)))
    errors = rng.normal(-2.7, 1.5, sentences).clip(-8)
    spoken = [Cue(*cue.span.shifted(e), cue.text) for cue, e in zip(cues, errors, strict=True)]
    return Episode(_joined(pieces, margin=200), cues, words, spoken)


def write_corpus(
    folder: Path, parts: Mapping[Part, Iterable[Episode]], encoder: HandsEncoder | None = None
) -> None:
    """The true times are the timing `manual` and the spotting layer `spliced`.

    With an encoder, the training part keeps its features only, a sixth of the size.
    """
    with Store(folder, create=True) as store, store.exclusive(), store.transaction():
        text = ensure_layer(store, Layer(kind="sentence", name="spliced", origin="import"))
        words = ensure_layer(store, Layer(kind="spotting", name="spliced", origin="import"))
        tracks = {}
        for part, group in parts.items():
            for number, episode in enumerate(group):
                span = episode.keypoints.span
                record = Video(name=f"{part}-{number}", origin="import", duration=span.end)
                video = add_video(store, record)
                track = add_track(store, Track(video_id=video, span=span, origin="import"))
                tracks[track] = part
                add_sentences(store, video, text, _sentences(episode, track))
                add_annotations(store, video, words, _spottings(episode, track))
                if encoder:
                    found = encoder.features(episode.keypoints)
                    compact = Features(found.values.astype(np.float16), found.axis, found.model)
                    save_features(store, track, "signs", compact)
                if not encoder or part != "train":
                    save_keypoints(store, track, span, [episode.keypoints])
        save_split(store, Split(name="spliced", origin="import", tracks=tracks))


def write_benchmark(clips: Path, folder: Path) -> None:
    """4,000 sentences to train on, 200 to validate on and 400 to test on, each from its part.

    With fewer than 20 words, a signer's sentences would all hold much the same ones.
    """
    signers = load_signers(clips, 20)
    counts: dict[Part, int] = {"train": 200, "val": 10, "test": 20}
    parts = {
        part: episodes(signers[part], count, 20, seed)
        for seed, (part, count) in enumerate(counts.items())
    }
    write_corpus(folder, parts, load_encoder())


def _sentences(episode: Episode, track: int) -> Iterator[Sentence]:
    for number, (cue, spoken) in enumerate(zip(episode.sentences, episode.spoken, strict=True)):
        timings = {"manual": cue.span, "subtitle": spoken.span}
        yield Sentence(text=cue.text, timings=timings, cue_index=number, track_id=track)


def _spottings(episode: Episode, track: int) -> Iterator[Annotation]:
    for sign in episode.signs:
        peak = sign.span.middle
        yield Annotation(span=sign.span, label=sign.text, peak=peak, score=1.0, track_id=track)


def _centred(keypoints: Keypoints) -> Keypoints:
    """With the shoulders at one place and width in every clip."""
    shoulders = np.median(keypoints.points[:, _SHOULDERS], axis=0)
    scale = SIZE / 4 / max(1.0, np.linalg.norm(shoulders[0] - shoulders[1]))
    points = (keypoints.points - shoulders.mean(axis=0)) * scale + SIZE / 2
    handshape = keypoints.handshape
    if handshape is None:
        handshape = np.zeros((len(points), 2, HANDSHAPE_SIZE), np.float32)
    return Keypoints(points, keypoints.confidence, SIGNING, SIZE, SIZE, handshape=handshape)


def _joined(pieces: Sequence[tuple[Keypoints, np.ndarray]], margin: int) -> Keypoints:
    ends = np.cumsum([len(frames) for _, frames in pieces])[:-1]
    mix = np.tile(np.arange(1, _JOIN + 1) / (_JOIN + 1), len(ends))
    at = ends.repeat(_JOIN)
    arrays = {}
    for name in ("points", "confidence", "handshape"):
        rows = np.concatenate([getattr(keypoints, name)[frames] for keypoints, frames in pieces])
        share = mix.reshape(-1, *[1] * (rows.ndim - 1))
        joins = rows[at - 1] * (1 - share) + rows[at] * share
        if name == "confidence":
            joins = np.minimum(rows[at - 1], rows[at])
        rows = np.insert(rows, at, joins, axis=0)
        arrays[name] = np.pad(rows, [(margin, margin), *[(0, 0)] * (rows.ndim - 1)])
    return Keypoints(skeleton=SIGNING, width=SIZE, height=SIZE, **arrays)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=write_benchmark.__doc__)
    parser.add_argument("clips", type=Path, help="wlasl100 as a tracked corpus")
    parser.add_argument("out", type=Path, help="a new corpus")
    parsed = parser.parse_args()
    write_benchmark(parsed.clips, parsed.out)
