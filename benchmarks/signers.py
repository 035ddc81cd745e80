"""Signer clusters on WLASL100 against its own signer ids, and clustering at scale.

python -m benchmarks.signers [--data DIR] [--corpus DIR] [--scale TRACKS]

`--corpus` names a corpus that already holds WLASL100's faces; without it they are tracked first.
"""

import argparse
import csv
import tempfile
import time
import tracemalloc
from collections import Counter
from dataclasses import replace
from itertools import groupby
from math import comb
from pathlib import Path

import numpy as np

from signloom.api.build import build
from signloom.core.records import Track
from signloom.corpus.signers import list_faces
from signloom.corpus.store import Store
from signloom.corpus.tracks import list_tracks
from signloom.corpus.videos import list_videos
from signloom.curation.signers import TrackFace, find_people

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def adjusted_rand(ours, theirs):
    both, one, other = (
        sum(comb(count, 2) for count in Counter(labels).values())
        for labels in (zip(ours, theirs, strict=True), ours, theirs)
    )
    expected = one * other / comb(len(ours), 2)
    return (both - expected) / ((one + other) / 2 - expected)


def load(corpus, data):
    """Each track's mean face, with no signer, and its row in the data set's table."""
    with (data / "wlasl100" / "clips.csv").open() as file:
        rows = {Path(row["file"]).stem: row for row in csv.DictReader(file)}
    with Store(corpus) as store:
        names = {video.id: video.path.stem for video in list_videos(store)}
        tracks = {track.id: replace(track, signer_id=None) for track in list_tracks(store)}
        faces = [
            TrackFace(tracks[track_id], np.mean(vectors, 0), len(vectors))
            for track_id, found in groupby(list_faces(store), lambda entry: entry[0])
            for vectors in [[face.vector for _, face in found]]
        ]
    faces.sort(key=lambda face: names[face.track.video_id])
    print(f"{len(faces)} of {len(tracks)} tracks have faces")
    return faces, [rows[names[face.track.video_id]] for face in faces]


def cluster(faces):
    found = {t: n for n, person in enumerate(find_people(faces), 1) for t in person.tracks}
    return [found[face.track.id] for face in faces]


def in_batches(faces, batches):
    """As when a corpus is built up over several runs."""
    known = []
    for number in range(batches):
        known += faces[number::batches]
        known = [
            replace(face, track=replace(face.track, signer_id=signer))
            for face, signer in zip(known, cluster(known), strict=True)
        ]
    signers = {face.track.id: face.track.signer_id for face in known}
    return [signers[face.track.id] for face in faces]


def accuracy(corpus, data):
    faces, rows = load(corpus, data)
    ours, theirs = cluster(faces), [row["signer"] for row in rows]
    print(f"{len(set(ours))} clusters for {len(set(theirs))} ids")
    print(f"adjusted Rand index: {adjusted_rand(ours, theirs):.3f}")
    rest = [(o, r["signer"]) for o, r in zip(ours, rows, strict=True) if r["split"] != "train"]
    print(f"  on val and test clips: {adjusted_rand(*zip(*rest, strict=True)):.3f}")
    print(f"  added in five batches: {adjusted_rand(in_batches(faces, 5), theirs):.3f}")
    pairs = Counter(zip(ours, theirs, strict=True))
    for title, side in (("one cluster, several ids", 0), ("one id, several clusters", 1)):
        print(title)
        for key in sorted({pair[side] for pair in pairs}):
            others = {pair[1 - side]: n for pair, n in pairs.most_common() if pair[side] == key}
            if len(others) > 1 and sorted(others.values())[-2] >= 5:
                print(f"  {key}: {others}")


def scale(count):
    """Synthetic faces of 300 people, spread about as real ones are."""
    rng = np.random.default_rng(0)
    who = rng.integers(0, 300, count)
    vectors = rng.normal(0, 0.05, (300, 128))[who] + rng.normal(0, 0.018, (count, 128))
    faces = [TrackFace(Track(video_id=n, id=n), v, 5) for n, v in enumerate(vectors.astype("f4"))]
    tracemalloc.start()
    started = time.process_time()
    ours = cluster(faces)
    seconds, peak = time.process_time() - started, tracemalloc.get_traced_memory()[1]
    index = adjusted_rand(ours, who)
    print(f"{count} synthetic tracks: {seconds:.1f} CPU s, {peak / 1e6:.0f} MB, index {index:.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("--scale", type=int, metavar="TRACKS")
    arguments = parser.parse_args()
    if arguments.scale:
        scale(arguments.scale)
        return
    with tempfile.TemporaryDirectory() as scratch:
        videos = arguments.data / "wlasl100" / "videos"
        accuracy(arguments.corpus or build(videos, scratch, labels="none").corpus, arguments.data)


if __name__ == "__main__":
    main()
