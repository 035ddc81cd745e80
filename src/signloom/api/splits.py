"""Signer-independent splits, and subsets by label."""

from collections import Counter
from collections.abc import Sequence

from signloom.api.results import PartSummary, SplitSummary, SubsetSummary
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import PARTS
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import SPLIT_IN_USE
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.splits import DEFAULT_SPLIT, load_split, require_split
from signloom.pipeline.near_copies import find_near_copies
from signloom.pipeline.splitting import make_split, make_subsets

PAPER_SUBSETS = (100, 200, 500, 1000)
_LONGEST_NAME = 100


def split(
    corpus: PathLike, *, name: str | None = None, fresh: bool = False, reporter: Reporter = SILENT
) -> SplitSummary:
    """Divide a corpus into train, val and test, as near 80/10/10 as whole signers allow.

    Args:
        corpus: The corpus, or its folder.
        name: The name to store it under; by default "signers". An imported split is never replaced.
        fresh: If true, all signers are dealt again; otherwise only new ones are.
        reporter: Receives progress and notes.

    Example:
        print(signloom.split("words")["test"]["signers"])
    """
    name = DEFAULT_SPLIT if name is None else name.strip()
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise UsageError(f"A split's name has 1 to {_LONGEST_NAME} printable characters.")
    with Store(corpus) as store, store.exclusive():
        if not list_signers(store):
            cause = (
                "has no signers, so it cannot be split by them; `signloom build` finds them by"
                " their faces, and `import clips` reads them from a `signer` column"
            )
            raise InputError(store.folder, cause)
        find_near_copies(store, reporter)
        division = make_split(store, name, fresh=fresh)
        store.set_setting(SPLIT_IN_USE, True)
        default = load_split(store)
    for note in division.notes:
        reporter.note(note)
    if default and default.name != name:
        reporter.note(f"Other commands use the split {default.name!r} unless given --split {name}.")
    tracks = Counter(division.parts.values())
    train, val, test = (
        PartSummary(
            percent=round(100 * division.shares[part], 1),
            signers=division.signers[part],
            tracks=tracks[part],
            labels=division.classes[part],
        )
        for part in PARTS
    )
    return SplitSummary(name=name, train=train, val=val, test=test, notes=division.notes)


def subset(
    corpus: PathLike, tops: Sequence[int] = PAPER_SUBSETS, *, split: str | None = None
) -> list[SubsetSummary]:
    """For each N, store the clips of the N most frequent labels as the split `<split>-N`.

    Args:
        corpus: The corpus, or its folder.
        tops: The numbers of labels.
        split: The name of the split to use; by default the imported one, or else ours.

    Example:
        print(signloom.subset("words", [2])[0]["name"])
    """
    if not tops or min(tops) < 1:
        raise UsageError("A subset has at least one label.")
    with Store(corpus) as store, store.exclusive():
        whole = require_split(store, split)
        if "subset_of" in whole.meta:
            raise UsageError(f"{whole.name!r} is a subset; name {whole.meta['subset_of']!r}.")
        with store.transaction():
            subsets = make_subsets(store, whole, sorted(set(tops)))
            if not subsets[0].clips:
                raise InputError(store.folder, f"has no labelled clips in the split {whole.name!r}")
    return [
        SubsetSummary(name=made.name, labels=made.meta["labels"], train=train, val=val, test=test)
        for made in subsets
        for train, val, test in [map(list(made.clips.values()).count, PARTS)]
    ]
