"""Attention spotting on synthetic sentences, spliced from WLASL100. It tests the mechanics only.

python -m benchmarks.attention TRACKED_WLASL100 SCRATCH
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.splicing import episodes, load_signers, write_corpus
from signloom.api.training import train
from signloom.signs.encoder import load_encoder
from signloom.signs.sequences import Timeline
from signloom.spotting.attention import AttentionSpotter
from signloom.text.lemmas import content_lemmas


def score(folder, tests):
    """Chance is the share of its sentence that a predicted word's signs take."""
    spotter = AttentionSpotter(folder)
    encoder = load_encoder(spotter.checkpoint.folder / "encoder")
    inside, chance, words = [], [], 0
    for episode in tests:
        timeline = Timeline.of(encoder.features(episode.keypoints))
        for cue in episode.sentences:
            words += len(content_lemmas(cue.text, "en"))
            signs = [sign for sign in episode.signs if sign.span.overlap(cue.span)]
            for found in spotter.spot(timeline, [cue], "en"):
                own = [sign for sign in signs if found.label in content_lemmas(sign.text, "en")]
                inside.append(any(sign.start <= found.peak < sign.end for sign in own))
                chance.append(sum(sign.span.duration for sign in own) / cue.span.duration)
    print(f"{len(inside)} of {words} words predicted ({len(inside) / words:.1%})")
    print(f"Inside their sign: {np.mean(inside):.1%}; chance: {np.mean(chance):.1%}")


def sparsely_spotted(episode):
    """One sign in five keeps its time: about two a sentence, as the dictionary spotter finds."""
    return replace(episode, signs=episode.signs[::5])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--part", choices=("val", "test"), default="test")
    parser.add_argument("--epochs", type=int, default=12)
    options = parser.parse_args()
    signers, spliced, model = (
        load_signers(options.corpus),
        options.scratch / "corpus",
        options.scratch / "model",
    )
    if not spliced.exists():
        parts = {
            "train": map(sparsely_spotted, episodes(signers["train"], 150, 10, 0)),
            "val": episodes(signers["val"], 8, 10, 1),
        }
        write_corpus(spliced, parts, load_encoder())
    if not model.exists():
        train(
            "attention",
            spliced,
            model,
            settings={"epochs": options.epochs, "width": 64, "threads": 1, "text_language": "en"},
        )
    score(model, episodes(signers[options.part], 20, 10, 2))


if __name__ == "__main__":
    main()
