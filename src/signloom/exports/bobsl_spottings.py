"""Spottings in BOBSL's files: by split and word in JSON, or as columns in a pickle."""

import json
import pickle
from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from signloom.core.files import replacing
from signloom.core.records import Annotation, Layer
from signloom.core.time import FPS
from signloom.corpus.store.settings import BOBSL_TEST_NAMES
from signloom.datasets.bobsl_spottings import SOURCES, SpottingFile
from signloom.datasets.records import part_named
from signloom.exports.job import Export


@dataclass
class _Word:
    names: list[str] = field(default_factory=list)
    global_times: "array[float]" = field(default_factory=lambda: array("d"))
    probs: "array[float]" = field(default_factory=lambda: array("d"))
    anno_idx: list[int] = field(default_factory=list)

    def plain(self) -> dict[str, list[Any]]:
        return {
            key: list(values)
            for key, values in vars(self).items()
            if len(values) == len(self.names)
        }


_Splits = defaultdict[str, defaultdict[str, _Word]]


def write_spottings(export: Export, subsets: dict[int, str]) -> None:
    """Write a file for each source of spottings. `subsets` names each video's part."""
    files: defaultdict[str, _Splits] = defaultdict(lambda: defaultdict(lambda: defaultdict(_Word)))
    test_names = export.store.setting(BOBSL_TEST_NAMES)
    layers_by_video = export.layers_by_video("spotting")
    for video, layers in export.each("Gathering spottings", layers_by_video.items()):
        subset = subsets[video]
        names = test_names if part_named(subset) == "test" else {}
        for source, spotting, time in (s for one in layers for s in _spottings(export, video, one)):
            word = files[source.file][names.get(source.name, subset)][spotting.label or ""]
            word.names.append(export.stems[video])
            word.global_times.append(time)
            word.probs.append(1.0 if spotting.score is None else spotting.score)
            if "anno_idx" in spotting.meta:
                word.anno_idx.append(spotting.meta["anno_idx"])
    for name, splits in files.items():
        with replacing(export.out.claim(f"spottings/{name}")) as partial:
            (_write_columns if name.endswith(".pkl") else _write_words)(partial, splits)


def _spottings(
    export: Export, video: int, layer: Layer
) -> Iterator[tuple[SpottingFile, Annotation, float]]:
    imported = next((source for source in SOURCES.values() if source.name == layer.name), None)
    code = "M" if "mouthing" in layer.name else "A" if "attention" in layer.name else "D"
    source = imported or SOURCES[code]
    verified = None if source.verdict else SOURCES.get(f"V{code}")
    for spotting in export.accepted("spotting", video, layer):
        if spotting.label is None:
            continue
        time = spotting.peak
        if time is None or (not imported and code == "D"):
            # Readers cut a fixed window around the time, and ours marks the middle of the sign.
            time = round(max(0.0, spotting.span.middle - sum(source.window) / 2 / FPS), 3)
        yield source, spotting, time
        if spotting.verdict == "correct" and verified and verified.window == source.window:
            yield verified, spotting, time


def _write_words(path: Path, splits: _Splits) -> None:
    with path.open("w", encoding="utf-8") as file:
        # json.dump would not use the fast encoder, and json.dumps would hold all of the text.
        for number, (split, words) in enumerate(splits.items()):
            file.write(f"{'}, ' if number else '{'}{json.dumps(split)}: ")
            for count, (label, word) in enumerate(words.items()):
                file.write(
                    f"{', ' if count else '{'}{json.dumps(label)}: {json.dumps(word.plain())}"
                )
        file.write("}}")


def _write_columns(path: Path, splits: _Splits) -> None:
    words = [entry for split in splits.values() for entry in split.items()]
    files = {name: f"{name}.mp4" for _, word in words for name in word.names}
    columns = {
        "episode_name": [files[name] for _, word in words for name in word.names],
        "annot_word": [label for label, word in words for _ in word.names],
        "annot_time": [time for _, word in words for time in word.global_times],
        "annot_prob": [score for _, word in words for score in word.probs],
    }
    with path.open("wb") as file:
        pickle.dump(columns, file, protocol=4)
