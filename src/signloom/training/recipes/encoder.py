"""The built-in ASL encoder: `recognizer` on a WLASL corpus plus hand landmarks of 2,000 words.

WLASL lists some videos under two ids and two words, so clips are told apart by their source.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np
from pydantic import Field

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.data.labelled import load_signs
from signloom.data.samples import Sample
from signloom.formats.archives import read_unzipped
from signloom.formats.json import parse_json
from signloom.recognition.provenance import TrainingFootage
from signloom.signs.encoder import KIND, load_encoder
from signloom.signs.hands import Hands
from signloom.signs.memory import SignMemory
from signloom.training.encoding import EncoderClips, EncoderTask
from signloom.training.labelled import TrainingClips
from signloom.training.recipe import Recipe, TrainingJob
from signloom.training.recipes.recognizer import RecognizerSettings, choose_hands
from signloom.training.wlasl_hands import HandClip, body_centred, read_hand_clips

_CATALOGUE_LIMIT = 64 * MEGABYTE
_KEPT_FOR_VALIDATION = 5
"""One in so many validation clips of words outside the corpus is held out. The others teach."""
_COMMONNESS = 0.04
"""What a word's score gains when WLASL lists e times as many clips of it. Chosen on validation."""


class PretrainingSettings(RecognizerSettings):
    usual: ClassVar[dict[str, Any]] = {
        "epochs": 30,
        "validate_every": 10,
        "batch_size": 128,
        "learning_rate": 0.012,
        "smoothing": 0.1,
        "continuous": 0.5,
        "augmentation": 1.1,
        "mistracking": True,
        "dropout": 0.1,
        "weight_decay": 0.1,
        # Only the corpus's words have it, so its presence would give their clips away.
        "detail": False,
        "licence": "Non-commercial use only: trained on WLASL (C-UDA 1.0)",
    }
    when_pretrained: ClassVar[dict[str, Any]] = {"epochs": 36, "learning_rate": 0.01}

    hands: Path
    catalogue: Path
    """WLASL_v0.3.json, or the same gzipped."""
    only_signers: int = Field(0, ge=0)
    """For testing look-up: train on this many signers, the commonest, and on no corpus word."""


class WlaslClips(NamedTuple):
    """What the encoder learns from and is checked on."""

    corpus: TrainingClips
    tracked: EncoderClips
    """The corpus's training clips, with all their detail."""
    bare: list[HandClip]
    train: list[HandClip]
    val: list[HandClip]
    listed: dict[str, int]
    """How many clips WLASL lists of each word, which says how common it is."""


def choose_wlasl_clips(job: TrainingJob, settings: PretrainingSettings) -> WlaslClips:
    """The corpus's clips and the bare hands together, with nothing held out among `train`."""
    data, tracked_train, tracked_val = choose_hands(job, settings)
    everything = load_signs(job.store, job.split).everything
    sources, listed = _read_catalogue(settings.catalogue)
    bare = body_centred(read_hand_clips(settings.hands), _whole_clips(data.train))
    bare = _apart(bare, everything, sources, settings.only_signers)
    words = {example.label for example in everything}
    bare = [replace(c, part="train") if _can_teach(c, words) else c for c in bare]
    hands = [*tracked_train.hands, *tracked_val.hands]
    tracked = [
        HandClip(_number(e), e.label, e.signer or "", e.part or "", own)
        for e, own in zip(data.train + data.val, hands, strict=True)
        if not settings.only_signers
    ]
    return WlaslClips(data, tracked_train, bare, *_parts(tracked + bare, sources), listed)


class PretrainingTask(EncoderTask):
    """Trains the built-in encoder on a WLASL corpus and on the hand landmarks of other clips."""

    def __init__(self, job: TrainingJob, settings: PretrainingSettings) -> None:
        start = load_encoder(job.init) if job.init else None
        self.data, tracked_train, bare, train, val, self.listed = choose_wlasl_clips(job, settings)
        kept = {clip.id for clip in train}
        self.bare = [clip for clip in bare if clip.id in kept]
        self.data.train = [example for example in self.data.train if _number(example) in kept]
        sizes = Counter(clip.label for clip in train)
        labels = tuple(sorted(sizes))
        described = self.data.describe(KIND, {})
        data = described.data | {
            "train": len(kept),
            "val": len(val),
            "signers": len({clip.signer for clip in train}),
            "signer_ids": sorted({clip.signer for clip in train}),
            "examples": [sizes[label] for label in labels],
        }
        described = replace(described, labels=labels, data=data, sign_language="ase")
        self.data_fingerprint = self.data.fingerprint
        parts = _clips(train, labels), _clips(val, labels)
        super().__init__(settings, described, *parts, start, Hands.joined(tracked_train.hands))

    def remember(self, outlines: Floats) -> SignMemory:
        logs = np.log(
            [self.listed.get(word, 1) for word in self.description.labels], dtype=np.float32
        )
        return replace(super().remember(outlines), leads=_COMMONNESS * (logs - logs.mean()))

    def finish(self, folder: Path) -> None:
        super().finish(folder)
        self.data.write_seen(
            folder, TrainingFootage.by_name((c.label, f"{c.id:05}") for c in self.bare)
        )


def _number(example: Sample) -> int:
    if not example.video.name.isdecimal():
        raise InputError(example.video.name, "is not named by a WLASL video id")
    return int(example.video.name)


def _can_teach(clip: HandClip, corpus_words: set[str]) -> bool:
    spare = clip.label not in corpus_words and clip.id % _KEPT_FOR_VALIDATION > 0
    return clip.part == "val" and spare


def _whole_clips(examples: Sequence[Sample]) -> dict[int, Hands]:
    return {_number(e): Hands.of(keypoints) for e in examples if (keypoints := e.keypoints())}


def _read_catalogue(path: Path) -> tuple[dict[int, object], dict[str, int]]:
    """Each clip's source by its id, and the number of clips of each word."""
    try:
        words = parse_json(read_unzipped(path, _CATALOGUE_LIMIT), path)
        sources: dict[int, object] = {
            int(clip["video_id"]): (clip["url"], clip["frame_start"], clip["frame_end"])
            for word in words
            for clip in word["instances"]
        }
        return sources, {word["gloss"]: len(word["instances"]) for word in words}
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(path, "is not WLASL's list of clips") from error


def _apart(
    bare: Sequence[HandClip], corpus: Sequence[Sample], sources: dict[int, object], signers: int
) -> list[HandClip]:
    """The bare clips without any that the corpus holds out, under whatever id."""
    held = TrainingFootage.of(example for example in corpus if signers or example.part != "train")
    banned = {sources.get(n, n) for n in (_number(e) for e in corpus if e in held)}
    bare = [clip for clip in bare if sources.get(clip.id, clip.id) not in banned]
    if signers:
        common = dict(Counter(clip.signer for clip in bare).most_common(signers))
        words = {example.label for example in corpus}
        bare = [clip for clip in bare if clip.signer in common and clip.label not in words]
    return bare


def _parts(
    clips: Sequence[HandClip], sources: dict[int, object]
) -> tuple[list[HandClip], list[HandClip]]:
    """Training and validation clips that have no source in common."""
    held = {sources.get(clip.id, clip.id) for clip in clips if clip.part != "train"}
    train = [clip for clip in clips if sources.get(clip.id, clip.id) not in held]
    words = {clip.label for clip in train}
    # A few words would otherwise have no clip to be learnt from.
    train += [clip for clip in clips if clip.label not in words]
    taught = {sources.get(clip.id, clip.id) for clip in train}
    val = [c for c in clips if c.part == "val" and sources.get(c.id, c.id) not in taught]
    return train, val


def _clips(clips: Sequence[HandClip], labels: Sequence[str]) -> EncoderClips:
    positions = {label: position for position, label in enumerate(labels)}
    targets = np.array([positions[clip.label] for clip in clips], np.int64)
    return EncoderClips([Hands(clip.hands.points, clip.hands.seen) for clip in clips], targets)


RECIPE = Recipe(PretrainingSettings, PretrainingTask)
