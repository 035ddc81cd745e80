"""BOBSL in any of its three layouts, one episode at a time."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.core.records import Annotation, Cue, Layer, Metadata, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.store.settings import BOBSL_TEST_NAMES
from signloom.corpus.tables.links import LinkedArray
from signloom.datasets.bobsl_layout import TIMING_FOLDERS, BobslLayout, episode_id, find_layout
from signloom.datasets.bobsl_spottings import MAKER, SpottingFiles
from signloom.datasets.json_records import TEXT, checked
from signloom.datasets.linked_keypoints import OPENPOSE, keypoint_links
from signloom.datasets.problems import collect_errors
from signloom.datasets.records import (
    Dataset,
    ImportedTrack,
    ImportedVideo,
    part_named,
    programme_length,
)
from signloom.formats.json import read_json
from signloom.formats.subtitles import read_cues
from signloom.formats.tables import read_table
from signloom.formats.text import read_text
from signloom.formats.via import read_segments
from signloom.sources.video_files import MediaFinder

NAME = "bobsl"
SENTENCES = Layer(kind="sentence", name=NAME, origin="import", maker=MAKER, language="en")
GLOSSES = Layer(kind="clip", name="bobsl-glosses", origin="import", maker=MAKER)
_REMARK = re.compile(r"\[[^\[\]]*\]")
_NOT_SIGNED = re.compile(r"not[-_ ]signed", re.IGNORECASE)
# No spreadsheet holds 19 digits, so an id that was formatted as a number has lost some.
_SPOILT_ID = re.compile(r"\d+(?:[.,'\s]\d+)+(?:e\+?\d+)?|", re.IGNORECASE)
METADATA_COLUMNS = (
    *("Filename", "Title", "StartDateTime", "Duration (minutes)", "Genre1", "Genre2"),
    *("Synopsis Short", "Synopsis Medium", "Synopsis Long"),
)


def read_bobsl(path: Path, finder: MediaFinder, parts: Sequence[Path] = ()) -> Dataset:
    """Read BOBSL from the folder that it was unpacked into, and any `parts` that lie elsewhere."""
    reader = _Reader(find_layout([path, *parts]), finder)
    if not reader.episodes:
        cause = "holds no part of BOBSL: no subset2episode.json, subtitles or spottings"
        raise finder.problems[0] if finder.problems else InputError(path, cause)
    dataset = Dataset(
        name=NAME,
        videos=map(reader.episode, reader.episodes),
        size=len(reader.episodes),
        has_ids=True,
        problems=finder.problems,
        settings={BOBSL_TEST_NAMES: reader.spottings.test_names},
    )
    if unread := reader.layout.unread:
        dataset.notes.append(
            f"{len(unread)} files were not read, such as {unread[0]}. Archives other than those of"
            " keypoints must be unpacked first, and folders must keep their names. Of two versions"
            " of a part, --part chooses one."
        )
    return dataset


class _Reader:
    def __init__(self, layout: BobslLayout, finder: MediaFinder) -> None:
        self.layout, self.finder, self.problems = layout, finder, finder.problems
        self.facts: dict[str, Metadata] = {}
        self.glosses: dict[str, list[tuple[Layer, Annotation]]] = {}
        readers = [(self._read_splits, layout.splits), (self._read_metadata, layout.metadata)]
        readers += [(self._read_aligned_list, path) for path in layout.aligned_lists]
        readers += [(self._read_glosses, path) for path in layout.glosses]
        for read, path in readers:
            if path:
                with collect_errors(self.problems, path):
                    read(path)
        self.spottings = SpottingFiles(layout.spottings, self.problems)
        for folder in layout.video_folders:
            finder.add_folder(folder)
        named = (self.facts, layout.subtitles, self.spottings.episodes, self.glosses)
        numbered = [name for name in (*finder.stems(), *layout.features) if name.isdigit()]
        self.episodes = list(
            dict.fromkeys([*(name for group in named for name in group), *numbered])
        )
        self.keypoints = keypoint_links(layout.keypoint_archives, self.episodes, self.problems)

    def _read_splits(self, path: Path) -> None:
        subsets = read_json(path)
        if not isinstance(subsets, dict) or not all(isinstance(v, list) for v in subsets.values()):
            raise ValueError("should hold an object with a list of episodes for each split")
        for subset, episodes in subsets.items():
            for position, episode in enumerate(episodes, 1):
                with collect_errors(self.problems, path, f"{subset}, entry {position}"):
                    facts = self.facts.setdefault(
                        episode_id(checked(TEXT, episode, "the episode")), {}
                    )
                    if facts.setdefault("subset", subset) != subset:
                        raise ValueError(
                            f"{episode} is in {facts['subset']} already, and stays there"
                        )

    def _read_metadata(self, path: Path) -> None:
        usual = {name: name for name in METADATA_COLUMNS}
        table = read_table(path, ["Filename"], usual, self.problems)
        names = [usual.get(key, name) for key, name in zip(table.columns, table.names, strict=True)]
        for row in table:
            if _SPOILT_ID.fullmatch(row["Filename"]):
                cause = "has no episode id, or one that a spreadsheet has rounded"
                self.problems.append(row.error(cause))
                continue
            cells = dict(zip(names, row.cells.values(), strict=True))
            facts = self.facts.setdefault(episode_id(row["Filename"]), {})
            facts |= {"title": unicodedata.normalize("NFC", row["Title"]), "programme": cells}

    def _read_aligned_list(self, path: Path) -> None:
        for episode in read_text(path, MEGABYTE).split():
            self.facts.setdefault(episode_id(episode), {})["aligned by people"] = True

    def _read_glosses(self, path: Path) -> None:
        for segment in read_segments(path, self.problems):
            gloss = Annotation(span=segment.span, label=segment.values.get("1") or None)
            self.glosses.setdefault(episode_id(segment.file), []).append((GLOSSES, gloss))

    def episode(self, name: str) -> ImportedVideo:
        facts = self.facts.get(name, {})
        video = Video(name=name, sign_language="bfi" if name.isdigit() else None, meta=facts)
        video = self.finder.attach(video, self.finder.find(NAME, name))
        track = ImportedTrack(
            part=part_named(facts["subset"])
            if "subset" in facts
            else self.spottings.parts.get(name),
            sentences=list(self._sentences(name)),
            annotations=self.glosses.get(name, ()),
            spottings=list(self.spottings.of(name)),
        )
        last = max((sentence.span.end for _, sentence in track.sentences[-1:]), default=None)
        track.links = list(self._links(name, video.duration or programme_length(video) or last))
        return ImportedVideo(video, [track])

    def _links(self, name: str, duration: float | None) -> Iterator[tuple[str, LinkedArray]]:
        files = self.layout.features.get(name, {})
        for network, path in files.items():
            yield network, LinkedArray(path, {"model": network, "duration": duration})
        if self.layout.feature_database and "swin" not in files:
            yield (
                "swin",
                LinkedArray(self.layout.feature_database, {"model": "swin", "episode": name}),
            )
        if name in self.keypoints:
            yield OPENPOSE, self.keypoints[name]

    def _sentences(self, name: str) -> Iterator[tuple[Layer, Sentence]]:
        files = self.layout.subtitles.get(name, {})
        variants: dict[str, list[Cue]] = {}
        for timing in (timing for timing in TIMING_FOLDERS if timing in files):
            with collect_errors(self.problems, files[timing]):
                variants[timing] = read_cues(files[timing])
        count = len(next(iter(variants.values()), ()))
        paired = {timing: cues for timing, cues in variants.items() if len(cues) == count}
        for index, cues in enumerate(zip(*paired.values(), strict=True)):
            yield SENTENCES, _sentence(index, dict(zip(paired, cues, strict=True)))
        for timing in [timing for timing in variants if timing not in paired]:
            cause = (
                f"has {len(variants[timing])} cues where its other subtitles have {count},"
                " so they cannot be paired"
            )
            self.problems.append(InputError(files[timing], cause))
            layer = replace(SENTENCES, name=f"{NAME}-unpaired-{timing}")
            for index, cue in enumerate(variants[timing]):
                yield layer, replace(_sentence(index, {timing: cue}), flag=f"its file {cause}")


def _sentence(index: int, cues: dict[str, Cue]) -> Sentence:
    """One sentence from the cue that has this position in each variant of the subtitles."""
    timings = {timing: Span(cue.start, cue.end) for timing, cue in cues.items()}
    first, cue = next(iter(cues.items()))
    text = _REMARK.sub("", cue.text).strip() if first == "manual" else cue.text
    others = {timing: cue.text for timing, cue in cues.items() if cue.text != text}
    meta: Metadata = {"texts": others} if others else {}
    remark = " ".join(_REMARK.findall(cues["manual"].text)) if "manual" in cues else ""
    if not remark:
        return Sentence(text=text, timings=timings, cue_index=index, meta=meta)
    return Sentence(
        text=text,
        timings=timings,
        cue_index=index,
        signed=not _NOT_SIGNED.search(remark),
        flag=f"has the remark {remark}",
        meta={**meta, "remark": remark},
    )
