"""The choices that shape a build."""

import re
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from signloom.core.errors import UsageError
from signloom.core.records import Video
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import BUILD_CHOICES
from signloom.vision.tracker.registry import BUILTIN

LabelSource = Literal["auto", "title", "captions", "ocr", "none"]
PATH_SETTINGS = ("dictionary", "encoder", "synonyms", "mouthing", "attention")
SOURCE_DEFAULTS = {"labels": "auto", "text_language": None}
"""The settings that each video keeps in its own metadata, as they are for a new one."""
# Familiar names that ISO 639-3 gives to spoken languages, or to none.
_ACRONYMS = {"asl": "ase", "bsl": "bfi", "dgs": "gsg", "lsf": "fsl", "ngt": "dse"}


@dataclass(frozen=True, kw_only=True)
class BuildSettings:
    """The choices of a build. A corpus remembers them, so a later build needs only what changes."""

    sign_language: str | None = None
    text_language: str | None = None
    dictionary: Path | None = None
    encoder: Path | None = None
    """A trained sign encoder to use in place of the built-in one."""
    features: bool = True
    """Whether a sign encoder is used at all. Without one, nothing is spotted."""
    synonyms: Path | None = None
    mouthing: Path | None = None
    attention: Path | None = None
    """Trained spotters, which are off unless named."""
    precision: float = 0.9
    """The estimated precision that dictionary spottings must have."""
    labels: LabelSource = "auto"
    tracker: str = BUILTIN
    """The name of the tracker that makes keypoints from video."""

    def __post_init__(self) -> None:
        if self.labels not in get_args(LabelSource):
            raise UsageError(f"labels must be one of {', '.join(get_args(LabelSource))}.")
        sign_language_code(self.sign_language)
        if not 0 <= self.precision <= 1:
            raise UsageError("precision must be between 0 and 1.")

    def sign_language_of(self, video: Video) -> str | None:
        """A video's sign language. That of the build stands in where an import gave none."""
        return video.sign_language or (self.sign_language if video.origin == "import" else None)

    def for_video(self, video: Video) -> "BuildSettings":
        """These settings with a video's own on top. Imports and videos of format 1 have none."""
        meta = video.meta if video.origin == "model" else {}
        return _changed(self, **{name: meta[name] for name in SOURCE_DEFAULTS if name in meta})


@cache
def _changed(settings: BuildSettings, **changes: Any) -> BuildSettings:
    """`replace`, cached: a build asks several times for each video, and few answers differ."""
    return replace(settings, **changes)


def sign_language_code(typed: str | None) -> str | None:
    """The ISO 639-3 code, in whatever case it was typed. Anything else is refused."""
    code = typed and typed.strip().lower()
    if code and not re.fullmatch("[a-z]{3}", code):
        raise UsageError("A sign language is named by its ISO 639-3 code, such as ase or bfi.")
    if code in _ACRONYMS:
        raise UsageError(f"The ISO 639-3 code for {code.upper()} is {_ACRONYMS[code]}.")
    return code


def remembered_settings(store: Store) -> BuildSettings:
    """The settings of a corpus's last build."""
    stored = store.setting(BUILD_CHOICES)
    paths = {name: Path(stored[name]) for name in PATH_SETTINGS if stored.get(name)}
    stored.update(paths)
    return BuildSettings(**stored)


def remember_settings(store: Store, settings: BuildSettings) -> None:
    paths = {name: str(path) for name in PATH_SETTINGS if (path := getattr(settings, name))}
    store.set_setting(BUILD_CHOICES, asdict(settings) | paths)
