"""The choices that shape a build."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from signloom.core.box import Box

LabelSource = Literal["auto", "title", "captions", "ocr", "none"]


@dataclass(frozen=True, kw_only=True)
class BuildSettings:
    """A corpus remembers these, so that a later build needs only what changes."""

    sign_language: str | None = None
    text_language: str | None = None
    dictionary: Path | None = None
    encoder: Path | None = None
    """A trained sign encoder to use in place of the built-in one."""
    synonyms: Path | None = None
    labels: LabelSource = "auto"
    people: int = 1
    region: Box | None = None
    """Where in the picture the signer is, if the user says so."""
