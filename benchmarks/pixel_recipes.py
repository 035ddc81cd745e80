"""Whether the recipes that read pictures learn real video: the ten commonest words of WLASL100.

python -m benchmarks.pixel_recipes RECIPE CORPUS OUT [--seeds N] [KEY=VALUE...]

CORPUS is WLASL100, imported with `signloom import clips`; it gains the split `ten-words`.
"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.recognition import train
from signloom.core.splits import Split
from signloom.corpus.store.database import Store
from signloom.corpus.tables.splits import save_split
from signloom.data.labelled import load_signs

SPLIT = "ten-words"
WORDS = 10


def add_split(corpus: Path) -> None:
    """Val and test clips together are its test part, so `train` validates on a share of train."""
    with Store(corpus) as store:
        signs = load_signs(store).everything
        counts = Counter(sign.label for sign in signs)
        words = sorted(counts, key=lambda word: (-counts[word], word))[:WORDS]
        parts = {s.id: "train" if s.part == "train" else "test" for s in signs if s.label in words}
        save_split(store, Split(name=SPLIT, origin="import", clips=parts))
    print(f"{', '.join(words)}: {dict(Counter(parts.values()))}")


def main(
    recipe: str,
    corpus: Path,
    out: Path,
    settings: Annotated[list[str] | None, typer.Argument()] = None,
    seeds: int = 3,
):
    add_split(corpus)
    train(recipe, corpus, out, ["threads=1", *(settings or [])], split=SPLIT, seeds=seeds)


if __name__ == "__main__":
    typer.run(main)
