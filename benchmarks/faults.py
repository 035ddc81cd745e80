"""Kill commands at random moments, and see that running them again ends as if nothing happened.

python -m benchmarks.faults ../shared/data [--kills 100] [--only build import remove train serve]

Sources are two real clips and synthetic keypoints. Half the stops are SIGKILL, half Ctrl-C.
"""

import argparse
import hashlib
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.fingerprint import contents
from signloom.api.check import check
from signloom.corpus.decisions.log import decide, list_decisions
from signloom.corpus.store.database import Store, is_corpus
from tests.drawn import write_talk, write_word

SIGNLOOM = [sys.executable, "-m", "signloom"]


@dataclass
class Trial:
    arguments: list[object]
    start: Path
    """What the working folder holds beforehand."""
    outcome: Callable[[Path], object]


def launch(arguments: list[object], folder: Path) -> psutil.Popen:
    return psutil.Popen(
        [*SIGNLOOM, *map(str, arguments)],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )


def finish(arguments: list[object], folder: Path) -> None:
    process = launch(arguments, folder)
    said = process.communicate()[0]
    assert process.returncode == 0, said


def stop(process: psutil.Popen, gently: bool) -> float:
    """Gives the seconds until the command and all its workers have gone."""
    family = [process]
    with suppress(psutil.Error):
        family += process.children(recursive=True)
    started = time.perf_counter()
    with suppress(ProcessLookupError, psutil.NoSuchProcess):
        # A terminal sends Ctrl-C to the whole group; a kill reaches the driver alone.
        os.killpg(process.pid, signal.SIGINT) if gently else process.kill()
    process.communicate(timeout=60)
    while any(map(_is_alive, family)):
        assert time.perf_counter() - started < 60, "a process was left behind"
        time.sleep(0.01)
    return time.perf_counter() - started


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def corpus_outcome(folder: Path) -> object:
    with Store(folder / "corpus") as store:
        decisions = [(decision.value, bool(decision.row_id)) for decision in list_decisions(store)]
    findings = sorted(finding.kind for finding in check(folder / "corpus"))
    files = len(list((folder / "corpus/arrays").glob("*/*")))
    return contents(folder / "corpus"), decisions, findings, files


def model_outcome(folder: Path) -> object:
    return hashlib.sha256((folder / "model/weights.safetensors").read_bytes()).hexdigest()


def prepare(data: Path, root: Path) -> dict[str, Trial]:
    first, more, built, empty = (root / name for name in ("first", "more", "built", "empty"))
    write_talk(first / "talk.pose", "Rain falls today.", "Birds sing often.")
    for word in ("rain", "bird", "tree"):
        for take in range(4):
            write_word(first / f"{word}_{take}.pose", word, pause=0.2 + take / 10)
    write_talk(more / "news.pose", "Trees grow slowly.")
    for clip in ("book.mkv", "milk.mkv"):
        shutil.copy(data / "asl-words" / clip, more)
    built.mkdir()
    empty.mkdir()
    finish(["build", first, "--corpus", "corpus"], built)
    with Store(built / "corpus") as store:
        decide(store, "reviewer", "sentence", 1, text="Rain fell today.")
    corpus = ["--corpus", "corpus"]
    training = ["--out", "model", "--init", "none", "--set", "epochs=12", "--set", "threads=1"]
    return {
        "build": Trial(["build", first, more, *corpus], built, corpus_outcome),
        "import": Trial(
            ["import", "clips", data / "grid/words.csv", *corpus], empty, corpus_outcome
        ),
        "remove": Trial(["remove", "--video", "rain_1", "--yes", *corpus], built, corpus_outcome),
        "train": Trial(["train", "hcn", *corpus, *training], built, model_outcome),
        "serve": Trial(["serve", *corpus, "--port", 0, "--no-browser"], built, corpus_outcome),
    }


def fresh(trial: Trial, folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    return shutil.copytree(trial.start, folder)


def disturb(trial: Trial, folder: Path, kills: int, chance: random.Random) -> list[float]:
    started = time.perf_counter()
    finish(trial.arguments, fresh(trial, folder))
    duration, expected = time.perf_counter() - started, trial.outcome(folder)
    before = corpus_outcome(trial.start) if is_corpus(trial.start / "corpus") else None
    delays = []
    for kill in range(kills):
        process = launch(trial.arguments, fresh(trial, folder))
        time.sleep(chance.uniform(0.2, 1) * duration)
        delays.append(stop(process, gently=kill % 2 == 1))
        if before and trial.outcome is corpus_outcome:
            now = corpus_outcome(folder)
            assert now in (before, expected) or "unfinished" in now[2], "check hides a half result"
            if now == expected:
                continue
        finish(trial.arguments, folder)
        assert trial.outcome(folder) == expected, f"stop {kill} changed the result"
    return delays[1::2]


def disturb_server(trial: Trial, folder: Path, kills: int, chance: random.Random) -> list[float]:
    """Every decision that the server has acknowledged must be there after it is killed."""
    from benchmarks.faults_serve import decide_until_stopped

    fresh(trial, folder)
    delays, acknowledged = [], []
    for kill in range(kills):
        process = launch(trial.arguments, folder)
        with decide_until_stopped(process, acknowledged):
            time.sleep(chance.uniform(0.1, 0.6))
            delays.append(stop(process, gently=kill % 2 == 1))
        with Store(folder / "corpus") as store:
            kept = {decision.value.get("comment") for decision in list_decisions(store)}
        assert acknowledged and kept >= set(acknowledged), "a decision was lost"
        assert not any(finding.serious for finding in check(folder / "corpus"))
    return delays[1::2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--only", nargs="+")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as root:
        trials = prepare(options.data.resolve(), Path(root))
        names = options.only or list(trials)
        kills = options.kills // len(names)
        for name in names:
            test = disturb_server if name == "serve" else disturb
            delays = test(trials[name], Path(root) / "trial", kills, chance)
            print(
                f"{name}: {kills} stops, all sound; slowest Ctrl-C {max(delays):.2f} s", flush=True
            )


if __name__ == "__main__":
    main()
