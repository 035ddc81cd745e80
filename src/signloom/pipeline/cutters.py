"""What a corpus's people have taught about where signs and sentences begin and end.

Each cutter is kept in the corpus's cache, and is learnt again only when a fifth of the times that
it learnt from have changed. So one new gloss does not have a whole archive cut again.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load, save

from signloom.core.array_files import ArrayFile
from signloom.core.files import read_checked, write_checked
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import BY_PEOPLE
from signloom.core.time import Span
from signloom.corpus.queries.glossing import (
    imported_sentence_revisions,
    sentences_holding,
    signs_marked_by_people,
    teaching_revisions,
)
from signloom.corpus.store.database import CACHE_FOLDER, Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.tracks import track_at, tracks_by_video
from signloom.data.selection import USABLE
from signloom.glossing.sentences import FEWEST_SENTENCES, SentenceCutter
from signloom.glossing.signs import SignCutter, glossed_passages
from signloom.glossing.tagger import FrameTagger
from signloom.pipeline.settings import remembered_settings
from signloom.pipeline.stage import fingerprint
from signloom.signs.boundaries import stream_motion

CUTTER_VERSION = 2
_NOTABLE_CHANGE = 0.2
_MOST_SENTENCES = 3000

Arrays = dict[str, NDArray[Any]]
Marks = list[tuple[ArrayFile, Sequence[Span]]]
"""People's spans, each group with the keypoints that they are in."""


class CorpusCutters:
    """The cutters of a corpus. Where people have taught too little, they are the built-in ones."""

    def __init__(self, store: Store, reporter: Reporter = SILENT) -> None:
        self._store, self._reporter = store, reporter
        # A corpus without features uses nothing that is for non-commercial use only.
        self._is_free = not remembered_settings(store).features

    @cached_property
    def signs(self) -> SignCutter:
        layers = self._signs
        if not layers:
            return self._untaught
        return SignCutter(FrameTagger([layers[str(number)] for number in range(len(layers))]))

    @cached_property
    def sentences(self) -> SentenceCutter:
        learnt = self._sentences
        return (
            SentenceCutter(learnt["weights"], learnt["cost"].item()) if learnt else SentenceCutter()
        )

    @cached_property
    def sign_edition(self) -> list[int]:
        """Plain values that change when `signs` does, for a stage's inputs."""
        return [self._is_free, *_edition(self._signs)]

    @cached_property
    def sentence_edition(self) -> list[int]:
        """Plain values that change when `sentences` does."""
        return _edition(self._sentences)

    def account(self) -> str:
        """Two sentences that tell the user which of the cutters have been taught."""
        needs = (
            (
                "Signs",
                self._signs,
                f"glossed {self._untaught.fewest_signs} signs of continuous signing",
            ),
            ("Sentences", self._sentences, f"timed {FEWEST_SENTENCES} sentences"),
        )
        return " ".join(
            f"{name} are cut as this corpus's people cut them."
            if learnt
            else f"{name} are cut by the built-in model until people have {need}."
            for name, learnt, need in needs
        )

    @property
    def _untaught(self) -> SignCutter:
        return SignCutter(None) if self._is_free else SignCutter.untaught()

    @cached_property
    def _signs(self) -> Arrays:
        def marks() -> Marks:
            tracks = self._by_track(signs_marked_by_people(self._store))
            passages = ((array, glossed_passages(array, spans)) for array, spans in tracks)
            return [(array, passage.signs) for array, own in passages for passage in own]

        def learn(marked: Marks) -> Arrays:
            passages = [one for array, spans in marked for one in glossed_passages(array, spans)]
            tagger = self._untaught.taught(passages).tagger
            return {str(number): own for number, own in enumerate(tagger.layers if tagger else ())}

        return self._learnt("signs", self._untaught.fewest_signs, marks, learn)

    @cached_property
    def _sentences(self) -> Arrays:
        def marks() -> Marks:
            timed = (
                (sentence.video_id, sentence.track_id, sentence.span)
                for sentence in sentences_holding(self._store, "timings", *BY_PEOPLE)
                if USABLE.accepts(sentence, "sentence")
            )
            # A video that is one sentence shows no break between two.
            return [(array, spans) for array, spans in self._by_track(timed) if len(spans) > 1]

        def learn(marked: Marks) -> Arrays:
            every = sum(len(spans) for _, spans in marked) // _MOST_SENTENCES + 1
            timed = [(stream_motion(a.keypoints, a.span), spans) for a, spans in marked[::every]]
            cutter = SentenceCutter.learn(timed)
            return {"weights": cutter.weights, "cost": np.array([cutter.cost])}

        return self._learnt("sentences", FEWEST_SENTENCES, marks, learn)

    def _learnt(
        self, name: str, fewest: int, marks: Callable[[], Marks], learn: Callable[[Marks], Arrays]
    ) -> Arrays:
        """A cutter's arrays, from the cache if that will do; none if it cannot be taught."""
        if (stamp := self._stamp) is None:
            return {}
        file = self._store.folder / CACHE_FOLDER / f"{name}-{CUTTER_VERSION}-{self._is_free:d}.bin"
        learnt: Arrays = load(data) if (data := read_checked(file)) else {}
        old_stamp, taught_by = learnt.pop("stamp", None), learnt.pop("taught by", np.zeros(0))
        if old_stamp is not None and old_stamp.tobytes() == stamp:
            return learnt
        marked = marks()
        keys = (f"{array.content_hash} {span}" for array, spans in marked for span in spans)
        present = np.array([zlib.crc32(key.encode()) for key in keys], np.uint32)
        if len(present) < fewest:
            learnt, taught_by = {}, present[:0]
        elif len(np.setxor1d(present, taught_by)) > _NOTABLE_CHANGE * len(taught_by):
            self._reporter.note(f"Learning to cut {name} from {len(present):,} that people timed.")
            learnt, taught_by = learn(marked), present
        kept = learnt | {"stamp": np.frombuffer(stamp, np.uint8), "taught by": taught_by}
        # A cache that cannot be written only costs time.
        with suppress(OSError):
            write_checked(file, save(kept))
        return learnt

    @cached_property
    def _stamp(self) -> bytes | None:
        """A fingerprint of all that people may have taught; None if they have done nothing."""
        revisions = teaching_revisions(self._store), imported_sentence_revisions(self._store)
        if not any(revisions):
            return None
        return fingerprint([revisions, [a.content_hash for a in self._arrays.values()]]).encode()

    @cached_property
    def _arrays(self) -> dict[int, ArrayFile]:
        return list_arrays(self._store)

    def _by_track(self, marked: Iterable[tuple[int, int | None, Span]]) -> Marks:
        """Each tracked person's distinct spans, in order."""
        tracks = tracks_by_video(self._store)
        spans: dict[int, set[Span]] = defaultdict(set)
        for video_id, track_id, span in marked:
            track = None if track_id else track_at(tracks.get(video_id, []), span)
            own = track.id if track else track_id or 0
            if own in self._arrays and span.overlap(self._arrays[own].span):
                spans[own].add(span)
        return [(self._arrays[track], sorted(spans[track])) for track in sorted(spans)]


def _edition(learnt: Arrays) -> list[int]:
    return [CUTTER_VERSION, *(zlib.crc32(learnt[name].tobytes()) for name in sorted(learnt))]
