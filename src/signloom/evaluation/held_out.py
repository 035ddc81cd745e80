"""The sentences that SAT or a translator is scored on."""

from signloom.core.errors import InputError, UsageError
from signloom.core.records import Sentence
from signloom.corpus.store.database import Store
from signloom.data.encoders import kept_encoder
from signloom.data.hold_out import HELD_OUT_VIDEOS
from signloom.evaluation.request import EvaluationRequest
from signloom.runtime.checkpoint import Checkpoint
from signloom.signs.sequences import OWN_FEATURES, FeatureSpec
from signloom.training.sentence_data import SentenceData


def held_out_sentences(
    checkpoint: Checkpoint, store: Store, request: EvaluationRequest
) -> tuple[SentenceData, list[Sentence], dict[str, object]]:
    """A part's sentences, and what their score must be read with: the split and any overlap."""
    if request.vocabulary or request.report:
        raise UsageError("--vocabulary and --report are for recognisers.")
    name, described = FeatureSpec.of(checkpoint).name, checkpoint.description
    encoder = kept_encoder(checkpoint) if name == OWN_FEATURES else None
    by_video = described.data.get("split") == HELD_OUT_VIDEOS
    same_corpus = described.data.get("corpus") == store.folder.name
    split = request.split or (HELD_OUT_VIDEOS if by_video and same_corpus else None)
    data = SentenceData(store, split, name, encoder, request.reporter)
    if language := described.data.get("text_language"):
        data.keep_language(str(language), request.reporter)
    sentences = data.subtitles(request.part)
    if data.split == HELD_OUT_VIDEOS and request.part != "train":
        # Which videos are held out shifts when videos are added after training.
        unseen = data.unseen(sentences, described)
        if len(unseen) < len(sentences):
            request.reporter.note(f"Left out {len(sentences) - len(unseen)} sentences trained on.")
        sentences = unseen
    if not sentences:
        raise InputError(store.folder, f"has no {request.part} sentences (split: {data.split})")
    seen = len(sentences) - len(data.unseen(sentences, described))
    if seen and request.part != "train":
        request.reporter.note(f"The model was trained on the signing of {seen} of these sentences.")
    return data, sentences, {"split": data.split, "seen_in_training": seen}
