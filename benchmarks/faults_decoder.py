"""Crash and freeze real workers, take their source away and damage their models, in mid-build.

python -m benchmarks.faults_decoder ../shared/data

The video has two chunks, each with a second of real signing and black after it. There is one
worker. A hang is given up after `PATIENCE` seconds, not the usual 15 minutes.
"""

import argparse
import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, repeat
from pathlib import Path

import numpy as np
import psutil

from benchmarks.fingerprint import contents
from signloom.api.build import build
from signloom.api.check import check
from signloom.core.progress import Reporter
from signloom.core.time import FPS, Span
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from signloom.pipeline import pixels, scan
from signloom.runtime import cache

PATIENCE = 60.0


@dataclass
class Meddler(Reporter):
    """Acts as a chunk comes back from its worker; for chunk 0, as the sources are read."""

    action: Callable[[], object] = lambda: None
    at_chunk: int = 1
    chunks: int = 0

    @contextmanager
    def task(self, title: str, _total: float) -> Iterator[Callable[[float], None]]:
        def advance(_: float) -> None:
            self.chunks += title == "Tracking"
            if title == "Tracking" and self.chunks == self.at_chunk:
                self.action()

        if title == "Reading sources" and not self.at_chunk:
            self.action()
        yield advance


def strike(number: signal.Signals, times: int, video: Path) -> None:
    """Send a signal to each of the next workers that have the video open."""

    def watch() -> None:
        struck: set[int] = set()
        while len(struck) < times:
            for worker in psutil.Process().children():
                with suppress(psutil.Error):
                    if worker.pid not in struck and _has_open(worker, video):
                        worker.send_signal(number)
                        struck.add(worker.pid)
            time.sleep(0.002)

    threading.Thread(target=watch, daemon=True).start()


def _has_open(worker: psutil.Process, video: Path) -> bool:
    return any(file.path == str(video) for file in worker.open_files())


def write_source(data: Path, path: Path) -> Path:
    talk = data / "how2sign" / "episodes" / "talk01.mp4"
    signing = [frame.rgb() for frame in read_frames(talk, Span(2, 3))]
    black = np.zeros_like(signing[0])
    write_video(path, chain(signing, repeat(black, 10 * FPS), signing, repeat(black, 10 * FPS)))
    return path


def disturb(video: Path, corpus: Path, meddler: Meddler, expected: object) -> str:
    """One disturbed build, and another with the source as it was."""
    kept = shutil.copy2(video, corpus.with_suffix(".kept"))
    build(video, corpus, workers=1, reporter=meddler)
    said = [one.message for one in check(corpus) if video.name in one.message]
    assert said or contents(corpus) == expected, "check hides the loss"
    shutil.copy2(kept, video)
    build(video, corpus, workers=1, reporter=(second := Meddler()))
    assert contents(corpus) == expected, "the result differs"
    assert not any(video.name in one.message for one in check(corpus))
    assert second.chunks <= (1 if meddler.at_chunk else 2), "a finished chunk was tracked again"
    causes = "; ".join(message.rpartition(video.name)[2].strip(": ") for message in said)
    return f"{causes or 'got through'}; the next build tracked {second.chunks} of 2 chunks"


def damage_the_cache(folder: Path) -> int:
    """Use a copy with a bit flipped in each file; the sound one stands in for downloads."""
    sound = cache.cache_folder()
    for part in ("models", "compiled"):
        shutil.copytree(sound / part, folder / part)
    files = [path for path in folder.glob("*/*") if path.is_file() and path.stat().st_size]
    for path in files:
        data = bytearray(path.read_bytes())
        data[len(data) // 2] ^= 0x40
        path.write_bytes(data)
    os.environ[cache.CACHE_VARIABLE] = str(folder)
    os.environ.setdefault(cache.MODELS_VARIABLE, str(sound / "models"))
    return len(files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", help="Names of faults, as they are printed.")
    options = parser.parse_args()
    pixels.CHUNK_LIMIT = scan._SECONDS_TO_OPEN = PATIENCE
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        video = write_source(options.data, root / "talk.mp4")
        expected = contents(build(video, root / "whole", workers=1).corpus)
        assert expected["tracks"]
        crash, freeze = partial(strike, signal.SIGSEGV), partial(strike, signal.SIGSTOP)
        faults = {
            "SIGSEGV once": Meddler(partial(crash, 1, video)),
            "SIGSEGV twice": Meddler(partial(crash, 2, video)),
            "SIGSTOP": Meddler(partial(freeze, 1, video)),
            "SIGSEGV twice while probing": Meddler(partial(crash, 2, video), at_chunk=0),
            "SIGSTOP while probing": Meddler(partial(freeze, 1, video), at_chunk=0),
            "source deleted": Meddler(video.unlink, at_chunk=2),
            "source cut short": Meddler(partial(os.truncate, video, 10_000), at_chunk=2),
        }
        for name in options.only or faults:
            print(f"{name}: {disturb(video, root / name, faults[name], expected)}", flush=True)
        count = damage_the_cache(root / "cache")
        assert contents(build(video, root / "damaged", workers=1).corpus) == expected
        print(f"{count} cached models damaged: the result is the same")


if __name__ == "__main__":
    main()
