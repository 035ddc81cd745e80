"""How many sentences of a dialogue go to the person who signs them.

    python -m benchmarks.dialogues ../shared/data --corpus HOW2SIGN_CORPUS [--pixels]

The dialogues are synthetic: the two signers of How2Sign take turns, side by side. The corpus is a
build of `how2sign/episodes`, and is made if it is not there. Each dialogue is written as a
two-person `.pose` file, or with `--pixels` as a video, and is built with default settings.
"""

import argparse
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path
from typing import get_args

import numpy as np

from benchmarks.conversations import Listening, SignedSentence, compose
from benchmarks.interpreting import speak
from benchmarks.scenes import pictures
from signloom.api.build import build
from signloom.core.arrays import Pixels
from signloom.core.records import Cue
from signloom.core.time import FPS, Span, to_frame
from signloom.corpus.store.database import Store
from signloom.corpus.tables.sentences import list_sentences
from signloom.data.corpus_reader import CorpusReader
from signloom.formats.pose import write_people
from signloom.formats.subtitles import read_cues, write_vtt
from signloom.media.encode import write_video
from signloom.signs.boundaries import measure_motion

TALKS = (("10", "12", "13", "14", "16"), ("08", "09"))
"""Of each signer. The settings were chosen on talks 01 to 04, 06 and 07, and on the DGS data."""
TURNS = {"1": (1, 24), "1 to 3": (3, 12), "1 to 8": (8, 6)}
"""By name, the most sentences in a turn, and the number of turns."""
TIMINGS = ("on time", "2 s early", "drifting lag")
Source = tuple[Path, SignedSentence]
Truth = list[tuple[Cue, int]]
"""Each cue as it is in the subtitle file, and who signs it."""


def read_sentences(episodes: Path, corpus: Path) -> list[list[Source]]:
    """Each signer's sentences. Cues under which the hands mostly rest are left out."""
    if not corpus.exists():
        build(episodes, corpus, features=False)
    sentences: list[list[Source]] = [[], []]
    with Store(corpus) as store:
        tracks = {track.video.name: track for track in CorpusReader(store).tracks.values()}
        for own, talks in zip(sentences, TALKS, strict=True):
            for name in (f"talk{talk}" for talk in talks):
                for cue in read_cues(episodes / f"{name}.vtt"):
                    keypoints = tracks[name].keypoints(cue.span)
                    if len(keypoints) > 20 and measure_motion(keypoints).activity.mean() > 0.5:
                        text = re.sub(r"[.!?]", "", cue.text) + "."
                        own.append((episodes / f"{name}.mp4", SignedSentence(keypoints, text)))
    return sentences


def subtitles(cues: list[Cue], timing: str, rng: np.random.Generator) -> list[Cue]:
    if timing == "drifting lag":
        return speak(cues, rng)
    return [Cue(*cue.span.shifted(-2 * (timing == "2 s early")), cue.text) for cue in cues]


def write_keypoint_dialogues(
    sentences: list[list[Source]], folder: Path, rng: np.random.Generator
) -> dict[tuple[str, ...], Truth]:
    truths = {}
    for listening, turns, seat in product(get_args(Listening), TURNS, (0, 1)):
        scripts = [
            islice(cycle(sentence for _, sentence in own), rng.integers(len(own)), None)
            for own in (sentences[seat], sentences[1 - seat])
        ]
        most, count = TURNS[turns]
        dialogue = compose(scripts, rng.integers(1, most + 1, count).tolist(), listening, rng)
        for timing in TIMINGS:
            key = (timing, listening, f"turns of {turns}", f"seating {seat}")
            cues = subtitles(dialogue.cues, timing, rng)
            # Identical files would be taken for copies of one.
            people = [[one.frames(0, len(one) - TIMINGS.index(timing))] for one in dialogue.people]
            write_people(folder / f"{','.join(key)}.pose", people)
            write_vtt(folder / f"{','.join(key)}.vtt", cues)
            truths[key] = list(zip(cues, dialogue.signers, strict=True))
    return truths


def write_video_dialogues(
    sentences: list[list[Source]], folder: Path, rng: np.random.Generator
) -> dict[tuple[str, ...], Truth]:
    plans = {
        ("on time", "frozen", "a minute of listening"): [1, 13, 1],
        ("2 s early", "fidgeting", "short turns"): [1, 2, 1, 1, 2, 1, 1, 2],
        ("drifting lag", "frozen", "short turns"): [2, 1, 1, 2, 1, 1, 2, 1],
    }
    short = [[one for one in own if len(one[1].keypoints) < 7 * FPS] for own in sentences]
    scripts = [cycle(own) for own in short]
    truths = {}
    for key, turns in plans.items():
        order = [number % 2 for number, count in enumerate(turns) for _ in range(count)]
        played = [(person, next(scripts[person])) for person in order]
        cues, start = [], 3.0
        for _, (_, (keypoints, text)) in played:
            cues.append(Cue(start, start := start + keypoints.span.duration, text))
        cues = subtitles(cues, key[0], rng)
        write_video(folder / f"{','.join(key)}.mp4", _film(played, key[1]), preset="ultrafast")
        write_vtt(folder / f"{','.join(key)}.vtt", cues)
        truths[key] = list(zip(cues, order, strict=True))
    return truths


def _film(played: list[tuple[int, Source]], listening: str) -> Iterator[Pixels]:
    """A listener who fidgets plays their last half second to and fro, slowly, every 5 s."""
    recent = []
    for person in (0, 1):
        path, (keypoints, _) = next(source for who, source in played if who == person)
        recent.append([next(pictures(path, *keypoints.span))])
    yield from [np.hstack([own[0] for own in recent])] * 3 * FPS
    for person, (path, (keypoints, _)) in played:
        shown = list(pictures(path, *Span.from_frames(*map(to_frame, keypoints.span))))
        for frame, picture in enumerate(shown):
            back = max(0, 24 - abs(frame % 125 - 60)) // 2 * (listening == "fidgeting")
            listener = recent[1 - person][-1 - min(back, len(recent[1 - person]) - 1)]
            yield np.hstack([listener, picture] if person else [picture, listener])
        recent[person] = shown[-13:]


def report(corpus: Path, truths: dict[tuple[str, ...], Truth]) -> None:
    right: dict[str, list[bool]] = defaultdict(list)
    with Store(corpus) as store:
        reader = CorpusReader(store)
        for video in reader.videos.values():
            key = tuple(video.name.split(","))
            right["dialogues with two tracks"].append(len(reader.tracked[video.id]) == 2)
            for sentence in list_sentences(store, video_id=video.id):
                spoken = sentence.timings["subtitle"]
                _, signer = max(truths[key], key=lambda truth: truth[0].span.overlap(spoken))
                box = reader.tracks[sentence.track_id].box
                for name in ("all sentences", *key[:3]):
                    right[name].append(box is not None and (box.x0 + box.x1 > 1) == signer)
    for name, outcomes in right.items():
        print(f"{name:28}{100 * np.mean(outcomes):6.1f}% of {len(outcomes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--pixels", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the dialogues and their corpus")
    arguments = parser.parse_args()
    sentences = read_sentences(arguments.data / "how2sign" / "episodes", arguments.corpus)
    write = write_video_dialogues if arguments.pixels else write_keypoint_dialogues
    with tempfile.TemporaryDirectory() as temporary:
        folder = arguments.keep or Path(temporary)
        (folder / "dialogues").mkdir(parents=True)
        truths = write(sentences, folder / "dialogues", np.random.default_rng(0))
        build(folder / "dialogues", folder / "corpus", features=False, labels="none", workers=1)
        report(folder / "corpus", truths)


if __name__ == "__main__":
    main()
