"""Making a corpus's own splits and subsets, and keeping them true as it changes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from signloom.core.errors import InputError
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import PARTS
from signloom.core.splits import Split
from signloom.corpus.queries.audit import copies_across_parts
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import SPLIT_IN_USE
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.lexicon import list_entries
from signloom.corpus.tables.mined_clips import LONG_FOR_TEST, flag_long_test_clips
from signloom.corpus.tables.near_copies import list_near_copies
from signloom.corpus.tables.sentences import sentence_counts
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.splits import (
    DEFAULT_SPLIT,
    load_split,
    require_split,
    save_split,
    split_origins,
)
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.curation.splits import Division, Material, divide
from signloom.curation.subsets import ClipRow, subset_of
from signloom.data.selection import USABLE
from signloom.pipeline.stages.signers import lookalikes, mixed_signers

LONGEST_TEST_CLIP = 6.0


def refresh_splits(store: Store, reporter: Reporter = SILENT) -> None:
    """Bring our splits up to date. Their notes are shown only once a split has been used."""
    if not store.setting(SPLIT_IN_USE):
        reporter = SILENT
    with store.transaction():
        names = [split.name for split in own_splits(store) if "subset_of" not in split.meta]
        # Imported signers are split anew only when the user asks for that.
        if not names and any(
            signer.origin != "import" or not split_origins(store) for signer in list_signers(store)
        ):
            names = [DEFAULT_SPLIT]
        for name in names:
            for note in make_split(store, name).notes:
                reporter.note(note if name == DEFAULT_SPLIT else f"Split {name}: {note}")
        _refresh_subsets(store)


def prepare_for_training(store: Store, name: str | None, reporter: Reporter) -> None:
    """Split by signer if that is still to do, and say what builds have kept quiet about."""
    if name is None and not split_origins(store) and len(list_signers(store)) >= len(PARTS):
        with store.exclusive():
            make_split(store, DEFAULT_SPLIT)
        reporter.note("The corpus had no split, so it was split by signer.")
    if (split := load_split(store, name)) and split.origin == "model":
        # Imported clips are first tracked for training, and only then are their copies known.
        if store.writable and copies_across_parts(store, split.name):
            with store.exclusive():
                refresh_splits(store)
            split = require_split(store, name)
        for note in split.meta.get("notes", ()):
            reporter.note(note)
        if not store.setting(SPLIT_IN_USE) and store.writable:
            store.set_setting(SPLIT_IN_USE, True)


def make_split(store: Store, name: str, *, fresh: bool = False) -> Division:
    """Make or extend the named split. Unless it is `fresh`, signers keep their parts."""
    with store.transaction():
        old = _replaceable(store, name, subset=False)
        division = divide(_material(store), {} if fresh or old is None else old.tracks)
        save_split(store, Split(name=name, tracks=division.parts, meta={"notes": division.notes}))
        if name == DEFAULT_SPLIT:
            tested = {track_id for track_id, part in division.parts.items() if part == "test"}
            flag_long_test_clips(store, tested, LONGEST_TEST_CLIP)
        _refresh_subsets(store, of=name)
    return division


def make_subsets(store: Store, split: Split, tops: Sequence[int]) -> list[Split]:
    """Store the subsets of a split with these numbers of labels."""
    ranked = [e for e in list_entries(store) if isinstance(e.meta.get("class_index"), int)]
    order = [entry.gloss for entry in sorted(ranked, key=lambda entry: entry.meta["class_index"])]
    clips = list(_clip_rows(store))
    subsets = [subset_of(split, clips, top, order) for top in tops]
    with store.transaction():
        for subset in subsets:
            _replaceable(store, subset.name, subset=True)
            save_split(store, subset)
    return subsets


def own_splits(store: Store) -> list[Split]:
    """The splits and subsets that signloom made, as against imported ones."""
    names = [name for name, origin in split_origins(store).items() if origin == "model"]
    return [split for name in names if (split := load_split(store, name))]


def _replaceable(store: Store, name: str, *, subset: bool) -> Split | None:
    old = load_split(store, name) if name in split_origins(store) else None
    if old and old.origin == "import":
        cause = f"the split {name!r} was imported and is read-only; choose another name"
        raise InputError(store.folder, cause)
    if old and ("subset_of" in old.meta) != subset:
        kind = "split" if subset else "subset"
        raise InputError(store.folder, f"already has a {kind} named {name!r}")
    return old


def _refresh_subsets(store: Store, of: str | None = None) -> None:
    tops: dict[str, list[int]] = defaultdict(list)
    for subset in own_splits(store):
        if (whole := subset.meta.get("subset_of")) and of in (None, whole):
            tops[whole].append(subset.meta["top"])
    for name, numbers in tops.items():
        if split := load_split(store, name):
            make_subsets(store, split, numbers)


def _clip_rows(store: Store) -> Iterator[ClipRow]:
    """Each clip, and whether it counts: it is usable now, whichever part it ends up in."""
    for clip in list_annotations(store, "clip"):
        judged = replace(clip, flag=None) if clip.flag == LONG_FOR_TEST else clip
        counts = USABLE.accepts(judged, "clip") and clip.span.duration > 0
        yield clip.id, clip.track_id, clip.label, counts


def _material(store: Store) -> Material:
    samples = Counter(sentence_counts(store))
    classes: dict[int, set[str]] = defaultdict(set)
    for _, track_id, label, sound in _clip_rows(store):
        if track_id and label and sound:
            samples[track_id] += 1
            classes[track_id].add(label)
    # Two people who are taken for one share a part, so that doubt need not keep them in train.
    alike = lookalikes(store)
    harmless = mixed_signers(store) - alike.keys()
    return Material(
        videos=list_videos(store),
        tracks=list_tracks(store),
        signers=[
            replace(s, doubtful=False) if s.id in harmless else s for s in list_signers(store)
        ],
        samples=samples,
        classes=classes,
        lookalikes=alike,
        copies=[(copy.track_id, copy.other_id) for copy in list_near_copies(store)],
    )
