"""Every feature through the command line, Python and the web API, beside its peer.

    python -m benchmarks.speed ../shared/data [--only "clips: *" sync] [--scale 20] [--via cli]

Each runs as a whole process on a small input and on one ten times the size. The exit code is 1
if a run fails, or if our processor time or memory grows more than 11 times.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from benchmarks.speed.cases import CASES, Case
from benchmarks.speed.running import Bench, NotInstalledError
from benchmarks.usage import Usage, run

WAYS = ("cli", "python", "web", "peers")
MOST_GROWTH = 11
_COLUMNS = ("Case", "Size", "Through", "Wall s", "CPU s", "Peak MB", "Growth", "")


def growth(small: Usage, large: Usage) -> float:
    """Wall time is left out, since it also counts whatever else the machine is doing."""
    return max(large.cpu / small.cpu, large.megabytes / small.megabytes)


def report(bench: Bench, case: Case, sizes: tuple[int, int], via: list[str]) -> Iterator[bool]:
    """Print a row for each way to run the case, and say whether it passed."""
    ways = [way for way in WAYS[:3] if way in via and getattr(case, way)]
    ours: list[Usage] = []
    for way in [*ways, *(case.peers if "peers" in via else ())]:
        start = case.name, f"{sizes[0]:,}; {sizes[1]:,} {case.unit}", way
        try:
            pair = [bench.measure(case, way, size) for size in sizes]
        except (NotInstalledError, subprocess.SubprocessError) as error:
            _row(*start, *[""] * 4, f"not run: {str(error).strip().splitlines()[-1:]}")
            yield isinstance(error, NotInstalledError)
            continue
        wall, cpu, peak, driver, _ = zip(*pair, strict=True)
        note = bench.slowest_call if way == "web" else ""
        if way in case.peers and ours:
            ratios = [theirs / own.cpu for theirs, own in zip(cpu, ours, strict=True)]
            note = f"{_both(ratios, 2)} times ours"
        elif case.on_request:
            note = f"driver {_both(driver, 0)} MB"
        passed = way in case.peers or growth(*pair) <= MOST_GROWTH
        grown = f"{growth(*pair):.1f}" + ("" if passed else f" **over {MOST_GROWTH}**")
        _row(*start, _both(wall, 2), _both(cpu, 2), _both(peak, 0), grown, note)
        ours = ours or ([] if way in case.peers else pair)
        yield passed


def _both(values, digits: int) -> str:
    return "; ".join(f"{value:,.{digits}f}" for value in values)


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def chosen_cases(patterns: list[str] | None) -> list[Case]:
    if not patterns:
        return [case for case in CASES if not case.on_request]
    return [case for case in CASES if any(fnmatchcase(case.name, one) for one in patterns)]


def main() -> None:
    names = "; ".join(case.name for case in CASES)
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"The cases are {names}.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", metavar="CASE", help="* stands for any text")
    parser.add_argument("--via", nargs="+", choices=WAYS, default=WAYS)
    parser.add_argument("--scale", type=int, default=1, help="multiplies both sizes")
    parser.add_argument("--keep", type=Path, help="a folder in which inputs last between runs")
    parser.add_argument("--environments", type=Path, help="where peers are installed")
    options = parser.parse_args()
    if not (cases := chosen_cases(options.only)):
        parser.error(f"no such case; they are {names}")
    name = "from signloom.runtime.inference import processor_name; print(processor_name())"
    print(run([sys.executable, "-c", name]).output)
    _row(*_COLUMNS)
    _row(*["---"] * len(_COLUMNS))
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(
            options.data.resolve(), Path(options.keep or scratch).resolve(), options.environments
        )
        passed = [
            outcome
            for case in cases
            for size in [case.size * options.scale]
            for outcome in report(bench, case, (size, 10 * size), options.via)
        ]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
