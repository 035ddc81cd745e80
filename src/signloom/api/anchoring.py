"""Spotting the words of one file's cues, to steer their alignment as a build's spottings do."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from signloom.alignment.anchors import find_anchors
from signloom.alignment.records import Anchor
from signloom.api.signing import joined_features
from signloom.api.spotting import script_of, spotters_for
from signloom.core.arrays import Features, join_keypoints
from signloom.core.files import PathLike
from signloom.core.progress import Reporter
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.pipeline.settings import BuildSettings, sign_language_code
from signloom.pipeline.spotters import Signing
from signloom.signs.encoder import load_encoder


class AnchorFinder:
    """It is made before the video is tracked, so that a wrong option costs no waiting."""

    def __init__(
        self, sign_language: str | None, dictionary: PathLike | None, reporter: Reporter
    ) -> None:
        settings = BuildSettings(
            sign_language=sign_language_code(sign_language),
            dictionary=None if dictionary is None else Path(dictionary),
        )
        self.encoder, self._reporter = load_encoder(None), reporter
        self._spotters = spotters_for(self.encoder, settings, reporter)
        if self._spotters.lookup is None:
            reporter.note(
                f"There is no built-in vocabulary for {settings.sign_language!r}, so only the"
                " motion is used; give --dictionary DIR."
            )

    def find(
        self, pieces: Sequence[Features], span: Span, cues: Sequence[Cue], language: str | None
    ) -> dict[int, list[Anchor]]:
        """By position in `cues`. `pieces` are the features that `encoder` gave."""
        script = script_of(cues, language)
        for note in self._spotters.skipped(script.language):
            self._reporter.note(note)
        features = joined_features(pieces, span.end).during(span)
        # The dictionary spotter reads no keypoints, so none were kept.
        signing = Signing(features, partial(join_keypoints, ()), span)
        found = self._spotters.run(signing, [script])["dictionary"]
        return find_anchors(cues, found, script.language)
