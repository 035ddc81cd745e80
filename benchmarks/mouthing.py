"""Whether a mouthing model holds on a signer: How2Sign's words, in their own and other windows.

    python -m benchmarks.mouthing MODEL CORPUS DATA

`signloom evaluate` gives the scores on speakers.
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.spotting import load_talks
from benchmarks.spotting_trials import area_under_curve, decoy_precision
from signloom.core.time import to_frame
from signloom.spotting.lips import describe_lips
from signloom.spotting.mouthing import PADDING, THRESHOLD, MouthingSpotter, keywords_of


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("model", "corpus", "data"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--signer", default="1")
    options = parser.parse_args()
    spotter = MouthingSpotter(options.model)
    talks = load_talks(options.corpus, options.data, options.signer).values()
    said = [{word for cue in cues for word in keywords_of(cue.text)} for _, cues in talks]
    words = sorted(set().union(*said))
    curves = [spotter.posteriors(describe_lips(keypoints), words) for keypoints, _ in talks]
    areas, hits, false = [], 0, 0.0
    for own, (_, cues) in zip(curves, talks, strict=True):
        for cue in cues:
            window = own[:, slice(*map(to_frame, cue.span.padded(PADDING)))]
            for word in keywords_of(cue.text):
                row, length = words.index(word), window.shape[1]
                decoys = [
                    curve[row, first : first + length].max()
                    for curve, has in zip(curves, said, strict=True)
                    for first in range(0, curve.shape[1] - length, 50)
                    if word not in has
                ]
                if decoys:
                    areas.append(area_under_curve([window[row].max()], decoys))
                    hits += window[row].max() > THRESHOLD
                    false += np.mean(np.array(decoys) > THRESHOLD)
    print(f"{len(areas)} queries: AUC {np.mean(areas):.3f}, {hits} hits,", end=" ")
    print(f"estimated precision {decoy_precision(hits, false):.2f}")


if __name__ == "__main__":
    main()
