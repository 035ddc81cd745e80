"""Our split of MS-ASL's and WLASL100's signers, beside MS-ASL's own and SciPy's `milp`.

python -m benchmarks.splits [--data DIR] [--milp SECONDS]
"""

import argparse
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from scipy import optimize, sparse

from benchmarks.usage import measure
from signloom.api.importing import import_dataset
from signloom.core.records import PARTS
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.splits import DEFAULT_SPLIT, load_split
from signloom.corpus.tables.tracks import list_tracks

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def clips_of(corpus, name):
    """Each clip's part, signer and label, read back from the corpus."""
    with Store(corpus) as store:
        split = load_split(store, name)
        signers = {track.id: track.signer_id for track in list_tracks(store)}
        clips = list(list_annotations(store, "clip"))
    return [(split.part_of(clip), signers[clip.track_id], clip.label) for clip in clips]


def describe(title, clips):
    counts = Counter(part for part, _, _ in clips)
    shares = "/".join(f"{100 * counts[part] / len(clips):.1f}" for part in PARTS)
    signers, classes = (
        [len({clip[column] for clip in clips if clip[0] == part}) for part in PARTS]
        for column in (1, 2)
    )
    shared = sum(signers) - len({signer for _, signer, _ in clips})
    print(f"{title}: {shares}%, signers {signers} ({shared} extra parts), classes {classes}")


def with_milp(clips, seconds):
    """Least clips in val and test, with every class in all three parts."""
    labels = defaultdict(list)
    for _, signer, label in clips:
        labels[signer].append(label)
    classes = sorted({label for _, _, label in clips})
    has = sparse.csr_array(
        [[c in own for own in map(set, labels.values())] for c in classes], dtype=float
    )
    one = sparse.eye_array(len(labels))
    constraints = [
        optimize.LinearConstraint(sparse.block_diag([has, has]), lb=1),
        optimize.LinearConstraint(sparse.hstack([has, has]), ub=has.sum(1) - 1),
        optimize.LinearConstraint(sparse.hstack([one, one]), ub=1),
    ]
    sizes = np.tile([100 * len(own) / len(clips) for own in labels.values()], 2)
    started = time.process_time()
    result = optimize.milp(
        sizes,
        constraints=constraints,
        integrality=1,
        bounds=(0, 1),
        options={"time_limit": seconds},
    )
    print(
        f"  milp, {time.process_time() - started:.0f} CPU s: {100 - result.fun:.1f}% in train,"
        f" proven bound {100 - result.mip_dual_bound:.1f}%"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--milp", type=float, metavar="SECONDS", help="also run SciPy's solver")
    arguments = parser.parse_args()
    for kind, source in (("msasl", "msasl/MS-ASL.zip"), ("clips", "wlasl100/clips.csv")):
        with tempfile.TemporaryDirectory() as corpus:
            import_dataset(kind, arguments.data / source, corpus)
            seconds = measure("split", "--corpus", corpus).cpu
            print(source)
            describe("  published", clips_of(corpus, kind))
            describe(f"  ours, {seconds:.1f} CPU s", clips := clips_of(corpus, DEFAULT_SPLIT))
            if arguments.milp and kind == "msasl":
                with_milp(clips, arguments.milp)


if __name__ == "__main__":
    main()
