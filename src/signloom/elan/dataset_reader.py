"""The reader behind `import elan`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from signloom.corpus.store.database import Store
from signloom.datasets.records import Dataset
from signloom.elan.importing import ElanImport
from signloom.elan.kinds import TierChoice
from signloom.elan.reading import ElanOptions
from signloom.sources.video_files import MediaFinder


def read_elan(
    path: Path,
    finder: MediaFinder,
    *,
    tiers: Sequence[str] = (),
    sign_tiers: Sequence[str] = (),
    sentence_tiers: Sequence[str] = (),
    participants: Mapping[str, str] | None = None,
    author: str | None = None,
) -> Callable[[Store], Dataset]:
    """Read ELAN files. It takes the corpus to tell which of them are exports that come back."""
    options = ElanOptions(TierChoice(tiers, sign_tiers, sentence_tiers), participants or {})
    return ElanImport(path, finder, options, author).dataset
