"""Near-copies of WLASL100's clips, and the search for copies at scale.

python -m benchmarks.near_copies --corpus DIR [--part test] [--clips 20]
python -m benchmarks.near_copies --scale TRACKS

`--corpus` holds WLASL100, imported and tracked; it is not changed. Each chosen clip is copied in
three ways, and the copies are tracked and looked for among all the corpus's clips.
"""

import argparse
import csv
import random
import resource
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from benchmarks.signers import DATA
from signloom.core.progress import SILENT
from signloom.core.records import Track, Video
from signloom.core.skeleton import SIGNING
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.near_copies import list_near_copies
from signloom.corpus.tables.tracks import add_track, list_tracks
from signloom.corpus.tables.videos import add_video, list_videos
from signloom.datasets.drawn_signer import perform
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from signloom.pipeline.build import ensure_keypoints
from signloom.pipeline.near_copies import find_near_copies

COPIES = {
    "144 lines": lambda pictures: [cv2.resize(one, (144, 144)) for one in pictures],
    "trimmed": lambda pictures: pictures[len(pictures) // 5 : -len(pictures) // 10],
    "mirrored": lambda pictures: [np.ascontiguousarray(one[:, ::-1]) for one in pictures],
}


def accuracy(corpus, data, part, count):
    with (data / "wlasl100" / "clips.csv").open() as file:
        rows = {Path(row["file"]).stem: row for row in csv.DictReader(file)}
    chosen = random.Random(0).sample([n for n, row in rows.items() if row["split"] == part], count)
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(corpus, Path(scratch, "corpus"))
        with Store(folder) as store:
            for name in chosen:
                pictures = [f.rgb() for f in read_frames(data / "wlasl100" / rows[name]["file"])]
                for kind, change in COPIES.items():
                    path = Path(scratch, f"{name}_{kind}.mp4")
                    write_video(path, change(pictures), crf=28)
                    video_id = add_video(store, Video(name=path.stem, path=path, origin="import"))
                    add_track(store, Track(video_id=video_id, origin="import"))
            ensure_keypoints(store, workers=1)
            videos = {video.id: video for video in list_videos(store)}
            video_of = {track.id: videos[track.video_id] for track in list_tracks(store)}
            pairs = [(video_of[one], video_of[other]) for one, other, _ in list_near_copies(store)]
    names = {(one.name, other.name) for one, other in pairs}
    found = Counter(kind for name in chosen for kind in COPIES if (name, f"{name}_{kind}") in names)
    print(f"of {count} copies each, found: {dict(found)}")
    for one, other in pairs:
        own, others = (rows[video.name.partition("_")[0]] for video in (one, other))
        if one.name < other.name and own is not others and one.content_hash != other.content_hash:
            facts = [[row[key] for key in ("label", "signer", "split")] for row in (own, others)]
            print("also:", one.name, other.name, *facts)


def scale(count):
    """Synthetic takes of 1,000 words, in which each part of the body drifts at random."""
    rng = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder, Store(folder, create=True) as store:
        store.relax_syncing()
        with store.transaction():
            for number in range(count):
                take = perform([(0.3, [str(number % 1000), "and", "so"])])[0]
                for part in SIGNING.components.values():
                    drift = rng.normal(0, 8, (len(take), 1, 2))
                    take.points[:, part] += gaussian_filter1d(drift, 2, axis=0)
                track = Track(video_id=add_video(store, Video(name=str(number))))
                save_keypoints(store, add_track(store, track), take.span, [take])
        for run in ("first search", "nothing new"):
            started = time.process_time()
            find_near_copies(store, SILENT)
            print(f"{count} synthetic tracks, {run}: {time.process_time() - started:.3f} CPU s")
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
        print(f"{peak:.0f} MB at most; {len(list_near_copies(store)) // 2} false pairs")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("--part", default="test")
    parser.add_argument("--clips", type=int, default=20)
    parser.add_argument("--scale", type=int, metavar="TRACKS")
    arguments = parser.parse_args()
    if arguments.scale:
        scale(arguments.scale)
    else:
        accuracy(arguments.corpus, arguments.data, arguments.part, arguments.clips)


if __name__ == "__main__":
    main()
