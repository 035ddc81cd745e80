"""Run commands on a disk that really fills, and see that a second run ends as if it had not.

python -m benchmarks.faults_disk ../shared/data DISK [--only build import remove train export serve]

DISK is an empty file system of about 256 MB, such as a tmpfs. The script fills it to the brim.
"""

import argparse
import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from benchmarks.faults import Trial, corpus_outcome, finish, fresh, launch, prepare, stop
from benchmarks.faults_serve import reviewer_of
from signloom.api.check import check
from signloom.corpus.decisions.log import list_decisions
from signloom.corpus.store.database import Store, is_corpus
from tests.drawn import write_talk

LARGEST_DISK = 1 << 30
_SIGNS_OF_A_FULL_DISK = ("No space left", "disk is full", "is the disk full", "MB free")


@contextmanager
def filled(disk: Path, room: int) -> Iterator[None]:
    ballast = disk / "ballast"
    with suppress(OSError), ballast.open("wb", buffering=0) as file:
        file.write(bytes(max(0, shutil.disk_usage(disk).free - room)))
    try:
        yield
    finally:
        ballast.unlink()


def export_outcome(folder: Path) -> object:
    files = (path for path in (folder / "out").rglob("*") if path.is_file())
    return {
        path.name: path.suffix == ".json" or hashlib.sha256(path.read_bytes()).hexdigest()
        for path in files
    }


def more_trials(trials: dict[str, Trial], root: Path) -> dict[str, Trial]:
    """A build with video refuses to start on a small disk, so this one has keypoints only."""
    for number in range(3):
        write_talk(root / "talks" / f"{number}.pose", "Trees grow slowly.", f"Birds sing {number}.")
    corpus, built = ["--corpus", "corpus"], trials["remove"].start
    filmed = shutil.copytree(built, root / "filmed")
    finish(["build", root / "more", *corpus, "--labels", "title"], filmed)
    return trials | {
        "build": Trial(["build", root / "talks", *corpus], built, corpus_outcome),
        "export": Trial(
            ["export", "clips", *corpus, "--out", "out", "--no-blur"], filmed, export_outcome
        ),
    }


def squeeze(trial: Trial, disk: Path, steps: int) -> str:
    """Leave less and less room than the command needs, down to none."""
    folder = fresh(trial, disk / "trial")
    free = shutil.disk_usage(disk).free
    finish(trial.arguments, folder)
    needed, expected = max(free - shutil.disk_usage(disk).free, 0), trial.outcome(folder)
    before = corpus_outcome(trial.start) if is_corpus(trial.start / "corpus") else None
    failures = 0
    # SQLite needs 32 kB to open the corpus, and some more for its log.
    for room in [
        0,
        *(36_000 + max(needed, 200_000 * (not needed)) * n // steps for n in range(1, steps)),
    ]:
        fresh(trial, folder)
        with filled(disk, room):
            process = launch(trial.arguments, folder)
            said = process.communicate()[0]
        assert "Traceback" not in said, said
        if process.returncode:
            failures += 1
            assert any(sign in said for sign in _SIGNS_OF_A_FULL_DISK), said
            if before:
                now = corpus_outcome(folder)
                assert now == before or "unfinished" in now[2], "check hides a half result"
            finish(trial.arguments, folder)
        assert trial.outcome(folder) == expected, f"with {room} bytes free, the result differs"
    return f"{steps} runs, {failures} stopped by the full disk, all sound"


def squeeze_server(trial: Trial, disk: Path) -> str:
    """A decision that does not fit is refused as one to send again, and fits once there is room."""
    folder = fresh(trial, disk / "trial")
    server, acknowledged = launch(trial.arguments, folder), []
    try:
        comment = reviewer_of(server, acknowledged)
        comment()
        with filled(disk, 100_000):
            try:
                for _ in range(1000):
                    comment()
            except httpx.HTTPStatusError as error:
                refusal = error.response
        assert refusal.status_code == 503 and "full" in refusal.text, refusal.text
        comment()
    finally:
        stop(server, gently=False)
    with Store(folder / "corpus") as store:
        kept = [decision.value.get("comment") for decision in list_decisions(store)]
    assert sorted(filter(None, kept)) == sorted(acknowledged), "a decision was lost"
    assert not any(finding.serious for finding in check(folder / "corpus"))
    return f"{len(acknowledged)} decisions acknowledged and kept, 1 refused"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("disk", type=Path)
    parser.add_argument("--steps", type=int, default=5)
    parser.add_argument("--only", nargs="+")
    options = parser.parse_args()
    disk = options.disk.resolve()
    if shutil.disk_usage(disk).total > LARGEST_DISK or any(disk.iterdir()):
        parser.error(f"{disk} is not a small, empty file system of its own")
    with tempfile.TemporaryDirectory() as root:
        trials = more_trials(prepare(options.data.resolve(), Path(root)), Path(root))
        try:
            for name in options.only or trials:
                if name == "serve":
                    print(f"serve: {squeeze_server(trials[name], disk)}", flush=True)
                else:
                    print(f"{name}: {squeeze(trials[name], disk, options.steps)}", flush=True)
        finally:
            shutil.rmtree(disk / "trial", ignore_errors=True)


if __name__ == "__main__":
    main()
