"""Each export of a corpus, and its report.

python -m benchmarks.exports CORPUS [FORMAT...]
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.usage import measure

FORMATS = ("csv", "parquet", "vtt", "via", "elan", "msasl", "bobsl", "clips", "report")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("formats", nargs="*", default=FORMATS[:5], help=", ".join(FORMATS))
    arguments = parser.parse_args()
    corpus = ("--corpus", arguments.corpus)
    counts = json.loads(measure("stats", *corpus, "--json").output)
    print({name: count for name, count in counts.items() if name != "splits"})
    for name in arguments.formats:
        with tempfile.TemporaryDirectory() as out:
            if name == "report":
                run = measure("stats", *corpus, "--report", Path(out, "report.html"))
            else:
                run = measure("export", name, *corpus, "--out", out)
            size = sum(file.stat().st_size for file in Path(out).rglob("*") if file.is_file())
            print(f"{name:8} {run} {size / 2**20:8.1f} MB written")
