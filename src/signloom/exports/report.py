"""One HTML file with a corpus's tables, figures and data sheet. It loads and runs nothing."""

from collections import Counter
from dataclasses import replace
from datetime import date
from importlib.metadata import version
from pathlib import Path

from signloom.core.splits import Split
from signloom.corpus.queries import statistics
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import duplicate_groups, list_videos
from signloom.exports.cells import TextTable, heading, number_text, text_table
from signloom.exports.figures import SERIES
from signloom.exports.pages import write_page
from signloom.exports.summary import Summary

_MAKERS = {"model": "A model, in a build", "import": "Imported", "person": "People, in review"}
_KINDS = {
    "clip": "Clips",
    "spotting": "Spottings",
    "boundary": "Stretches of movement",
    "sentence": "Sentences",
}
_ARRAYS = {"keypoints": "Positions of the hands, face and body"}
_LANGUAGES = {
    "ase": "American Sign Language (ase)",
    "bfi": "British Sign Language (bfi)",
    "dse": "Sign Language of the Netherlands (dse)",
    "fsl": "French Sign Language (fsl)",
    "gsg": "German Sign Language (gsg)",
}


def write_report(
    path: Path,
    store: Store,
    split: Split | None,
    counts: dict[str, int],
    summary: Summary,
    *,
    names: bool,
) -> None:
    """Write the report. It is handed on, so it has the signers' names only with `names`."""
    called = {
        one.key: (names and one.name) or one.key.replace("signer-", "Signer ")
        for one in list_signers(store)
    }
    figures = [
        replace(one, labels=[called[key] for key in one.labels]) if one.x_title == "Signer" else one
        for one in summary.figures
    ]
    write_page(
        path,
        "report.html",
        name=store.folder.name,
        today=date.today().isoformat(),
        version=version("signloom"),
        counts={heading(name): count for name, count in counts.items() if count},
        tables={k: text_table(rows, with_parts=bool(split)) for k, rows in summary.tables.items()},
        figures=figures,
        series=SERIES,
        sheet=_data_sheet(store, split),
        layers=_layer_table(store),
        number=number_text,
    )


def _layer_table(store: Store) -> TextTable:
    sizes = statistics.layer_sizes(store)
    rows = [
        [f"{_KINDS[one.kind]}: {one.name}", _MAKERS[one.origin], one.maker, f"{sizes[one.id]:,}"]
        for one in list_layers(store)
        if sizes.get(one.id)
    ]
    return [["What", "Source", "Method", "Number"], *rows]


def _data_sheet(store: Store, split: Split | None) -> dict[str, str]:
    videos, done = list_videos(store), statistics.curation_counts(store)
    codes = (video.sign_language or "not stated" for video in videos)
    sources = Counter(video.meta.get("dataset", "files given to signloom") for video in videos)
    present = sum(bool(video.path and video.path.exists()) for video in videos)
    gaps = {"Groups of identical files": len(duplicate_groups(store))}
    gaps["Files that could not be used"] = done["skipped"]
    arrays = [
        f"{_ARRAYS.get(name, f'Features for models ({name})')}, by {model}: {_of(count, 'track')}."
        for name, model, count in statistics.array_models(store)
    ]
    checked = f"{_of(done['decisions'], 'decision')}, by {_of(done['reviewers'], 'reviewer')}."
    sheet = {
        "Where do the videos come from?": _shares(sources, "video"),
        "Which sign languages?": _shares(Counter(_LANGUAGES.get(c, c) for c in codes), "video"),
        "How many videos are at hand?": f"{present:,} of {len(videos):,}.{_unless_none(gaps)}",
        "Who are the signers?": _signers(store),
        "How is it split?": _split(store, split) if split else "",
        "What was computed?": " ".join([*arrays, "A track is one person in one video."])
        if arrays
        else "No keypoints or features.",
        "What have people checked?": (checked if done["decisions"] else "Nothing yet.")
        + _unless_none({"Records that are flagged for review": done["flagged"]})
        + " Whatever a model made and nobody checked may be wrong.",
        "Has anything been taken down?": f"Yes. Videos, or people in videos: {done['removals']:,}."
        if done["removals"]
        else "No.",
        "Does it hold personal data?": "Yes. Video and keypoints can identify people. Exported "
        "video has bystanders blurred and no sound by default, and face embeddings are never "
        "exported.",
        "Consent, licence and intended use": "signloom does not know these. Whoever shares the "
        "corpus should state them.",
    }
    return {question: answer for question, answer in sheet.items() if answer}


def _of(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _unless_none(counts: dict[str, int]) -> str:
    return "".join(f" {what}: {count:,}." for what, count in counts.items() if count)


def _shares(counts: Counter[str], noun: str) -> str:
    text = "; ".join(f"{name}: {_of(count, noun)}" for name, count in counts.most_common())
    return f"{text[:1].upper()}{text[1:]}." if text else "Not known."


def _signers(store: Store) -> str:
    signers = list_signers(store)
    ways = {
        "model": "told apart by signloom",
        "import": "from a data set",
        "person": "set by people",
    }
    unknown = sum(track.signer_id is None for track in list_tracks(store))
    doubts = {
        "Signers whose grouping is in doubt": sum(signer.doubtful for signer in signers),
        "Appearances whose signer is not known": unknown,
    }
    return _shares(Counter(ways[one.origin] for one in signers), "signer") + _unless_none(doubts)


def _split(store: Store, split: Split) -> str:
    parts: dict[int, set[str]] = {}
    for track in list_tracks(store):
        if track.signer_id and track.id in split.tracks:
            parts.setdefault(track.signer_id, set()).add(split.tracks[track.id])
    shared = sum(len(found) > 1 for found in parts.values())
    origin = "as imported" if split.origin == "import" else "made here"
    made = f"By the split {split.name!r}, {origin}."
    if not parts:
        return f"{made} Whether its parts share signers is not known."
    if shared:
        return f"{made} It is not signer-independent: {shared:,} signers are in several parts."
    return f"{made} No signer is in two parts."
