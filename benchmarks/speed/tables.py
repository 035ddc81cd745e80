"""The results as Markdown tables, and putting those into the pages that show them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.speed.cases import BUILD, CASES, TABLES, Case
from benchmarks.usage import Usage

PAGES = [Path(__file__).parents[2] / "docs/benchmarks" / f"{n}.md" for n in ("speed", "build")]
MOST_GROWTH = 11
_NOT_RUN = "-"


@dataclass
class Results:
    """What was measured, by the case's name, the way that it was run, and its size."""

    scale: int = 1
    used: dict[tuple[str, str, int], Usage] = field(default_factory=dict)
    written: dict[tuple[str, str, int], int] = field(default_factory=dict)
    failed: dict[tuple[str, str, int], str] = field(default_factory=dict)

    def sizes(self, case: Case) -> list[int]:
        return [size * self.scale for size in case.sizes]

    def of(self, case: Case, way: str) -> list[Usage | None]:
        return [self.used.get((case.name, way, size)) for size in self.sizes(case)]

    def cell(self, case: Case, way: str, measure: str) -> str:
        """A measure at each size."""
        if not (way in case.peers or getattr(case, way)):
            return ""
        keys = [(case.name, way, size) for size in self.sizes(case)]
        return "; ".join(
            _number(getattr(self.used[key], measure))
            if key in self.used
            else ("**failed**" if key in self.failed else _NOT_RUN)
            for key in keys
        )

    def outgrown(self) -> list[str]:
        """The cases whose CPU time or memory grew more than `MOST_GROWTH` times."""
        return [
            f"{case.name} through {way}"
            for case in CASES
            for way in ("cli", "python", "web")
            if len(pair := self.of(case, way)) == 2 and all(pair)
            if max(pair[1].cpu / pair[0].cpu, pair[1].megabytes / pair[0].megabytes) > MOST_GROWTH
        ]


def main_way(case: Case) -> str:
    """The interface whose CPU time and memory are shown."""
    return next(way for way in ("cli", "python", "web") if getattr(case, way))


def tables(results: Results) -> dict[str, str]:
    """Each table that has a result, by its name."""
    ran = {name for name, _, _ in (*results.used, *results.failed)}
    found = {
        title: _times(results, shown)
        for title, cases in TABLES.items()
        if (shown := [case for case in cases if case.name in ran])
    }
    found |= {"peers": _peers(results), "costs": _costs(results)}
    return {title: table for title, table in found.items() if table}


def _times(results: Results, cases: Sequence[Case]) -> str:
    titles = {"cli": "Command, s", "python": "Python, s", "web": "Web, s"}
    ways = [way for way in titles if any(getattr(case, way) for case in cases)]
    rows = [
        [
            *(case.name, _sizes(results, case)),
            *(results.cell(case, way, "wall") for way in ways),
            *(results.cell(case, main_way(case), measure) for measure in ("cpu", "megabytes")),
        ]
        for case in cases
    ]
    return _table(["", "Sizes", *map(titles.get, ways), "CPU s", "MB"], rows)


def _peers(results: Results) -> str:
    rows = []
    for case in CASES:
        for peer in case.peers:
            pairs = list(zip(results.of(case, peer), results.of(case, "cli"), strict=True))
            if all(theirs and ours for theirs, ours in pairs):
                ratios = "; ".join(f"{theirs.cpu / ours.cpu:.1f}" for theirs, ours in pairs)
                rows.append([case.name, peer, results.cell(case, peer, "cpu"), ratios])
    return _table(["", "Peer", "Its CPU s", "Times ours"], rows)


def _costs(results: Results) -> str:
    """What follows from the builds of real video, and from those of many files."""
    runs = [results.of(case, "cli") for case in BUILD[:3]]
    rows = []
    if all(run for (run,) in runs):
        ((one,), (two,), (build,)), (seconds,) = runs, results.sizes(BUILD[2])
        disk = results.written[BUILD[2].name, "cli", seconds] / 1e6 * 3600 / seconds
        rows += [
            ["CPU seconds of `build` for a second of signing", f"{build.cpu / seconds:.2f}", ""],
            ["`build` over `track`, by the clock", f"{build.wall / two.wall:.2f}", "1.3 or less"],
            ["Speed of two workers over one", f"{one.wall / two.wall:.2f}", "1.8"],
            ["Disk for an hour of one signer", f"{disk:.0f} MB", "150 MB or less"],
        ]
    for case, kind in ((TABLES["clips"][0], "`.pose` clip"), (BUILD[3], "five-frame video")):
        (small, large), (few, many) = results.of(case, "cli"), results.sizes(case)
        if small and large:
            cost = 1000 * (large.cpu - small.cpu) / (many - few)
            rows.append([f"CPU time of each further {kind}", f"{cost:.0f} ms", ""])
    return _table(["", "Measured", "Target"], rows)


def _sizes(results: Results, case: Case) -> str:
    return f"{'; '.join(f'{size:,}' for size in results.sizes(case))} {case.unit}"


def _number(value: float) -> str:
    return f"{value:,.{2 if value < 1 else 1 if value < 20 else 0}f}"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    top = [f"| {' | '.join(header)} |", "|---" * len(header) + "|"]
    return "\n".join(top + lines) if lines else ""


def with_tables(page: str, new: dict[str, str]) -> str:
    """A page in which the table under each comment `<!-- speed: NAME -->` is the new one."""

    def replaced(found: re.Match[str]) -> str:
        return f"{found[1]}\n\n{new[found[2]]}\n" if found[2] in new else found[0]

    return re.sub(r"(<!-- speed: ([\w ]+) -->)\n(\n(\|.*\n)+)?", replaced, page)
