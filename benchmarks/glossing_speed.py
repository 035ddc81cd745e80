"""Speed of segmentation and gloss suggestions: python -m benchmarks.glossing_speed --help."""

import argparse
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.alignment import DATA
from benchmarks.glossing import GlossedRecording, read_folds, show
from signloom.core.arrays import Floats, Keypoints
from signloom.core.records import Annotation, Layer, Track, Video
from signloom.core.time import Span, to_frame
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.glossing.descriptors import describe_signs, measure_habits
from signloom.glossing.index import GlossExamples, GlossIndex
from signloom.glossing.signs import SignCutter, glossed_passages
from signloom.glossing.transcript import gloss_signs
from signloom.pipeline.glosser import CorpusGlosser
from signloom.signs.boundaries import stream_motion
from signloom.signs.encoder import load_encoder


@dataclass(frozen=True)
class LoopedHour:
    """One recording over and over."""

    recording: GlossedRecording
    span = Span(0.0, 3600.0)

    def keypoints(self, span: Span) -> Keypoints:
        whole = self.recording.source.keypoints
        frames = np.arange(*map(to_frame, span)) % len(whole)
        arrays = {"points": whole.points[frames], "confidence": whole.confidence[frames]}
        return replace(whole, start=to_frame(span.start) / 25, depth=None, **arrays)


def hour(one: GlossedRecording) -> None:
    encoder, times = load_encoder(), {}
    track, laps = LoopedHour(one), np.arange(0, 3600, one.span.end).tolist()
    spans = [s.shifted(lap) for lap in laps for s in one.source.signs if s.end + lap < 3600]
    labels = [f"{label} {n % 3}" for n in range(len(laps)) for label in one.labels][: len(spans)]
    one.describe(spans[:1])

    def timed(name: str, work: Callable[[], Any]) -> Any:
        began = time.process_time()
        result = work()
        times[name] = time.process_time() - began
        return result

    def describe() -> Floats:
        return describe_signs(track, spans, measure_habits(track, encoder), encoder)

    passages = glossed_passages(track, spans)
    cutter = timed("learn boundaries", lambda: SignCutter.untaught().taught(passages))
    vectors = timed("describe signs", describe)
    index = timed(
        "learn glosses", lambda: GlossIndex(GlossExamples(labels, vectors, [0] * len(spans)))
    )
    timed("cut", lambda: cutter.cut(track, stream_motion(track.keypoints, track.span)))
    timed("suggest", lambda: gloss_signs(index, spans, vectors))
    show(f"CPU seconds for an hour of {len(spans)} signs", times)


def latency(one: GlossedRecording) -> None:
    """A suggestion after each new gloss, among 2,000 SYNTHETIC videos that share one array."""
    rng = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder, Store(folder, create=True) as store:
        with store.transaction():
            layer = ensure_layer(store, Layer(kind="clip", name="made up", origin="import"))
            for number in range(2000):
                video = add_video(store, Video(name=str(number)))
                track = add_track(store, Track(video_id=video))
                if not number:
                    save_keypoints(store, track, one.span, [one.source.keypoints])
                store.db.execute(
                    """INSERT OR IGNORE INTO arrays
                       SELECT ?, name, file, content_hash, stamp, meta FROM arrays LIMIT 1""",
                    (track,),
                )
                clips = (
                    Annotation(
                        span=one.source.signs[n], label=str(rng.integers(2281)), track_id=track
                    )
                    for n in rng.integers(len(one.labels), size=30)
                )
                add_annotations(store, video, layer, clips)
        began, times = time.process_time(), []
        glosser = CorpusGlosser(store)
        glosser.suggest(store, video, track, one.source.signs[0])
        opening = time.process_time() - began
        for sign, following in pairwise(one.source.signs[:21]):
            add_gloss(store, "someone", video, track, sign.shifted(0.01), "NEW")
            began = time.process_time()
            glosser.suggest(store, video, track, following)
            times.append(1000 * (time.process_time() - began))
    show(
        "60,000 examples",
        {"CPU s to open": opening, "median ms": np.median(times), "most": max(times)},
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["hour", "latency"])
    parser.add_argument("--data", type=Path, default=DATA)
    arguments = parser.parse_args()
    {"hour": hour, "latency": latency}[arguments.measure](read_folds(arguments.data)[1][0])
