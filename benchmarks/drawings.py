"""Makes the drawn examples of the built-in words: python -m benchmarks.drawings --help.

They are averaged from the encoder's training clips, and checked on its validation clips.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from signloom.core.skeleton import BODY, SIGNING
from signloom.corpus.store.database import Store
from signloom.data.samples import Sample
from signloom.signs.drawings import DRAWINGS, Drawings
from signloom.signs.hands import Hands, Positions, stroke
from signloom.training.averaging import AGREEING, average_motion, comparable, distance
from signloom.training.recipe import TrainingJob
from signloom.training.recipes.encoder import PretrainingSettings, choose_wlasl_clips
from signloom.training.wlasl_hands import HandClip


def average_figure(samples: Iterable[Sample]) -> Positions:
    """The median body and face of the clips' first frames, from the nose in shoulder widths."""
    nose, left, right = SIGNING.indices(BODY, "NOSE", "LEFT_SHOULDER", "RIGHT_SHOULDER")
    figures = []
    for keypoints in filter(None, (sample.keypoints() for sample in samples)):
        points = np.where(keypoints.confidence[0] > 0, keypoints.points[0] @ (1, 1j), np.nan)
        if (width := abs(points[left] - points[right])) > 0:
            figures.append((points - points[nose]) / width)
    across, down = np.nanmedian([np.real(figures), np.imag(figures)], axis=1)
    return np.asarray(np.nan_to_num(across + 1j * down), np.complex64)


def check(motions: Mapping[str, Hands], val: Sequence[HandClip]) -> None:
    """Print how often a held-out clip agrees with its word's drawing, and with another's."""
    rng, words = random.Random(0), list(motions)
    clips = [c for c in val if c.label in motions and len(c.hands[stroke(c.hands)])]
    others = [rng.choice([w for w in rng.sample(words, 2) if w != c.label]) for c in clips]
    for name, labels in (("their own", [c.label for c in clips]), ("another", others)):
        pairs = zip(clips, labels, strict=True)
        apart = [distance(comparable(c.hands), comparable(motions[word])) for c, word in pairs]
        share = np.mean(np.array(apart) <= AGREEING)
        print(f"Of {len(clips):,} validation clips, {share:.0%} agree with {name} word's drawing.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="WLASL100, imported and tracked")
    parser.add_argument("hands", type=Path, help="the folder of hand landmarks")
    parser.add_argument("catalogue", type=Path, help="WLASL_v0.3.json, or the same gzipped")
    parser.add_argument("--out", type=Path, default=DRAWINGS)
    options = parser.parse_args()
    settings = PretrainingSettings(hands=options.hands, catalogue=options.catalogue)
    with Store(options.corpus) as store:
        clips = choose_wlasl_clips(TrainingJob(store), settings)
        figure = average_figure(clips.corpus.train)
    by_word = defaultdict(list)
    for clip in clips.train:
        by_word[clip.label].append(clip)
    averages = {word: mean for word in sorted(by_word) if (mean := average_motion(by_word[word]))}
    motions = {word: mean.hands for word, mean in averages.items()}
    Drawings.of(motions, figure).save(options.out)
    sizes = np.array([mean.clips for mean in averages.values()])
    print(f"{len(motions):,} of {len(by_word):,} words, {options.out.stat().st_size / 1e6:.1f} MB.")
    print(f"A median of {np.median(sizes):g} clips a word; {sum(sizes == 2)} words have two.")
    check(motions, clips.val)


if __name__ == "__main__":
    main()
