"""A synthetic corpus of BOBSL's size for `benchmarks.web`. Its videos all share two files."""

from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.scenes import repeat_packets
from signloom.core.box import Box
from signloom.core.records import Annotation, Layer, Sentence, Signer, Track, Video
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import (
    add_annotation_rows,
    add_annotations,
    list_annotations,
)
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import add_sentences
from signloom.corpus.tables.signers import ensure_signer, replace_faces
from signloom.corpus.tables.splits import save_split
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.datasets.drawn_signer import draw, perform
from signloom.media.encode import write_video

VIDEOS, TEST_VIDEOS = 1940, 36
LONG, USUAL = 7200.0, 2715.0
PLAYABLE, CONVERTED = 1, 2
"""The ids of the two-hour videos: one MP4, and one Matroska file that has to be converted."""
SENTENCES = 1_200_000
SPOTTINGS = {"dictionary": 4_900_000, "mouthing": 700_000, "attention": 400_000}
VERIFIED = 25_000
_SYLLABLES = ["".join(pair) for pair in product("bdfgklmnprstvz", "aeiou")]
WORDS = ["".join(parts) for parts in product(_SYLLABLES, repeat=3)][::14]


def make_corpus(folder: Path, footage: Path | None) -> None:
    """`footage` is an H.264 video to repeat; by default a signer is drawn."""
    rng = np.random.default_rng(0)
    keypoints, _ = perform([(0.4, WORDS[n : n + 6]) for n in range(0, 24, 6)])
    with Store(folder / "corpus", create=True) as store:
        if footage is None:
            write_video(footage := folder / "drawn.mp4", draw(keypoints, (52, 101, 164)))
        files = [repeat_packets(footage, folder / name, LONG) for name in ("long.mp4", "long.mkv")]
        with store.transaction():
            for number in range(1, VIDEOS + 1):
                _add_video(store, number, files[number == CONVERTED], rng)
            parts = {n: _part(n) for n in range(1, VIDEOS + 1)}
            save_split(store, Split(name="synthetic", origin="import", tracks=parts))
            _judge(store, rng)
        starts = np.arange(0, LONG, keypoints.span.duration)
        pieces = (replace(keypoints, start=float(start)) for start in starts)
        save_keypoints(store, PLAYABLE, Span(0, LONG), pieces)


def _part(number: int) -> str:
    return "test" if number <= TEST_VIDEOS else "val" if number <= 2 * TEST_VIDEOS else "train"


def _words(rng: np.random.Generator, size: int) -> list[str]:
    """The word of rank r has a chance of about 1 / (r + 10)."""
    ranks = 10 * (1 + (len(WORDS) - 1) / 10) ** rng.random(size) - 10
    return [WORDS[rank] for rank in ranks.astype(int).tolist()]


def _add_video(store: Store, number: int, path: Path, rng: np.random.Generator) -> None:
    seconds = LONG if number in (PLAYABLE, CONVERTED) else USUAL
    share = seconds / (USUAL * VIDEOS)
    add_video(store, Video(name=f"synthetic-{number:04}", path=path, duration=seconds))
    person = number % 3 + 3 * ("test", "val", "train").index(_part(number))
    person += 3 * (number // 3 % 11) * (_part(number) == "train")
    signer = ensure_signer(store, Signer(key=f"signer-{person}"))
    add_track(store, Track(video_id=number, span=Span(0, seconds), signer_id=signer))
    replace_faces(store, number, [(number, rng.normal(person, 1, 128), Box(0.4, 0.1, 0.6, 0.4))])

    def place(kind: str, name: str) -> tuple[Store, int, int]:
        return store, number, ensure_layer(store, Layer(kind=kind, name=name))

    starts = np.linspace(0, seconds - 8, round(SENTENCES * share)).round(2).tolist()
    words, confidences = _words(rng, 9 * len(starts)), rng.beta(5, 2, len(starts)).tolist()
    sentences = (
        Sentence(
            text=" ".join(words[9 * n : 9 * n + 9]).capitalize() + ".",
            timings={"subtitle": Span(at, at + 3.5), "aligned": Span(at + 2.7, at + 6.5)},
            cue_index=n,
            track_id=number,
            confidence=confidences[n],
        )
        for n, at in enumerate(starts)
    )
    add_sentences(*place("sentence", "subtitles"), sentences)
    for method, total in SPOTTINGS.items():
        size = round(total * share)
        times = np.sort(rng.uniform(0, seconds - 1, size)).round(2).tolist()
        scores = (0.5 + rng.beta(1, 3, size) / 2).round(3).tolist()
        verified = rng.random(size) < (number <= TEST_VIDEOS) * VERIFIED / (TEST_VIDEOS * 3300)
        verdicts = ["correct" if chosen else None for chosen in verified.tolist()]
        rows = (
            (number, at, at + 0.8, label, at, score, None, verdict, None)
            for at, label, score, verdict in zip(
                times, _words(rng, size), scores, verdicts, strict=True
            )
        )
        add_annotation_rows(*place("spotting", method), rows)
    flag = "too long" if number % 4 == 0 else None
    clip = Annotation(span=Span(10, 12), label=_words(rng, 1)[0], flag=flag, track_id=number)
    add_annotations(*place("clip", "mined"), [clip])
    if number == PLAYABLE:
        signs = (Annotation(span=Span(at, at + 0.4)) for at in np.arange(0, seconds - 1, 0.5))
        add_annotations(*place("boundary", "signs"), signs)


def _judge(store: Store, rng: np.random.Generator) -> None:
    for video_id in range(3, 13):
        for spotting in list(list_annotations(store, "spotting", video_id=video_id))[-200:]:
            for author in ("first", "second"):
                verdict = "correct" if rng.random() < 0.8 else "incorrect"
                decide(store, author, "annotation", spotting.id, verdict=verdict)
