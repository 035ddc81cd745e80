"""`import msasl` on the official archive, and How2Sign and BOBSL as synthetic data of real size.

python -m benchmarks.imports ../shared/data/msasl/MS-ASL.zip [--scale 1] [--keep DIR]
"""

import argparse
import json
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.bobsl_tree import write_tree
from benchmarks.usage import measure
from signloom.corpus.queries.counts import count_records
from signloom.corpus.store.database import Store
from signloom.formats.tables import write_table

REPEATS = 3


def import_msasl(archive: Path, scratch: Path) -> None:
    runs = [
        measure("import", "msasl", archive, "--corpus", scratch / f"msasl-{number}", "--json")
        for number in range(REPEATS)
    ]
    middle = sorted(runs, key=lambda run: run.cpu)[REPEATS // 2]
    found = json.loads(middle.output)
    print(f"import msasl  {middle}  {found['clips']:,} clips, {found['signers']} signers")


def import_how2sign(scratch: Path) -> None:
    """35,000 sentences of 2,500 videos, which are not there: as How2Sign, and as anyone's table."""
    table, text = scratch / "how2sign_realigned_train.csv", " ".join(["word"] * 17)
    header = "VIDEO_ID VIDEO_NAME SENTENCE_ID SENTENCE_NAME START_REALIGNED END_REALIGNED SENTENCE"
    rows = (
        (
            talk,
            f"{talk}-5-rgb_front",
            f"{talk}_{n}",
            f"{talk}_{n}-5-rgb_front",
            7.25 * n,
            7.25 * n + 6,
            text,
        )
        for talk in (f"talk{number:07}" for number in range(2500))
        for n in range(14)
    )
    write_table(table, header.split(), rows, tabs=True)
    for layout in ("how2sign", "clips"):
        run = measure("import", layout, table, "--corpus", scratch / layout, "--json")
        print(f"import {layout}  {run}  {json.loads(run.output)['sentences']:,} sentences")


def import_bobsl(scale: float, scratch: Path, corpus: Path) -> None:
    # In a process of its own, as a child's peak memory counts that of its parent.
    with ProcessPoolExecutor(1) as pool:
        expected = pool.submit(write_tree, scratch / "tree", scale).result()
    run = measure("import", "bobsl", scratch / "tree", "--corpus", corpus)
    size = sum(file.stat().st_size for file in corpus.glob("*.sqlite*")) / 2**20
    print(f"import bobsl  {run}  {expected}, {size:,.0f} MB on disk")
    first = measure("stats", "--corpus", corpus, "--json")
    if {name: json.loads(first.output)[name] for name in expected} != expected:
        raise SystemExit(f"The corpus holds other counts: {first.output}")
    print(f"first stats   {first}")
    with Store(corpus) as store:
        start = time.process_time()
        count_records(store)
        print(f"later counts  {1000 * (time.process_time() - start):6.0f} CPU ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("msasl", type=Path)
    parser.add_argument("--scale", type=float, default=1.0, help="of BOBSL's size; 0 leaves it out")
    parser.add_argument("--keep", type=Path, help="a new folder for the synthetic corpus")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        import_msasl(arguments.msasl, Path(name))
        import_how2sign(Path(name))
        if arguments.scale:
            import_bobsl(arguments.scale, Path(name), arguments.keep or Path(name, "bobsl"))
    from signloom.runtime.inference import processor_name

    print(processor_name())
