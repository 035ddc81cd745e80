"""Search by example on DGS, beside dynamic time warping; and speed in a synthetic corpus.

python -m benchmarks.search quality DATA
python -m benchmarks.search speed TRACKED_CORPUS SCRATCH --hours 1000
"""

import argparse
import csv
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from signloom.api.search import search_span
from signloom.core.arrays import Clip, Features
from signloom.core.records import Annotation, Cue, Layer, Sentence, Track, Video
from signloom.core.skeleton import SIGNING
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.arrays import list_arrays, save_features
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import add_sentences
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.formats.pose import read_pose
from signloom.metrics.retrieval import average_precision
from signloom.pipeline.text_search import search_text
from signloom.search.example import ExampleMatch, ExampleQuery, find_places, places_in
from signloom.signs.encoder import load_encoder, step_axis
from signloom.signs.hands import Hands
from signloom.text.phonemes import known_words

RANKED = 100
EDGE = 0.08
"""DGS marks only the core of a sign, so a query is cut this much wider."""


def load_dgs(data):
    """Each recording's keypoints and lexical signs."""
    found = []
    for path in sorted((data / "dgs/episodes").glob("*.pose")):
        with (data / f"dgs/truth/{path.stem}.signs.csv").open(encoding="utf-8") as table:
            rows = [row for row in csv.DictReader(table) if not row["gloss"].startswith("$")]
        signs = [Cue(float(r["start"]), float(r["end"]), r["gloss"].rstrip("*")) for r in rows]
        found.append((read_pose(path, SIGNING)[0], signs))
    return found


def precision_of(places, own, others):
    """A place is right if its middle is in an instance that no better place has claimed."""
    places = [p for p in places if p.track_id != own[0] or not p.span.overlap(own[1].padded(0.16))]
    places, left, right = sorted(places, key=lambda p: -p.score)[:RANKED], set(others), []
    for place in places:
        here = Span(place.span.middle, place.span.middle).padded(0.16)
        hit = min((o for o in left if o[0] == place.track_id and o[1].overlap(here)), default=None)
        left.discard(hit)
        right.append(hit is not None)
    return average_precision([place.score for place in places], right, len(others))


def hand_points(keypoints):
    hands = Hands.of(keypoints)
    wrists = hands.points[..., :1]
    points = np.concatenate([2 * wrists, hands.points[..., 1:] - wrists], 2) * hands.seen[..., None]
    return np.ascontiguousarray(points).view(np.float32).reshape(len(hands), -1)


def warped_places(track, frames, query):
    """Subsequence DTW, at half to twice the query's pace, on the hands in the body's frame."""
    squares = (frames**2).sum(axis=1) - 2 * query @ frames.T + (query**2).sum(axis=1)[:, None]
    distances = np.sqrt(np.maximum(squares, 0))
    totals = distances[0]
    for row in distances[1:]:
        totals = row + np.min([np.roll(totals, step) for step in (0, 1, 2)], axis=0)
    near = np.lib.stride_tricks.sliding_window_view(np.pad(totals, 6, "edge"), 13).min(axis=1)
    ends = np.flatnonzero(totals <= near)
    for end in ends[np.argsort(totals[ends])[:RANKED]].tolist():
        yield ExampleMatch(track, Span.from_frames(end + 1 - len(query), end + 1), -totals[end])


def quality(options):
    encoder, recordings = load_encoder(), load_dgs(options.data)
    features = [encoder.features(keypoints) for keypoints, _ in recordings]
    frames = [hand_points(keypoints) for keypoints, _ in recordings]
    instances, scores = defaultdict(list), defaultdict(list)
    for track, (_, signs) in enumerate(recordings):
        for sign in signs:
            instances[sign.text].append((track, sign.span))
    for group in (group for group in instances.values() if len(group) > 1):
        for own in group:
            clip = recordings[own[0]][0].during(own[1].padded(EDGE))
            query, found = hand_points(clip), {}
            found["DTW"] = [p for at in enumerate(frames) for p in warped_places(*at, query)]
            for name, example in (
                ("a clip", ExampleQuery.of_clip(encoder, Clip(None, keypoints=clip))),
                ("a span of the corpus", ExampleQuery.of_span(features[own[0]], own[1])),
            ):
                tracks = enumerate(features) if example else ()
                found[name] = [p for at in tracks for p in places_in(*at, example, RANKED + 2)]
            for name, places in found.items():
                scores[name].append(precision_of(places, own, set(group) - {own}))
    for name, values in scores.items():
        print(f"{name}: mAP {np.mean(values):.3f} over {len(values)} queries")


def synthetic_hour(real, rng):
    """Stretches of real rows, two mixed at a time, so that no two windows are the same."""
    starts = rng.integers(len(real) - 25, size=(2, 1800, 1))
    one, other = (real[(part + np.arange(25)).ravel()] for part in starts)
    return (one + 0.7 * other).astype(np.float16)


def write_corpus(options, encoder, real, words):
    """Only `distinct` hours of features are written; the other videos link to those files."""
    rng = np.random.default_rng(0)
    shares = 1 / np.arange(1, len(words) + 1)
    with Store(options.scratch, create=True) as store, store.transaction():
        text = ensure_layer(store, Layer(kind="sentence", name="synthetic", language="en"))
        signs = ensure_layer(store, Layer(kind="spotting", name="synthetic"))
        for hour in range(options.hours):
            video = add_video(store, Video(name=f"hour-{hour}", duration=3600))
            track = add_track(store, Track(video_id=video, span=Span(0, 3600)))
            drawn = words[rng.choice(len(words), (800, 10), p=shares / shares.sum())]
            spans = [Span(4.5 * at, 4.5 * at + 4) for at in range(len(drawn))]
            pairs = list(zip(drawn, spans, strict=True))
            said = (Sentence(text=" ".join(w), timings={"subtitle": span}) for w, span in pairs)
            add_sentences(store, video, text, said)
            spotted = (Annotation(span=span, label=w[0], score=rng.random()) for w, span in pairs)
            add_annotations(store, video, signs, spotted)
            if hour < options.distinct:
                rows = Features(synthetic_hour(real, rng), step_axis(0), encoder.name)
                save_features(store, track, "signs", rows)
            else:
                sql = """INSERT INTO arrays SELECT ?, name, file, content_hash, stamp, meta
                         FROM arrays WHERE track_id = ?"""
                store.db.execute(sql, (track, hour % options.distinct + 1))


def timed(name, calls):
    times = []
    for call in calls:
        began = time.process_time()
        call()
        times.append(1000 * (time.process_time() - began))
    print(f"{name}: median {np.median(times):.1f}, slowest {max(times):.1f} CPU ms", flush=True)


def speed(options):
    encoder = load_encoder()
    with Store(options.corpus) as store:
        real = np.concatenate(
            [encoder.features(a.keypoints()).values for a in list_arrays(store).values()]
        )
    words = np.random.default_rng(0).permutation(known_words())[:50_000].astype(object)
    if not options.scratch.exists():
        write_corpus(options, encoder, real, words)
    spans = [Span(at, at + 0.4) for at in np.arange(10.0, 1000, 99)]
    with Store(options.scratch) as store:
        queries = [
            *words[[0, 1, 5, 30, 200, 3000, 40_000]],
            " ".join(words[:2]),
            " ".join(words[5:8]),
        ]
        timed("Indexing text", [lambda: search_text(store, words[0])])
        timed("By text", [lambda q=query: search_text(store, q) for query in queries])
        timed("Indexing signs", [lambda: search_span(store, 1, spans[0])])
        timed("By example", [lambda s=span: search_span(store, 1, s) for span in spans])
        arrays = list_arrays(store, "signs")
    distinct = dict(list(arrays.items())[: options.distinct])
    queries = Features(real, step_axis(0), encoder.name)
    folder, recalls = options.scratch / "distinct", []
    folder.mkdir(exist_ok=True)
    for example in filter(None, (ExampleQuery.of_span(queries, span) for span in spans[:6])):
        exact, fast = (find_places(folder, distinct, example, 50, exact=e) for e in (True, False))
        recalls += [
            any(p.track_id == q.track_id and p.span.overlap(q.span) for q in fast) for p in exact
        ]
    print(
        f"Recall of the exact best 50 in {options.distinct} distinct hours: {np.mean(recalls):.3f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("quality")
    command.add_argument("data", type=Path)
    command.set_defaults(run=quality)
    command = commands.add_parser("speed")
    command.add_argument("corpus", type=Path)
    command.add_argument("scratch", type=Path)
    command.add_argument("--hours", type=int, default=1000)
    command.add_argument("--distinct", type=int, default=1000)
    command.set_defaults(run=speed)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
