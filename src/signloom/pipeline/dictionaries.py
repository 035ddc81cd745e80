"""The words to look for: the built-in ones, a folder of clips, or another corpus's clips."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from signloom.core.arrays import Clip, Floats
from signloom.core.errors import InputError
from signloom.core.files import read_checked, stamp_of, write_checked
from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store.database import Store, is_corpus
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.layers import revisions
from signloom.corpus.tables.lexicon import LEXICON_CLIPS, lexicon_clips
from signloom.data.encoders import Encoder
from signloom.data.labelled import load_signs
from signloom.glossing.descriptors import DESCRIPTOR_VERSION, describe_clip, descriptor_size
from signloom.glossing.index import GlossExamples
from signloom.pipeline.settings import BuildSettings
from signloom.recognition.dictionary_files import dictionary_files
from signloom.runtime.cache import cache_folder
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import HandsEncoder
from signloom.sources.discovery import keypoint_source, kind_of
from signloom.vision.tracker.segments import TRACKER_VERSION

_SAVE_EVERY = 200
_FORMS = ("isolated", "continuous", f"described {DESCRIPTOR_VERSION}")


def load_dictionary(
    source: Path,
    encoder: Encoder,
    *,
    continuous: bool = False,
    is_tracked: bool = False,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> Dictionary:
    """The clips of a folder or corpus, embedded. `continuous` is as in `Encoder.embed_sign`.

    Of a corpus whose lexicon has videos, those are the dictionary. A corpus is tracked first,
    unless it `is_tracked` by the build that asks.
    """
    if is_corpus(source):
        examples = _from_corpus(source, encoder, continuous, is_tracked, reporter)
    else:
        files = dictionary_files(source)
        vectors = _embedded(source, [path for _, path in files], encoder, workers, reporter)
        examples = [(word, vectors.get((path, _FORMS[continuous]))) for word, path in files]
    usable = [(word, vector) for word, vector in examples if vector is not None and vector.any()]
    if not usable:
        raise InputError(source, "has no clip in which someone signs")
    labels, embeddings = zip(*usable, strict=True)
    if lacking := sorted({word for word, _ in examples} - set(labels)):
        shown = ", ".join(lacking[:10]) + (", ..." if len(lacking) > 10 else "")
        reporter.note(f"{source}: no signing was found for {len(lacking)} words: {shown}")
    return Dictionary.of(labels, np.stack(embeddings), encoder.name)


def dictionary_examples(folder: Path, encoder: HandsEncoder, reporter: Reporter) -> GlossExamples:
    """The clips of a folder as examples for gloss suggestions."""
    files = dictionary_files(folder)
    vectors = _embedded(folder, [path for _, path in files], encoder, None, reporter)
    blank = np.zeros(descriptor_size(encoder), np.float32)
    described = [vectors.get((path, _FORMS[2]), blank) for _, path in files]
    return GlossExamples([word for word, _ in files], np.stack(described), [0] * len(files))


def with_own_lexicon(settings: BuildSettings, store: Store) -> BuildSettings:
    """The settings, with the corpus itself as the dictionary if none is named and it has one."""
    if settings.dictionary or all(clip.flag for clip in lexicon_clips(store)):
        return settings
    return replace(settings, dictionary=store.folder)


def dictionary_stamp(source: Path) -> object:
    """Plain values that change when the dictionary does."""
    if not is_corpus(source):
        return [(label, _stamp(path)) for label, path in dictionary_files(source)]
    with Store(source) as store:
        if clips := lexicon_clips(store):
            hashes = {track: array.content_hash for track, array in list_arrays(store).items()}
            return [
                (c.label, c.span, c.flag, c.verdict, hashes.get(c.track_id or 0)) for c in clips
            ]
        arrays = [array.content_hash for array in list_arrays(store).values()]
        return [revisions(store, "clip"), revisions(store, "spotting"), arrays]


def _stamp(path: Path) -> str:
    return stamp_of(keypoint_source(path) or path)


def _from_corpus(
    folder: Path, encoder: Encoder, continuous: bool, is_tracked: bool, reporter: Reporter
) -> list[tuple[str, Floats | None]]:
    from signloom.pipeline.build import ensure_keypoints

    with Store(folder) as store:
        if not is_tracked:
            ensure_keypoints(store, reporter=reporter)
        layers = [LEXICON_CLIPS.name] if any(not clip.flag for clip in lexicon_clips(store)) else []
        if layers:
            reporter.note(f"The dictionary is the videos of the lexicon in {folder}.")
        examples = load_signs(store, layers=layers).everything
    return [
        (one.label, encoder.embed_sign(one.track.clip(one.span), continuous))
        if one.track.keypoint_array
        else (one.label, None)
        for one in examples
    ]


def _embedded(
    folder: Path, paths: Sequence[Path], encoder: Encoder, workers: int | None, reporter: Reporter
) -> dict[tuple[Path, str], Floats]:
    """Each file in each of the `_FORMS`, all at once so that a file is tracked only once."""
    from signloom.tracking.files import keypoints_of_many

    name = _digest(folder.resolve(), encoder.name, TRACKER_VERSION)
    cache = cache_folder() / "dictionaries" / f"{name}.bin"
    forms = _FORMS if isinstance(encoder, HandsEncoder) else _FORMS[:2]
    stamps = {path: _digest(path.relative_to(folder), _stamp(path)) for path in paths}
    keys = {(path, form): f"{stamps[path]} {form}" for path in paths for form in forms}
    stored = load(data) if (data := read_checked(cache)) else {}
    known: dict[str, Floats] = {key: stored[key] for key in keys.values() if key in stored}
    new = [path for path in paths if keys[path, forms[-1]] not in known]
    outcomes = keypoints_of_many(new, workers, reporter)
    for count, (path, outcome) in enumerate(zip(new, outcomes, strict=True), start=1):
        if isinstance(outcome, InputError):
            reporter.note(f"Left out of the dictionary: {outcome}")
        else:
            clip = Clip(path if kind_of(path) == "video" else None, None, outcome.box(), outcome)
            vectors = [encoder.embed_sign(clip, continuous) for continuous in (False, True)]
            if isinstance(encoder, HandsEncoder):
                vectors.append(describe_clip(outcome, encoder))
            known |= {keys[path, form]: one for form, one in zip(forms, vectors, strict=True)}
        if count % _SAVE_EVERY == 0 or count == len(new):
            # A cache that cannot be written only costs time.
            with suppress(OSError):
                write_checked(cache, save(known))
    return {entry: known[key] for entry, key in keys.items() if key in known}


def _digest(path: Path, *more: object) -> str:
    return hashlib.sha256(os.fsencode(path) + repr(more).encode()).hexdigest()[:24]
