"""The sentences that SAT or a translator is scored on."""

from signloom.core.errors import InputError, UsageError
from signloom.core.records import Sentence
from signloom.corpus.store.database import Store
from signloom.evaluation.request import EvaluationRequest
from signloom.runtime.checkpoint import Checkpoint
from signloom.signs.sequences import OWN_FEATURES, FeatureSpec, kept_encoder
from signloom.training.sentence_data import BY_VIDEO, SentenceData


def held_out_sentences(
    checkpoint: Checkpoint, store: Store, request: EvaluationRequest
) -> tuple[SentenceData, list[Sentence], dict[str, object]]:
    """Also gives what a score must be read with: the split, and any overlap with training."""
    if request.vocabulary or request.report:
        raise UsageError("--vocabulary and --report are for recognisers.")
    name, described = FeatureSpec.of(checkpoint).name, checkpoint.description
    encoder = kept_encoder(checkpoint) if name == OWN_FEATURES else None
    by_video = described.data.get("split") == BY_VIDEO
    same_corpus = described.data.get("corpus") == store.folder.name
    split = request.split or (BY_VIDEO if by_video and same_corpus else None)
    data = SentenceData(store, split, name, encoder, request.reporter)
    sentences = data.part(request.part)
    if not sentences:
        raise InputError(store.folder, f"has no {request.part} sentences (split: {data.split})")
    seen = data.count_seen(sentences, described)
    if seen and request.part != "train":
        request.reporter.note(f"The model was trained on the signing of {seen} of these sentences.")
    return data, sentences, {"split": data.split, "seen_in_training": seen}
