"""Signer clusters on WLASL100 against its own signer ids, and clustering at scale.

python -m benchmarks.signers [--data DIR] [--corpus DIR] [--scale TRACKS]

`--corpus` names a corpus that already holds WLASL100's faces; without it they are tracked first.
"""

import argparse
import csv
import tempfile
import time
import tracemalloc
from collections import Counter, defaultdict
from math import comb
from pathlib import Path

import numpy as np

from signloom.api.build import build
from signloom.core.records import Annotation, Layer, Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.signers import list_faces, list_signers, replace_faces
from signloom.corpus.tables.splits import load_split
from signloom.corpus.tables.tracks import add_track, list_tracks
from signloom.corpus.tables.videos import add_video, list_videos
from signloom.curation.signers import TrackFace, find_people
from signloom.pipeline.runner import run_stage
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.stage import Build
from signloom.pipeline.stages import signers, split
from signloom.workers.pool import Workers

SAME_ID = {"20": "14", "49": "18", "72": "18", "87": "16", "37": "8"}
DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def adjusted_rand(ours, theirs):
    both, one, other = (
        sum(comb(count, 2) for count in Counter(labels).values())
        for labels in (zip(ours, theirs, strict=True), ours, theirs)
    )
    expected = one * other / comb(len(ours), 2)
    return (both - expected) / ((one + other) / 2 - expected)


def corrected(row):
    """The id after looking at faces (model-labelled); two sites show one person under five ids."""
    if row["site"] in ("lillybauer", "valencia-asl"):
        return "valencia-asl"
    return SAME_ID.get(row["signer"], row["signer"])


def load(corpus, data):
    """The faces of each clip that has any, with its row in the data set's table."""
    with (data / "wlasl100" / "clips.csv").open() as file:
        rows = {Path(row["file"]).stem: row for row in csv.DictReader(file)}
    with Store(corpus) as store:
        videos = {video.id: video for video in list_videos(store)}
        video_of = {track.id: videos[track.video_id] for track in list_tracks(store)}
        faces = defaultdict(list)
        for track_id, face in list_faces(store):
            faces[video_of[track_id].id].append(face)
    print(f"{len(faces)} of {len(rows)} clips have faces")
    return [(videos[key], faces[key], rows[videos[key].path.stem]) for key in sorted(faces)]


def curate(clips, batches):
    """Each clip's signer and part, from a corpus that is given only faces and labels."""
    tracks = {}
    with tempfile.TemporaryDirectory() as folder, Store(folder, create=True) as store:
        layer = ensure_layer(store, Layer(kind="clip", name="labels"))
        for batch in range(batches):
            with store.transaction():
                for video, faces, row in clips[batch::batches]:
                    key = add_video(store, Video(name=video.name, content_hash=video.content_hash))
                    track = tracks[video.id] = add_track(store, Track(video_id=key))
                    replace_faces(store, track, faces)
                    clip = Annotation(span=Span(0, 1), label=row["label"], track_id=track)
                    add_annotations(store, key, layer, [clip])
            for stage in (signers, split):
                run_stage(Build(store, BuildSettings()), stage, Workers.in_this_process())
        known = {signer.id: signer for signer in list_signers(store)}
        who = {track.id: known[track.signer_id] for track in list_tracks(store)}
        parts = load_split(store).tracks
    order = [tracks[video.id] for video, _, _ in clips]
    return [who[track] for track in order], [parts.get(track) for track in order]


def accuracy(corpus, data):
    clips = load(corpus, data)
    rows = [row for _, _, row in clips]
    published, people = [row["signer"] for row in rows], [corrected(row) for row in rows]
    known_pairs = [{"20": "14", "49": "18"}.get(signer, signer) for signer in published]
    print(f"corrected ids against published ids: {adjusted_rand(people, published):.3f}")
    held_out = [number for number, row in enumerate(rows) if row["split"] != "train"]
    for batches in (1, 5):
        ours, parts = curate(clips, batches)
        doubtful = [signer for signer in ours if signer.doubtful]
        print(
            f"in {batches} builds: {len(set(ours))} clusters; {len(set(doubtful))} doubtful,",
            end=" ",
        )
        print(f"with {len(doubtful)} clips; parts {dict(Counter(parts))}")
        references = {"published": published, "14=20, 18=49": known_pairs, "corrected": people}
        for name, ids in references.items():
            rest = adjusted_rand([ours[n] for n in held_out], [ids[n] for n in held_out])
            print(f"  {name}: {adjusted_rand(ours, ids):.3f}; val and test clips alone {rest:.3f}")
        places = defaultdict(Counter)
        for person, part in zip(people, parts, strict=True):
            places[person].update([part] if part else [])
        print("  ids in two parts:", {key: dict(c) for key, c in places.items() if len(c) > 1})


def scale(count):
    """Synthetic faces of 300 people, spread about as real ones are."""
    rng = np.random.default_rng(0)
    who = rng.integers(0, 300, count)
    vectors = rng.normal(0, 0.05, (300, 128))[who] + rng.normal(0, 0.018, (count, 128))
    faces = [TrackFace(Track(video_id=n, id=n), v, 5) for n, v in enumerate(vectors.astype("f4"))]
    tracemalloc.start()
    started = time.process_time()
    found = {t: n for n, person in enumerate(find_people(faces)) for t in person.tracks}
    seconds, peak = time.process_time() - started, tracemalloc.get_traced_memory()[1]
    index = adjusted_rand([found[n] for n in range(count)], who)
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
