"""Times every feature through the command line, Python and the web API, and beside its peer.

    python -m benchmarks.speed ../shared/data [--keep FOLDER] [--minutes 14] [--write]

Each runs as a whole process, on a small input and on one ten times the size. Progress goes to
standard error, and the Markdown tables to standard output. The exit code is 1 if a run fails, or
if CPU time or memory grows more than 11 times.
"""

import argparse
import compileall
import math
import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

import signloom
from benchmarks.speed.cases import CASES, Case
from benchmarks.speed.running import Bench, NotInstalledError
from benchmarks.speed.tables import PAGES, Results, main_way, tables, with_tables
from benchmarks.usage import run

WAYS = ("cli", "python", "web", "peers")
_LONGEST_RUN = 150
"""Seconds, at the usual sizes. A run that hangs must not take the others' time."""
Run = tuple[Case, str, int]


def runs_in_order(cases: Sequence[Case], via: Sequence[str], results: Results) -> Iterator[Run]:
    """The most telling runs first, so that a time limit costs only the last large ones.

    Those repeat through Python and the web what the command line has done, the quickest first.
    """
    first = [(c, way) for c in cases for way in (main_way(c), *c.peers)]
    for case, way in first:
        if (way if way in WAYS else "peers") in via:
            yield from ((case, way, size) for size in results.sizes(case))
    others = [(c, w) for c in cases for w in WAYS[1:3] if w in via and getattr(c, w)]
    others = [pair for pair in others if pair not in first]
    yield from ((case, way, results.sizes(case)[0]) for case, way in others)
    others.sort(key=lambda pair: getattr(results.of(pair[0], main_way(pair[0]))[-1], "wall", 0))
    yield from ((case, way, size) for case, way in others for size in results.sizes(case)[1:])


def measure(bench: Bench, one: Run, results: Results, limit: float) -> None:
    """Add a run to the results. Whatever goes wrong with it, the others go on."""
    case, way, size = one
    key = case.name, way, size
    repeats = case.repeats if (way, size) == ("cli", results.sizes(case)[0]) else 1
    try:
        usages = sorted(bench.measure(case, way, size, limit) for _ in range(repeats))
        outcome = results.used[key] = usages[repeats // 2]
        results.written[key] = bench.written
    except NotInstalledError as error:
        outcome = f"not run: {error}"
    except Exception as error:
        outcome = results.failed[key] = "".join(str(error).strip().splitlines()[-1:]) or repr(error)
    print(f"{case.name[:48]:48} {way[:9]:9} {size:6} {outcome}", file=sys.stderr)


def warm_up(bench: Bench, cases: Sequence[Case], scale: int) -> None:
    """Compile the sources and networks, which a user waits for only once."""
    compileall.compile_dir(Path(signloom.__file__).parent, quiet=1)
    for case in cases:
        if case.name in ("`build` of a video", "`recognize`"):
            with suppress(Exception):
                bench.measure(case, "cli", case.sizes[0] * scale, _LONGEST_RUN)


def parse() -> tuple[argparse.Namespace, list[Case]]:
    names = {case.name.replace("`", ""): case for case in CASES}
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Cases: {'; '.join(names)}.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", metavar="CASE", help="* stands for any text")
    parser.add_argument("--via", nargs="+", choices=WAYS, default=WAYS)
    parser.add_argument("--small", action="store_true", help="leave out the large sizes")
    parser.add_argument("--scale", type=int, default=1, help="multiplies both sizes")
    parser.add_argument("--keep", type=Path, help="a folder in which inputs last between runs")
    parser.add_argument("--prepare", action="store_true", help="only make the inputs")
    parser.add_argument("--minutes", type=float, default=math.inf, help="stop after so long")
    parser.add_argument("--write", action="store_true", help="put the tables into docs/benchmarks")
    parser.add_argument("--environments", type=Path, help="where peers are installed")
    options = parser.parse_args()
    patterns = options.only or ["*"]
    cases = [case for name, case in names.items() if any(fnmatchcase(name, p) for p in patterns)]
    if not cases:
        parser.error("no such case; --help lists them")
    if options.write and (
        options.only or options.small or options.scale > 1 or options.via != WAYS
    ):
        parser.error("only a whole run at the usual sizes can be written into the docs")
    return options, cases


def main() -> None:
    options, cases = parse()
    began, results, left_out = time.monotonic(), Results(options.scale), 0
    name = "from signloom.runtime.inference import processor_name; print(processor_name())"
    print(f"{run([sys.executable, '-c', name]).output.strip()}, {os.cpu_count()} cores")
    sizes = slice(1 if options.small else None)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(options.keep or scratch).resolve()
        bench = Bench(options.data.resolve(), folder, options.environments)
        bench.prepare((case, size) for case in cases for size in results.sizes(case)[sizes])
        if options.prepare:
            return
        warm_up(bench, cases, options.scale)
        with suppress(KeyboardInterrupt):
            for case, way, size in runs_in_order(cases, options.via, results):
                left = began + 60 * options.minutes - time.monotonic()
                expected = results.used.get((case.name, main_way(case), size))
                if left < 2 + 1.5 * getattr(expected, "wall", 0):
                    left_out += 1
                elif size in results.sizes(case)[sizes]:
                    limit = min(_LONGEST_RUN * options.scale, left + 30)
                    measure(bench, (case, way, size), results, limit)
    made = tables(results)
    print(*(f"\n{title.capitalize()}\n\n{table}" for title, table in made.items()), sep="\n")
    for page in PAGES if options.write else ():
        page.write_text(with_tables(page.read_text("utf-8"), made), "utf-8")
    print(f"\n{time.monotonic() - began:.0f} s in all; {left_out} runs were left out for time.")
    problems = [f"Failed: {', '.join(map(str, key))}: {why}" for key, why in results.failed.items()]
    problems += [f"Grew more than its input: {one}" for one in results.outgrown()]
    sys.exit("\n".join(problems) or 0)


if __name__ == "__main__":
    main()
