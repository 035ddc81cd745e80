"""`signloom sync` on joined GRID clips with simulated timing faults, beside ffsubsync.

    python -m benchmarks.sync ../shared/data/grid [--ffsubsync [ENVIRONMENT]] [--noise DB]

ffsubsync is installed into an environment of its own, and needs `ffmpeg` on the path.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import av
import numpy as np

from benchmarks.peers import peer_python
from benchmarks.usage import measure, run
from signloom.core.records import Cue
from signloom.formats.subtitles import read_cues, write_vtt
from signloom.formats.tables import read_table
from signloom.media.audio import RATE, AudioSamples, read_audio
from signloom.media.encode import AAC_OPTIONS

CLIP = 3.0
LEAD_IN = 12.0


def joined_speech(grid: Path) -> tuple[AudioSamples, list[Cue], list[str]]:
    """The clips that have sound, end to end; their true cues; and the other clips' sentences."""
    times: dict[str, list[float]] = {}
    for row in read_table(grid / "words.csv", ["file", "start", "end"]):
        times.setdefault(row["file"], []).extend([float(row["start"]), float(row["end"])])
    clips = read_table(grid / "clips.csv", ["file", "text", "audio"]).rows
    spoken = [row for row in clips if row["audio"] == "1"]
    sound = np.zeros(round((LEAD_IN + CLIP * len(spoken)) * RATE), np.int16)
    truth = []
    for number, row in enumerate(spoken):
        start = LEAD_IN + CLIP * number
        samples = np.concatenate(list(read_audio(grid / row["file"])))[: round(CLIP * RATE)]
        sound[round(start * RATE) :][: len(samples)] = samples
        words = times[row["file"]]
        truth.append(Cue(start + min(words), start + max(words), row["text"]))
    others = [row["text"] for row in clips if row["audio"] != "1"]
    return sound, truth, others


def with_noise(sound: AudioSamples, cues: list[Cue], decibels: float) -> AudioSamples:
    speech = np.concatenate([sound[round(c.start * RATE) : round(c.end * RATE)] for c in cues])
    noise = np.random.default_rng(0).normal(0, speech.std() / 10 ** (decibels / 20), len(sound))
    return (sound + noise).clip(-32767, 32767).astype(np.int16)


def write_with_sound(path: Path, sound: AudioSamples) -> Path:
    with av.open(str(path), "w") as output:
        pictures = output.add_stream("libx264", 1)
        pictures.width = pictures.height = 32
        track = output.add_stream("aac", RATE, AAC_OPTIONS, layout="mono")
        for second in range(-(-len(sound) // RATE)):
            frame = av.VideoFrame.from_ndarray(np.zeros((32, 32, 3), np.uint8), "rgb24")
            block = av.AudioFrame.from_ndarray(
                sound[None, second * RATE :][:, :RATE], "s16", "mono"
            )
            frame.pts, block.pts, block.sample_rate = second, second * RATE, RATE
            output.mux([*pictures.encode(frame), *track.encode(block)])
        output.mux([*pictures.encode(None), *track.encode(None)])
    return path


def cases(truth: list[Cue], others: list[str]) -> Iterator[tuple[str, list[Cue], list[Cue]]]:
    """Each fault's name, the cues that have it, and where they belong."""

    def warped(cues: list[Cue], clock: Callable[[float], float]) -> list[Cue]:
        return [Cue(clock(cue.start), clock(cue.end), cue.text) for cue in cues]

    random = np.random.default_rng(0)
    middle = LEAD_IN + CLIP * (len(truth) // 2)
    yield "already right", truth, truth
    yield "7.3 s early", warped(truth, lambda t: t - 7.3), truth
    yield "4 s late, drifting 2%", warped(truth, lambda t: 4 + 1.02 * t), truth
    yield "wandering by 2 s", warped(truth, lambda t: t + 2 * np.sin(t / 25)), truth
    yield "90 s of adverts cut out", warped(truth, lambda t: t + 1 + 90 * (t > middle)), truth
    live = zip(truth, random.uniform(3, 5.5, len(truth)), strict=True)
    yield "live: each 3 to 5.5 s late", [Cue(*c.span.shifted(s), c.text) for c, s in live], truth
    whole = [Cue(LEAD_IN + CLIP * n, LEAD_IN + CLIP * (n + 1), c.text) for n, c in enumerate(truth)]
    yield (
        "cues as long as their clips, late and drifting",
        warped(whole, lambda t: 4 + 1.02 * t),
        whole,
    )
    texts = random.permutation(others)
    wrong = [Cue(*c.span.shifted(1.5), str(text)) for c, text in zip(truth, texts, strict=False)]
    yield "other sentences (must not move)", wrong, wrong


def score(found: list[Cue], wanted: list[Cue]) -> str:
    """Median and 95th percentile of the error of starts and ends, over the cues that came out."""
    places = {cue.text: cue.span for cue in found}
    errors = np.abs([np.subtract(places[c.text], c.span) for c in wanted if c.text in places])
    lost = f", {len(wanted) - len(errors)} cues lost" if len(errors) < len(wanted) else ""
    return f"{np.median(errors):.3f} / {np.quantile(errors, 0.95):.3f}{lost}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grid", type=Path)
    parser.add_argument("--ffsubsync", nargs="?", const="", metavar="ENVIRONMENT")
    parser.add_argument("--noise", type=float, metavar="DB", help="white, so far below the speech")
    arguments = parser.parse_args()
    sound, truth, others = joined_speech(arguments.grid)
    if arguments.noise is not None:
        sound = with_noise(sound, truth, arguments.noise)
    place = arguments.ffsubsync
    peer = place is not None and peer_python("ffsubsync", Path(place) if place else None)
    print(f"{len(truth)} cues in {len(sound) / RATE:.0f} s. Error in s (median / 95%), CPU s")
    with tempfile.TemporaryDirectory() as folder:
        video = str(write_with_sound(Path(folder, "joined.mp4"), sound))
        given, ours, theirs = (str(Path(folder, name)) for name in ("in.vtt", "out.vtt", "out.srt"))
        for name, cues, wanted in cases(truth, others):
            write_vtt(given, cues)
            cost = measure("sync", video, given, "--out", ours).cpu
            line = f"| {name} | {score(read_cues(ours), wanted)} | {cost:.1f} |"
            if peer:
                cost = run([peer.with_name("ffsubsync"), video, "-i", given, "-o", theirs]).cpu
                line += f" {score(read_cues(theirs), wanted)} | {cost:.1f} |"
            print(line, flush=True)


if __name__ == "__main__":
    main()
