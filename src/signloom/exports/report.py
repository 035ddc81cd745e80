"""One HTML file with a corpus's tables, figures and data sheet. It loads and runs nothing."""

from collections import Counter
from datetime import date
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from signloom.core.files import replacing
from signloom.core.splits import Split
from signloom.corpus.queries import statistics
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import duplicate_groups, list_videos
from signloom.exports.cells import cell_text, heading
from signloom.exports.figures import SERIES, axis_step
from signloom.exports.summary import Summary

_MAKERS = {"model": "a model, in a build", "import": "imported", "person": "people, in review"}


def write_report(
    path: Path, store: Store, split: Split | None, counts: dict[str, Any], summary: Summary
) -> None:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"cell": cell_text, "heading": heading, "axis_step": axis_step}
    template = (
        files("signloom.exports").joinpath("templates/report.html").read_text(encoding="utf-8")
    )
    page = environment.from_string(template).render(
        name=store.folder.name,
        today=date.today().isoformat(),
        version=version("signloom"),
        counts=counts,
        summary=summary,
        series=SERIES,
        sheet=_data_sheet(store, split),
        layers=_layer_rows(store),
    )
    with replacing(path) as partial:
        partial.write_text(page, encoding="utf-8", errors="replace")


def _layer_rows(store: Store) -> list[dict[str, Any]]:
    sizes = statistics.layer_sizes(store)
    return [
        {
            "layer": layer.name,
            "kind": layer.kind,
            "source": _MAKERS[layer.origin],
            "made_by": layer.maker,
            "language": layer.language or "",
            "records": sizes[layer.id],
        }
        for layer in list_layers(store)
        if layer.id in sizes
    ]


def _data_sheet(store: Store, split: Split | None) -> dict[str, str]:
    videos, done = list_videos(store), statistics.curation_counts(store)
    languages = Counter(video.sign_language or "not stated" for video in videos)
    sources = Counter(video.meta.get("dataset", "built from files") for video in videos)
    present = sum(bool(video.path and video.path.exists()) for video in videos)
    arrays = [
        f"{name} by {model} ({n:,} tracks)" for name, model, n in statistics.array_models(store)
    ]
    return {
        "Where do the videos come from?": _shares(sources),
        "Which sign languages?": _shares(languages),
        "How many videos are at hand?": f"{present:,} of {len(videos):,}. "
        f"Groups of identical files: {len(duplicate_groups(store)):,}. "
        f"Files that were skipped: {done['skipped']:,}.",
        "Who are the signers?": _signers(store),
        "How is it split?": _split(store, split),
        "What was computed?": "; ".join(arrays) + "." if arrays else "No keypoints or features.",
        "What have people checked?": f"Decisions: {done['decisions']:,}, by {done['reviewers']:,} "
        f"people. Records that are flagged, and so left out of training: {done['flagged']:,}. "
        "Whatever a model made and nobody checked may be wrong.",
        "Has anything been taken down?": f"Videos, or people in videos: {done['removals']:,}.",
        "Does it hold personal data?": "Yes. Video and keypoints can identify people. Exported "
        "video has bystanders blurred and no sound by default, and face embeddings are never "
        "exported.",
        "Consent, licence and intended use": "signloom does not know these. Whoever shares the "
        "corpus should state them here.",
    }


def _shares(counts: Counter[str]) -> str:
    return "; ".join(f"{name}: {count:,}" for name, count in counts.most_common()) or "Not known."


def _signers(store: Store) -> str:
    signers = list_signers(store)
    ways = {"model": "told apart by face", "import": "named by the data set", "person": "by people"}
    unknown = sum(track.signer_id is None for track in list_tracks(store))
    known = _shares(Counter(ways[signer.origin] for signer in signers)).rstrip(".")
    doubtful = sum(signer.doubtful for signer in signers)
    return f"{known.capitalize()}. Doubtful: {doubtful:,}. Tracks with no signer: {unknown:,}."


def _split(store: Store, split: Split | None) -> str:
    if split is None:
        return "It has no split."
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
