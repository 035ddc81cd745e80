"""The translator beside its controls: python -m benchmarks.translation --help."""

import argparse
import tempfile
from pathlib import Path
from typing import Any

from signloom.api.evaluation import evaluate
from signloom.api.training import train
from signloom.core.splits import Split
from signloom.corpus.store.database import Store
from signloom.corpus.tables.splits import save_split
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos

SHOWN = ("bleu1", "bleu4", "rouge", "recall", "chrf", "shuffled_bleu1", "sentences")
SECOND_SIGNER = ("talk06", "talk07", "talk08", "talk09")


def compare(corpus: Path, split: str | None, settings: dict[str, Any]) -> None:
    """`shuffled_bleu1` is the same model on the wrong video; the second row is trained on it."""
    for shuffled in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            chosen = settings | {"shuffle_video": shuffled, "threads": 1}
            model = train("translator", corpus, folder, split=split, settings=chosen)
            scores = evaluate(folder, corpus)
        seconds = model.description.training["cpu_seconds"]
        name = "trained on shuffled video" if shuffled else "translator"
        print(name, {key: round(scores[key], 2) for key in SHOWN}, f"{seconds} CPU s", flush=True)


def spliced(corpus: Path) -> None:
    compare(corpus, None, {"epochs": 3, "width": 64, "dropout": 0, "learning_rate": 6e-3})


def how2sign(corpus: Path) -> None:
    """Adds a split to the corpus that tests on the second signer."""
    with Store(corpus) as store:
        tested = {video.id for video in list_videos(store) if video.name in SECOND_SIGNER}
        parts = {t.id: "test" if t.video_id in tested else "train" for t in list_tracks(store)}
        save_split(store, Split(name="second-signer", tracks=parts))
    compare(corpus, "second-signer", {})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", choices=["spliced", "how2sign"])
    parser.add_argument(
        "corpus", type=Path, help="made by benchmarks.splicing, or built from how2sign"
    )
    parsed = parser.parse_args()
    {"spliced": spliced, "how2sign": how2sign}[parsed.data](parsed.corpus)
