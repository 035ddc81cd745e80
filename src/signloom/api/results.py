"""The results that are plain dicts, as `--json` prints them. Scores are in percent."""

from typing import Any, NotRequired, TypedDict

from signloom.core.records import Part


class Counts(TypedDict):
    """How many of each thing a corpus, or one part of it, holds."""

    videos: int
    sentences: int
    clips: int
    spottings: int
    signers: int
    labels: int


class Stats(Counts):
    """A corpus's counts, the same for each part under `splits`, and the papers' tables if asked."""

    splits: dict[Part, Counts]
    tables: NotRequired[dict[str, list[dict[str, Any]]]]
    figures: NotRequired[list[Any]]


class PartSummary(TypedDict):
    """The size of one part of a split."""

    percent: float
    signers: int
    tracks: int
    labels: int


class SplitSummary(TypedDict):
    """A split that was made. Its `notes` say which aims could not be met."""

    name: str
    train: PartSummary
    val: PartSummary
    test: PartSummary
    notes: list[str]


class SubsetSummary(TypedDict):
    """A subset's name as a split, its number of labels, and its clips in each part."""

    name: str
    labels: int
    train: int
    val: int
    test: int


class SynonymSummary(TypedDict):
    """How many classes a synonym file has, and how many labels there were before and after."""

    classes: int
    labels_before: int
    labels: int


class VocabularySummary(TypedDict):
    """The number of words, and the size of each of BOBSL's partitions in each part."""

    split: str
    words: int
    signs: dict[Part, int]
    spotting_filtered: dict[Part, int]
    human_aligned: dict[Part, int]


class RecognitionScores(TypedDict):
    """Accuracy per clip and per class. What cannot be known of a model is None."""

    top1: float
    top5: float
    class_top1: float
    class_top5: float
    clips: int
    coverage: float
    clips_in_split: int
    classes: int
    split: str
    part: Part
    vocabulary: str
    vocabulary_size: int
    signer_independent: bool | None
    seen_clips: int | None
    intervals: dict[str, tuple[float, float]]
    by_signer: list[dict[str, Any]]
    worst_confusions: list[dict[str, Any]]
    notes: list[str]


AlignmentScores = TypedDict(
    "AlignmentScores",
    {
        "frame_accuracy": float,
        "f1@0.10": float,
        "f1@0.25": float,
        "f1@0.50": float,
        "spoken_f1@0.50": NotRequired[float],
        "shifted_f1@0.50": NotRequired[float],
        "sentences": NotRequired[int],
        "split": NotRequired[str],
        "seen_in_training": NotRequired[int],
    },
)
AlignmentScores.__doc__ = """Frame accuracy, and F1 at three overlaps. On a corpus, also the F1 of
the spoken times as they are and shifted by the usual lag."""

GlossScores = TypedDict("GlossScores", {"wer": float, "f1@0.25": float, "f1@0.50": float})
GlossScores.__doc__ = "The word error rate of a gloss transcript, and F1 at two overlaps."


class TranslationScores(TypedDict):
    """Scores of translations; `recall` is a fraction. `evaluate` adds those of shuffled video."""

    bleu1: float
    bleu2: float
    bleu3: float
    bleu4: float
    rouge: float
    recall: float
    sacrebleu: float
    chrf: float
    sentences: int
    variant: str
    sacrebleu_signature: str
    chrf_signature: str
    shuffled_bleu1: NotRequired[float]
    shuffled_bleu4: NotRequired[float]
    shuffled_rouge: NotRequired[float]
    split: NotRequired[str]
    seen_in_training: NotRequired[int]


class MouthingScores(TypedDict):
    """Mean average precision of a mouthing spotter; under `new_`, on words never trained on."""

    split: str
    utterances: int
    words: NotRequired[int]
    map: NotRequired[float]
    peaks_near_end: NotRequired[float]
    new_words: NotRequired[int]
    new_map: NotRequired[float]
    new_peaks_near_end: NotRequired[float]
