"""Trains every recipe for a few steps on a GPU, and then I3D on WLASL100 for five minutes.

    python -m benchmarks.gpu ../shared/data [--device mps] [--keep FOLDER]

It prints a Markdown table. Each recipe has a process of its own, so one that fails is named and
the others go on; the exit code is then 1. `--device cpu` rehearses all of it at a tiny size.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import signloom
from benchmarks.splicing import episodes, load_signers, write_corpus
from signloom.core.records import PARTS
from signloom.formats.tables import write_table
from signloom.signs.encoder import load_encoder
from signloom.training.recipes import RECIPES

_COLUMNS = ("Recipe", "Steps", "Clips a second", "Waiting for batches", "GPU busy", "GPU memory")
_SENTENCE_RECIPES = ("sat", "translator", "attention")
_PIXEL_RECIPES = ("i3d", "i3d-flow", "c3d", "vgg-lstm", "re-sign")
_FEW_WORDS = 10


def make_corpora(data: Path, folder: Path, rehearsal: bool) -> None:
    """Make those of the corpora `wlasl100`, `words`, `sentences` and `speech` that are not there.

    `words` is the commonest words of WLASL100, and `sentences` is spliced from its tracked clips.
    """
    clips = _rows(data / "wlasl100/clips.csv")
    common = dict(
        Counter(row["label"] for row in clips).most_common(2 if rehearsal else _FEW_WORDS)
    )
    few = [row for row in clips if row["label"] in common]
    speech = _rows(data / "grid/clips.csv")[:: 160 if rehearsal else 8]
    if rehearsal:
        clips = few = _first_of_each(few, 2)
    for name, rows in (("wlasl100", clips), ("words", few), ("speech", speech)):
        if not (folder / f"{name}.done").exists():
            columns = [
                one for one in ("file", "label", "text", "signer", "split") if one in rows[0]
            ]
            write_table(folder / f"{name}.csv", columns, ([r[c] for c in columns] for r in rows))
            signloom.import_dataset("clips", folder / f"{name}.csv", folder / name)
            (folder / f"{name}.done").touch()
    if not (folder / "sentences").exists():
        signloom.Corpus(folder / "words").samples("clips")
        signers, counts = load_signers(folder / "words", 1), (2, 1, 1) if rehearsal else (40, 2, 1)
        parts = {
            part: episodes(signers[part], count, 10, seed)
            for seed, (part, count) in enumerate(zip(PARTS, counts, strict=True))
        }
        with tempfile.TemporaryDirectory(dir=folder) as draft:
            write_corpus(Path(draft, "corpus"), parts, load_encoder())
            Path(draft, "corpus").rename(folder / "sentences")


def _rows(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8") as file:
        return [row | {"file": str(table.parent / row["file"])} for row in csv.DictReader(file)]


def _first_of_each(rows: list[dict[str, str]], count: int) -> list[dict[str, str]]:
    """At most so many clips of each word in each part."""
    groups = defaultdict(list)
    for row in rows:
        groups[row["label"], row["split"]].append(row)
    return [row for group in groups.values() for row in group[:count]]


def plan(options: argparse.Namespace, folder: Path) -> dict[str, dict]:
    """The runs by the names of their rows, each as the arguments of `benchmarks.gpu_run`."""
    rehearsal, data = options.device == "cpu", options.data.resolve()
    shared = {"device": options.device} | ({"threads": 1, "batch_size": 2} if rehearsal else {})
    pictures = {"paper": "bobsl"}
    if rehearsal:
        pictures |= {"frames": 4, "size": 32, "width": 0.1}
    more = dict.fromkeys(_PIXEL_RECIPES, pictures) | {
        "mouthing": {"words": data / "grid/words.csv"},
        "sat": {"stage": "fine"},
        "attention": {"text_language": "en"},
        "encoder": {
            "hands": data / "wlasl-hands",
            "catalogue": data / "wlasl100/WLASL_v0.3.json.gz",
        },
    }
    corpora = dict.fromkeys(_SENTENCE_RECIPES, "sentences") | {"mouthing": "speech"}
    steps = {"max_steps": 3 if rehearsal else options.steps}
    runs = {
        name: {
            "recipe": name,
            "corpus": folder / corpora.get(name, "words"),
            # Speed does not depend on the weights, and a GPU's machine may not reach the hub.
            "init": "none" if name in RECIPES.registered else None,
            "settings": shared | steps | more.get(name, {}),
        }
        for name in RECIPES.available()
    }
    seconds = 3 if rehearsal else 60 * options.minutes
    typed = dict(setting.split("=", 1) for setting in options.set)
    runs[f"i3d on WLASL100, {seconds:g} s"] = {
        "recipe": "i3d",
        "corpus": folder / "wlasl100",
        "init": "none" if rehearsal else options.init,
        "settings": shared | pictures | {"epochs": 1000} | typed,
        "seconds": seconds,
    }
    return {name: run for name, run in runs.items() if run["recipe"] in (options.only or runs)}


def run_apart(arguments: dict, folder: Path) -> list[str]:
    """The cells of a run's row. It raises `CalledProcessError` if the run fails."""
    with tempfile.TemporaryDirectory(dir=folder) as out:
        given = json.dumps(arguments | {"out": out}, default=str)
        command = [sys.executable, "-m", "benchmarks.gpu_run", given]
        finished = subprocess.run(command, capture_output=True, text=True, check=True)
    return json.loads(finished.stdout.splitlines()[-1])


def device_name(device: str) -> str:
    """The name of the GPU. Without one, the program ends before any work is done."""
    import torch

    if device != "cpu" and not getattr(torch, device).is_available():
        sys.exit(
            f"Error: torch {torch.__version__} finds no {device} GPU here, so nothing was measured."
            " To rehearse this benchmark without one, add --device cpu."
        )
    names = {"cpu": "A rehearsal on the CPU, whose figures mean nothing", "mps": "An Apple GPU"}
    return f"{names.get(device) or torch.cuda.get_device_name()}; torch {torch.__version__}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--device", choices=("cuda", "mps", "cpu"), default="cuda")
    parser.add_argument("--keep", type=Path, help="a folder in which the corpora last between runs")
    parser.add_argument("--only", nargs="+", choices=RECIPES.available(), metavar="RECIPE")
    parser.add_argument("--steps", type=int, default=30, help="for each recipe")
    parser.add_argument("--minutes", type=float, default=5, help="for I3D")
    parser.add_argument("--init", help="I3D's start in the long run; none needs no download")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="for the long run"
    )
    options, failed = parser.parse_args(), []
    print(device_name(options.device), end="\n\n")
    with tempfile.TemporaryDirectory() as scratch:
        size = "rehearsal" if options.device == "cpu" else "whole"
        (folder := Path(options.keep or scratch, size).resolve()).mkdir(parents=True, exist_ok=True)
        make_corpora(options.data.resolve(), folder, options.device == "cpu")
        print(f"| {' | '.join(_COLUMNS)} | Last scores |\n|{'---|' * (len(_COLUMNS) + 1)}")
        for name, arguments in plan(options, folder).items():
            try:
                cells = run_apart(arguments, folder)
            except subprocess.CalledProcessError as error:
                print(error.stderr, file=sys.stderr)
                cause = "".join(error.stderr.strip().splitlines()[-1:]) or error.returncode
                cells = [*[""] * (len(_COLUMNS) - 1), f"**failed**: {cause}"]
                failed.append(name)
            print(f"| {' | '.join([name, *cells])} |", flush=True)
    sys.exit(f"These failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
