"""Labels mined from burnt-in text and from titles, and what reading the text costs.

python -m benchmarks.lessons {separate,joined,cost,titles} [--data DIR] [--work DIR]
"""

import argparse
import csv
import json
import tempfile
import zipfile
from collections import Counter
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from benchmarks.usage import measure
from signloom.core.box import Box
from signloom.core.files import safe_file_name
from signloom.core.time import FPS, Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.stages import stage_result
from signloom.corpus.tables.videos import list_videos
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from signloom.text.names import labels_from_paths
from signloom.text.titles import plain_label

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
TIMED_LESSONS = 5


def lessons(data):
    """Each file with its label, which the data set writes with hyphens for spaces."""
    folder = data / "psl-captions"
    with (folder / "clips.csv").open() as file:
        return {folder / r["file"]: r["label"].replace("-", " ") for r in csv.DictReader(file)}


def build(sources, corpus, *options):
    arguments = ["build", *sources, "--corpus", corpus, "--workers", 1, *options]
    return measure(*arguments).cpu


def report(truth, found):
    wrong = {
        label: sorted({clip.label or "" for clip in clips})
        for label, clips in zip(truth, found, strict=True)
        if {clip.label for clip in clips} != {label}
    }
    clips = [clip for clips in found for clip in clips]
    print(f"exact: {len(truth) - len(wrong)} of {len(truth)}; wrong: {wrong}")
    print(f"lessons by number of clips: {dict(Counter(map(len, found)))}")
    print(f"flags: {dict(Counter(clip.flag for clip in clips))}")
    print(f"median clip: {np.median([clip.span.duration for clip in clips]):.1f} s")


def separate(data, work):
    truth = lessons(data)
    build(truth, work / "separate")
    with Store(work / "separate") as store:
        ids = {video.name: video.id for video in list_videos(store)}
        found = [list(list_annotations(store, "clip", video_id=ids[path.stem])) for path in truth]
    report(list(truth.values()), found)


def text_span(path, box):
    """When the ink in a box has at least half its usual contrast, judged on every frame."""
    contrast = []
    for frame in read_frames(path):
        x0, y0, x1, y1 = box.pixels(frame.width, frame.height)
        contrast.append(frame.gray()[y0:y1, x0:x1].std())
    inked = np.flatnonzero(np.array(contrast) > np.median(contrast) / 2)
    return Span.from_frames(inked[0], inked[-1] + 1)


def joined(data, work):
    truth, video = lessons(data), work / "lessons.mp4"
    if not video.exists():
        pictures = (frame.rgb() for path in truth for frame in read_frames(path))
        write_video(video, pictures)
    lengths = [sum(1 for _ in read_frames(path)) / FPS for path in truth]
    bounds = [Span(*pair) for pair in pairwise(accumulate(lengths, initial=0.0))]
    build([video], work / "joined")
    with Store(work / "joined") as store:
        clips = list(list_annotations(store, "clip"))
        chunks = stage_result(store, "pixels", clips[0].video_id)["text"]
    found = [[clip for clip in clips if b.start <= clip.span.middle < b.end] for b in bounds]
    report(list(truth.values()), found)
    errors, spill = [], 0.0
    for path, bound, own in zip(truth, bounds, found, strict=True):
        for clip in own:
            spill = max(spill, bound.start - clip.span.start, clip.span.end - bound.end)
        if own:
            original = Span(*own[0].meta["original"])
            box = next(
                Box(*line["box"])
                for chunk in chunks
                for line in chunk
                if plain_label(line["text"]) == own[0].label
                and original.overlap(Span(line["start"], line["end"]))
            )
            errors.append(
                np.abs(np.subtract(text_span(path, box).shifted(bound.start), original)).max()
            )
    print(f"text spans within 0.5 s at both ends: {sum(e <= 0.5 for e in errors)} of {len(truth)}")
    print(f"error: median {np.median(errors):.2f} s, largest {max(errors):.2f} s")
    print(f"furthest that a clip reaches out of its lesson: {spill:.2f} s")


def cost(data, work):
    sources = list(lessons(data))[:TIMED_LESSONS]
    with tempfile.TemporaryDirectory(dir=work) as folder:
        seconds = {m: build(sources, Path(folder, m), "--labels", m) for m in ("none", "auto")}
    print(f"CPU seconds: {seconds}; ratio {seconds['auto'] / seconds['none']:.2f}")


def titles(data, _):
    """MS-ASL's videos of one clip, as files named by their titles in a folder for each signer."""
    with zipfile.ZipFile(data / "msasl" / "MS-ASL.zip") as archive:
        parts = {
            part: json.loads(archive.read(f"MS-ASL/MSASL_{part}.json"))
            for part in ("train", "val", "test")
        }
    uses = Counter(record["url"] for records in parts.values() for record in records)
    for part, records in parts.items():
        single = [r for r in records if uses[r["url"]] == 1 and r["end_time"] < 30]
        paths = [
            Path(f"signer{r['signer_id']}", f"{safe_file_name(r['file'])}.mp4") for r in single
        ]
        outcomes = Counter(
            "none" if label is None else "equal" if label in names else "other"
            for record, label in zip(single, labels_from_paths(paths), strict=True)
            for names in [{plain_label(record[key]) for key in ("text", "clean_text")}]
        )
        print(part, dict(outcomes))


def main():
    measures = {measure.__name__: measure for measure in (separate, joined, cost, titles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--work", type=Path, help="keep the corpora here, to look at them")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measures[arguments.measure](arguments.data, arguments.work or Path(scratch))


if __name__ == "__main__":
    main()
