"""What `build` costs beside `track`, how it uses two cores, and its memory and disk.

python -m benchmarks.build ../shared/data [overhead scaling memory idle]
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, repeat
from pathlib import Path

import psutil

from benchmarks.scenes import pictures
from signloom.corpus.store import Store
from signloom.corpus.tracks import list_tracks
from signloom.media.encode import write_video
from signloom.runtime.inference import processor_name


@dataclass
class Cost:
    wall: float
    cpu: float
    driver_megabytes: float
    worker_megabytes: float


def run(*arguments: object) -> Cost:
    """A whole signloom process, with its workers."""
    command = [sys.executable, "-m", "signloom", *map(str, arguments)]
    peaks: dict[int, int] = {}
    before, started = psutil.Process().cpu_times(), time.perf_counter()
    with (
        tempfile.TemporaryFile("w+") as log,
        psutil.Popen(command, stdout=log, stderr=log) as child,
    ):
        while True:
            with suppress(psutil.TimeoutExpired):
                child.wait(0.5 if time.perf_counter() - started > 3 else 0.02)
                break
            with suppress(psutil.Error):
                for process in [child, *child.children(recursive=True)]:
                    peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)
        wall, after = time.perf_counter() - started, psutil.Process().cpu_times()
        if child.returncode:
            log.seek(0)
            raise subprocess.SubprocessError(log.read())
    cpu = sum(after[2:4]) - sum(before[2:4])
    return Cost(wall, cpu, peaks.pop(child.pid, 0) / 1e6, max(peaks.values(), default=0) / 1e6)


def compare(title: str, videos: Sequence[Path], folder: Path) -> Path:
    corpus = folder / title
    track = run("track", *videos, "--out", folder / "poses")
    build = run("build", *videos, "--corpus", corpus)
    print(
        f"{title}, {len(videos)} videos: track {track.wall:.1f} s ({track.cpu:.1f} CPU), build "
        f"{build.wall:.1f} s ({build.cpu:.1f} CPU): {build.wall / track.wall:.2f} times "
        f"({build.cpu / track.cpu:.2f} in CPU time)"
    )
    print(f"  again, nothing changed: {run('build', *videos, '--corpus', corpus).wall:.2f} s")
    return corpus


def overhead(options: argparse.Namespace, folder: Path) -> None:
    talks = sorted((options.data / "how2sign/episodes").glob("*.mp4"))[:: options.every]
    corpus = compare("how2sign", talks, folder)
    with Store(corpus) as store:
        hours = sum(track.span.duration for track in list_tracks(store)) / 3600
    size = sum(file.stat().st_size for file in corpus.rglob("*") if file.is_file())
    print(f"  disk: {size / 1e6 / hours:.0f} MB per signer-hour")
    compare("wlasl100", sorted((options.data / "wlasl100/videos").iterdir())[::30], folder)


def scaling(options: argparse.Namespace, folder: Path) -> None:
    talks = sorted((options.data / "how2sign/episodes").glob("*.mp4"))
    frames = chain.from_iterable(map(pictures, talks))
    write_video(video := folder / "long.mp4", islice(frames, 300 * 25))
    one, two = (run("track", video, "--out", folder, "--workers", n).wall for n in (1, 2))
    print(
        f"one 300 s file: {one:.1f} s with one worker, {two:.1f} s with two: {one / two:.2f} times"
    )


def memory(options: argparse.Namespace, folder: Path) -> None:
    """Synthetic: 3 s of signing in each minute is quick to track, and gives as long a track."""
    talk = options.data / "how2sign/episodes/talk01.mp4"
    moving = [picture[::2, ::2].copy() for picture in pictures(talk, 1, 4)]
    minute = folder / "minute.ts"
    write_video(folder / "minute.mp4", chain(moving, repeat(0 * moving[0], 1500 - len(moving))))
    _remux(folder / "minute.mp4", minute)
    for minutes in (6, 60):
        (video := folder / f"{minutes}.ts").write_bytes(minute.read_bytes() * minutes)
        cost = run("build", video, "--corpus", folder / "c", "--labels", "none", "--box", "0,0,1,1")
        shutil.rmtree(folder / "c")
        print(
            f"{minutes} minutes: largest worker {cost.worker_megabytes:.0f} MB, driver "
            f"{cost.driver_megabytes:.0f} MB, {cost.cpu:.0f} CPU s"
        )


def _remux(source: Path, target: Path) -> None:
    """Transport streams can be joined end to end."""
    import av

    with av.open(str(source)) as reader, av.open(str(target), "w") as writer:
        stream = writer.add_stream_from_template(reader.streams.video[0])
        for packet in reader.demux():
            if packet.dts is not None:
                packet.stream = stream
                writer.mux(packet)


def idle(_options: argparse.Namespace, _folder: Path) -> None:
    print(f"--help: {min(run('--help').wall for _ in range(5)):.2f} s")


def main() -> None:
    parts = {part.__name__: part for part in (overhead, scaling, memory, idle)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--every", type=int, default=1, help="take only every nth talk")
    options = parser.parse_args()
    print(processor_name(), f"with {psutil.cpu_count()} cores")
    for name in options.parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](options, Path(folder))


if __name__ == "__main__":
    main()
