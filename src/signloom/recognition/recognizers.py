"""Everything that can name the sign in a clip, behind one interface."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Clip, Floats
from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.data.encoders import Encoder, encoder_of
from signloom.recognition import classifier
from signloom.recognition.calibration import USUAL_COSINES, Calibration
from signloom.recognition.reading import read_clip
from signloom.runtime.checkpoint import Checkpoint
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import HandsEncoder
from signloom.signs.hands import Hands

SHOWN = 5
_OWN_WORDS_LEAD = 0.3
"""By how much a sign is nearer to the encoder's own word for it than to one other example of it.

Chosen on WLASL100's validation clips and on DGS signs, which the encoder does not know.
"""


@dataclass(frozen=True)
class Recognizer:
    """A model or a dictionary that scores a clip against each of its `labels`."""

    labels: tuple[str, ...]
    scores: Callable[[Clip], Floats | None]
    """Each word's raw score, or None if the clip shows no signing."""
    calibration: Calibration
    checkpoint: Checkpoint
    needs_keypoints: bool = True
    needs_pixels: bool = False
    needs_box: bool = False
    prepare: Callable[[], object] = lambda: None
    """Does ahead of time what would delay the first answer."""

    def best(self, clip: Clip, allowed: NDArray[Any] | None = None) -> list[tuple[str, float]]:
        """The five likeliest of the words at the positions `allowed`, each with its chance."""
        allowed = np.arange(len(self.labels)) if allowed is None else allowed
        if (scores := self.scores(clip)) is None:
            return []
        if scores.shape != (len(self.labels),) or not np.isfinite(scores).all():
            raise InputError(self.checkpoint.folder, "is damaged: it gives no score for each word")
        chances = self.calibration.chances(scores[allowed])
        order = np.argsort(-scores[allowed], kind="stable")[:SHOWN]
        return [(self.labels[allowed[place]], float(chances[place])) for place in order]


def from_dictionary(encoder: Encoder, dictionary: Dictionary | None = None) -> Recognizer:
    """Look clips up among a dictionary's examples, or among the encoder's own words.

    A dictionary may lack the word, so the encoder's own words compete with it: a clip that fits
    one of those far better than any example gets low chances.
    """
    checkpoint = encoder.checkpoint
    if not (words := dictionary or encoder.vocabulary()):
        raise InputError(checkpoint.folder, "knows no words of its own; it needs a --dictionary")
    calibration, fitted = USUAL_COSINES, "examples" if dictionary else "words"
    if fitted in checkpoint.description.calibration or isinstance(encoder, HandsEncoder):
        calibration = _calibration(checkpoint, fitted)

    def scores(clip: Clip) -> Floats | None:
        embedding = encoder.embed_sign(clip, continuous=False)
        if not embedding.any():
            return None
        if not (own := encoder.vocabulary()):
            return words.similarities(embedding)
        score_own = encoder.word_scores if isinstance(encoder, HandsEncoder) else own.similarities
        if dictionary is None:
            return score_own(embedding)
        rival = float(score_own(embedding).max(initial=0)) - _OWN_WORDS_LEAD
        return calibration.against(words.similarities(embedding), rival)

    def rehearse() -> None:
        if isinstance(encoder, HandsEncoder):
            still = Hands(np.zeros((1, 2, 21), np.complex64), np.ones((1, 2), bool))
            encoder.look_up_vectors([still])

    pixels = checkpoint.description.input.get("modality") in ("rgb", "flow")
    return Recognizer(
        words.labels, scores, calibration, checkpoint, needs_pixels=pixels, prepare=rehearse
    )


def from_checkpoint(checkpoint: Checkpoint) -> Recognizer:
    """The recogniser of a trained model: a sign encoder or one of the papers' classifiers."""
    if checkpoint.description.kind != classifier.KIND:
        return from_dictionary(encoder_of(checkpoint))
    reading, raft = classifier.input_spec_of(checkpoint)
    network = checkpoint.network()

    def scores(clip: Clip) -> Floats | None:
        if reading.modality == "pose" and not (clip.keypoints and clip.keypoints.confidence.any()):
            return None
        frames = read_clip(clip, reading, raft=raft)
        return classifier.clip_scores(lambda window: network(window)[0], frames, reading)

    return Recognizer(
        checkpoint.description.labels,
        scores,
        _calibration(checkpoint, "words"),
        checkpoint,
        needs_keypoints=reading.modality == "pose" or reading.crop == "sign",
        needs_pixels=reading.modality in ("rgb", "flow"),
        needs_box=reading.modality != "nothing" and reading.crop == "signer",
    )


def note_other_extractor(
    checkpoint: Checkpoint, extractors: Iterable[str], reporter: Reporter
) -> None:
    """Warn of keypoints from another estimator than the model was trained on."""
    own = checkpoint.description.extractor
    if own and (others := sorted({name or "a file" for name in extractors} - {own})):
        reporter.note(
            f"The model was trained on keypoints from {own}, and these are from "
            f"{', '.join(others)}. Expect it to be less accurate."
        )


def _calibration(checkpoint: Checkpoint, name: str) -> Calibration:
    try:
        stored = checkpoint.description.calibration[name]
        return Calibration(float(stored["scale"]), float(stored["floor"]), int(stored["clips"]))
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(checkpoint.folder, "is damaged: it has no calibration") from error
