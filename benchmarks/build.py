"""What `build` costs beside `track`, how it uses two cores, and its disk.

python -m benchmarks.build ../shared/data [overhead scaling idle]
"""

import argparse
import tempfile
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

import psutil

from benchmarks.scenes import pictures
from benchmarks.usage import measure
from signloom.corpus.store.database import Store
from signloom.corpus.tables.tracks import list_tracks
from signloom.media.encode import write_video
from signloom.runtime.inference import processor_name


def compare(title: str, videos: Sequence[Path], folder: Path) -> Path:
    corpus = folder / title
    track = measure("track", *videos, "--out", folder / "poses")
    build = measure("build", *videos, "--corpus", corpus)
    print(
        f"{title}, {len(videos)} videos: track {track.wall:.1f} s ({track.cpu:.1f} CPU), build "
        f"{build.wall:.1f} s ({build.cpu:.1f} CPU): {build.wall / track.wall:.2f} times "
        f"({build.cpu / track.cpu:.2f} in CPU time)"
    )
    print(f"  again, nothing changed: {measure('build', *videos, '--corpus', corpus).wall:.2f} s")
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
    one, two = (measure("track", video, "--out", folder, "--workers", n).wall for n in (1, 2))
    print(
        f"one 300 s file: {one:.1f} s with one worker, {two:.1f} s with two: {one / two:.2f} times"
    )


def idle(_options: argparse.Namespace, _folder: Path) -> None:
    print(f"--help: {min(measure('--help').wall for _ in range(5)):.2f} s")


def main() -> None:
    parts = {part.__name__: part for part in (overhead, scaling, idle)}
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
