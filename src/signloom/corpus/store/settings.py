"""The values that a corpus remembers beside its records, each with its type and default."""

from dataclasses import dataclass, field
from typing import Generic, TypedDict, TypeVar

from signloom.core.records import Metadata

Value = TypeVar("Value")


@dataclass(frozen=True)
class Setting(Generic[Value]):
    """A key for `Store.setting`. Its value is stored as JSON under its name."""

    name: str
    default: Value = field(compare=False)


class PendingErasure(TypedDict):
    """A takedown that is not finished: its request, and the files still to be deleted."""

    request: str
    files: list[str]


FOLDER = Setting[str | None]("folder", None)
"""Where the corpus was last opened, which tells that it has been moved."""
IDENTITY = Setting[str | None]("identity", None)
"""What exports know this corpus by, wherever it is moved to."""
BUILD_CHOICES = Setting[Metadata]("build", {})
"""The fields of the last build's `BuildSettings`."""
BUILD_UNFINISHED = Setting[bool]("building", False)
"""True from the start of a build to its end."""
BUILD_SOURCES = Setting[dict[str, Metadata]]("sources", {})
"""The files and folders that were given to `build`, each with its options."""
SYNONYM_FILE = Setting[list[str | None]]("synonym_file", [None, None])
"""The path and stamp of the synonym file that was last read into the lexicon."""
SPLIT_IN_USE = Setting[bool]("split in use", False)
"""True once someone has trained or asked for a split. Until then, builds say nothing of it."""
SUGGESTED_FROM = Setting[tuple[int, str] | None]("suggested from", None)
"""How much people had taught when all gloss suggestions were last renewed, and its fingerprint."""

IMPORTED_FILES = Setting[dict[str, str]]("imported files", {})
"""The name of the data set at each path that was imported."""
SIGNER_PREFIXES = Setting[dict[str, str]]("signer prefixes", {})
"""By data set, the prefix that keeps its signer ids apart from another's."""
MSASL_SYNONYMS = Setting[list[list[str]]]("msasl synonyms", [])
"""MS-ASL's synonym groups as they were imported, so that an export gives them back."""
BOBSL_TEST_NAMES = Setting[dict[str, str]]("bobsl test names", {})
"""What each of BOBSL's spotting files calls the test part."""

REMOVED_SIGNERS = Setting[list[str]]("removed signers", [])
"""Digests of the keys of signers who were taken down."""
REMOVED_SOURCES = Setting[list[str]]("removed sources", [])
"""Fingerprints of files that were found to be taken down, and need not be read again."""
PENDING_ERASURE = Setting[PendingErasure | None]("erasing", None)
"""A removal whose files and free pages have not been deleted yet."""
