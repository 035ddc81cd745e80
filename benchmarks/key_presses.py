"""Key presses a sign when glossing in the web app: python -m benchmarks.key_presses --help.

An annotator who knows each DGS recording's true glosses goes through it from start to end. The
suggestions and completions are the server's own, and each gloss is saved before the next sign.
"""

import argparse
import csv
import shutil
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import signloom
from benchmarks.alignment import DATA
from signloom.core.time import FPS, Span
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.store.database import Store
from signloom.corpus.tables.proposals import PROPOSED_SIGNS, proposed
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.review.labels import complete_label
from signloom.review.suggestions import Suggester
from signloom.text.glosses import gloss_key

COMPLETIONS = 8
SAME_SIGN = 0.25
"""The overlap at which a proposed sign is accepted with its edges as they are."""

Glosses = list[tuple[Span, str]]


def true_glosses(data: Path, name: str) -> Glosses:
    with (data / f"dgs/truth/{name}.signs.csv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table))
    return [(Span(float(r["start"]), float(r["end"])), gloss_key(r["gloss"])) for r in rows]


def typing_cost(store: Store, video_id: int, label: str) -> int:
    """T, some letters, Tab down to the completion, and Enter; or else all the letters."""
    least = len(label)
    for typed in range(1, len(label)):
        if typed + 1 < least:
            offered = complete_label(store, label[:typed], video_id, COMPLETIONS)
            least = min(least, typed + offered.index(label) + 1) if label in offered else least
    return least + 2


def cutting_cost(cuts: list[Span], truth: Glosses) -> tuple[Glosses, int]:
    """The signs that get the glosses, and the keys spent on wrong and missing proposals.

    X deletes a wrong one. A missed sign is selected with the arrow keys, I and O, from the end of
    the sign before: one press a second, and then one a frame.
    """
    free, signs, keys = set(cuts), [], 0
    for span, label in truth:
        best = max(sorted(free), key=span.iou, default=None)
        if best and span.iou(best) >= SAME_SIGN:
            free.remove(best)
        else:
            gap = abs(span.start - (signs[-1][0].end if signs else 0))
            keys += round(gap) + round(FPS * (abs(gap - round(gap)) + span.duration)) + 2
            best = span
        signs.append((best, label))
    return signs, keys + len(free)


def gloss_by_keyboard(store: Store, video_id: int, signs: Glosses) -> Counter[str]:
    track_id, suggester = list_tracks(store, video_id=video_id)[0].id, Suggester(None)
    counts = Counter({"signs": len(signs)})
    for span, label in signs:
        is_offered = label in [g.label for g in suggester.suggest(store, track_id, span).glosses]
        typed = typing_cost(store, video_id, label)
        counts["in full"] += len(label) + 2
        counts["with completion"] += typed
        counts["with suggestions"] += 1 if is_offered else typed
        counts["by one key"] += is_offered
        add_gloss(store, "simulated", video_id, track_id, span, label)
    return counts


def simulate(data: Path, corpus: Path, name: str, start: str) -> Counter[str]:
    with Store(corpus) as store, store.transaction():
        videos = {video.name: video.id for video in list_videos(store)}
        for other in sorted(videos.keys() - {name}) if start != "empty" else ():
            track_id = list_tracks(store, video_id=videos[other])[0].id
            for span, label in true_glosses(data, other):
                add_gloss(store, "simulated", videos[other], track_id, span, label)
    signs, cutting = true_glosses(data, name), 0
    if start == "proposed":
        signloom.build(data / "dgs/episodes", corpus, sign_language="gsg", workers=1)
    with Store(corpus) as store:
        if start == "proposed":
            cuts = [sign.span for sign in proposed(store, PROPOSED_SIGNS, videos[name])]
            signs, cutting = cutting_cost(cuts, signs)
        return gloss_by_keyboard(store, videos[name], signs) + Counter(cutting=cutting)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "starts",
        nargs="+",
        choices=["empty", "taught", "proposed"],
        help="true spans and no gloss; true spans and the other recordings glossed; "
        "the latter, with the signs that a build proposes",
    )
    parser.add_argument("--data", type=Path, default=DATA)
    options = parser.parse_args()
    episodes = options.data / "dgs/episodes"
    with TemporaryDirectory() as folder:
        signloom.build(episodes, built := Path(folder, "built"), sign_language="gsg", workers=1)
        for start in options.starts:
            total: Counter[str] = Counter()
            for name in sorted(path.stem for path in episodes.glob("*.pose")):
                corpus = shutil.copytree(built, Path(folder, start, name))
                total += simulate(options.data, corpus, name, start)
            signs = total.pop("signs")
            figures = (f"{what} {count / signs:.2f}" for what, count in total.items())
            print(start, f"{signs} signs", *figures, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
