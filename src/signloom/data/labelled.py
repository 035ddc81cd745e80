"""A corpus's labelled signs, divided into train, val and test for recognition."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from signloom.core.errors import InputError
from signloom.core.notes import note
from signloom.core.progress import Reporter
from signloom.core.records import LayerKind, Part
from signloom.core.splits import Split
from signloom.corpus.store.database import Store
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.splits import load_split
from signloom.data.corpus_reader import CorpusReader
from signloom.data.hold_out import HELD_OUT_CLIPS, hold_out_clips, lacking_parts, split_by_video
from signloom.data.samples import Sample
from signloom.data.selection import Selection

SignSource = Literal["auto", "clips", "spottings", "both"]
LEAST_SCORE = 0.8
"""The score from which a spotting that nobody has checked is trained on, as in BOBSL."""


@dataclass(frozen=True)
class LabelledSigns:
    """Samples of single signs, with the name of the split that gave them their parts."""

    split: str
    everything: Sequence[Sample]

    def part(self, part: Part) -> list[Sample]:
        """The samples of one part. Val and test keep to confirmed ones, if they have any."""
        found = [sample for sample in self.everything if sample.part == part]
        return found if part == "train" else [one for one in found if one.confirmed] or found


def load_signs(
    store: Store,
    split_name: str | None = None,
    source: SignSource = "auto",
    least_score: float = LEAST_SCORE,
    layers: Sequence[str] = (),
) -> LabelledSigns:
    """The usable signs of a corpus, with parts held out where the split lacks them.

    `auto` takes the clips, or the spottings if no clip is for training. No `layers` means all.
    """
    corpus, split = CorpusReader(store), load_split(store, split_name)
    selection = Selection(layers=tuple(layers), least_score=least_score)

    def usable(kind: LayerKind) -> list[Sample]:
        return list(corpus.samples(kind, selection, split))

    signs = [] if source == "spottings" else usable("clip")
    if source in ("spottings", "both"):
        signs += usable("spotting")
    elif source == "auto" and not any(not split or sign.part == "train" for sign in signs):
        signs = usable("spotting") or signs
    if corpus.doubtful:
        note(f"Left out {corpus.doubtful:,} records that are flagged or disputed.")
    if not signs:
        wanted = {"clips": "labelled clips", "spottings": f"spottings of {least_score:g} or more"}
        cause = f"has no {wanted.get(source, ' and no '.join(wanted.values()))}"
        raise InputError(store.folder, cause)
    lacking = lacking_parts(split, split_name is not None, {sign.part for sign in signs})
    if split is None or "test" in lacking:
        return LabelledSigns(HELD_OUT_CLIPS, hold_out_clips(signs, lacking))
    if lacking:
        training = hold_out_clips([sign for sign in signs if sign.part == "train"], lacking)
        signs = [*training, *(sign for sign in signs if sign.part != "train")]
    return LabelledSigns(split.name, signs)


def with_held_out(store: Store, split: Split, kind: LayerKind, reporter: Reporter) -> Split:
    """A split of ours as `train` and `evaluate` use it: if it is all train, data is held out."""
    parts = {*split.tracks.values(), *split.clips.values()}
    if split.origin == "import" or "test" not in lacking_parts(split, False, parts):
        return split
    if kind == "sentence":
        return split_by_video(CorpusReader(store), None, list(list_sentences(store)), reporter)
    reporter.note("The split has no val or test part, so a share of each word is held out.")
    signs = CorpusReader(store).samples(kind, Selection(least_score=LEAST_SCORE))
    held = hold_out_clips(list(signs), ("test", "val"))
    return replace(split, clips={sign.id: sign.part or "train" for sign in held})
