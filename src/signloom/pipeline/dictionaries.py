"""The words to look for: the built-in ones, a folder of clips, or another corpus's clips."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.files import read_checked, stamp_of, write_checked
from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store.database import Store, is_corpus
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.layers import revisions
from signloom.data.labelled import load_signs
from signloom.recognition.dictionary_files import dictionary_files
from signloom.runtime.cache import cache_folder
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import CONTINUOUS_SPEEDS, SPEEDS, Encoder
from signloom.signs.hands import Hands
from signloom.sources.discovery import keypoint_source
from signloom.vision.tracker.segments import TRACKER_VERSION

_SAVE_EVERY = 200


def choose_vocabulary(
    encoder: Encoder,
    sign_language: str | None,
    dictionary: Path | None,
    *,
    continuous: bool = False,
    reporter: Reporter = SILENT,
) -> Dictionary | None:
    """The dictionary if there is one; else the encoder's own words, if they are of the language."""
    if dictionary:
        return load_dictionary(dictionary, encoder, continuous=continuous, reporter=reporter)
    own = encoder.checkpoint.description.sign_language
    return encoder.vocabulary() if own and own == (sign_language or "").lower() else None


def load_dictionary(
    source: Path,
    encoder: Encoder,
    *,
    continuous: bool = False,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> Dictionary:
    """With `continuous`, each example is cut to its stroke and sped up, as in a sentence."""
    if is_corpus(source):
        labels, vectors = _from_corpus(source, encoder, continuous, reporter)
    else:
        files = dictionary_files(source)
        both = _embedded(source, [path for _, path in files], encoder, workers, reporter)
        labels, vectors = [label for label, _ in files], both[:, int(continuous)]
    usable = np.flatnonzero(vectors.any(axis=1))
    if not len(usable):
        raise InputError(source, "has no clip in which someone signs")
    if lacking := sorted(set(labels) - {labels[number] for number in usable}):
        shown = ", ".join(lacking[:10]) + (", ..." if len(lacking) > 10 else "")
        reporter.note(f"{source}: no signing was found for {len(lacking)} words: {shown}")
    return Dictionary.of([labels[number] for number in usable], vectors[usable], encoder.name)


def dictionary_stamp(source: Path) -> object:
    """Plain values that change when the dictionary does."""
    if not is_corpus(source):
        return [(label, _stamp(path)) for label, path in dictionary_files(source)]
    with Store(source) as store:
        arrays = [array.content_hash for array in list_arrays(store).values()]
        return [revisions(store, "clip"), revisions(store, "spotting"), arrays]


def _stamp(path: Path) -> str:
    return stamp_of(keypoint_source(path) or path)


def _embed(encoder: Encoder, hands: Hands, continuous: bool) -> Floats:
    speeds = CONTINUOUS_SPEEDS if continuous else SPEEDS
    return np.asarray(encoder.embed_hands([hands], speeds, stroke=continuous)[0])


def _from_corpus(
    folder: Path, encoder: Encoder, continuous: bool, reporter: Reporter
) -> tuple[list[str], Floats]:
    from signloom.pipeline.build import ensure_keypoints

    with Store(folder) as store:
        ensure_keypoints(store, reporter=reporter)
        examples = load_signs(store).everything
    vectors = np.zeros((len(examples), encoder.size), np.float32)
    for number, example in enumerate(examples):
        if keypoints := example.keypoints():
            vectors[number] = _embed(encoder, Hands.of(keypoints), continuous)
    return [example.label for example in examples], vectors


def _embedded(
    folder: Path, paths: Sequence[Path], encoder: Encoder, workers: int | None, reporter: Reporter
) -> Floats:
    """Each file's isolated and continuous embedding. Only new and changed files are tracked."""
    from signloom.pipeline.keypoints import keypoints_of_many

    name = _digest(folder.resolve(), encoder.name, TRACKER_VERSION)
    cache = cache_folder() / "dictionaries" / f"{name}.bin"
    keys = {path: _digest(path.relative_to(folder), _stamp(path)) for path in paths}
    stored = load(data) if (data := read_checked(cache)) else {}
    known: dict[str, Floats] = {key: stored[key] for key in keys.values() if key in stored}
    new = [path for path in paths if keys[path] not in known]
    outcomes = keypoints_of_many(new, workers, reporter)
    for count, (path, outcome) in enumerate(zip(new, outcomes, strict=True), start=1):
        if isinstance(outcome, InputError):
            reporter.note(f"Left out of the dictionary: {outcome}")
        else:
            hands = Hands.of(outcome)
            known[keys[path]] = np.stack([_embed(encoder, hands, fast) for fast in (False, True)])
        if count % _SAVE_EVERY == 0 or count == len(new):
            # A cache that cannot be written only costs time.
            with suppress(OSError):
                write_checked(cache, save(known))
    nothing = np.zeros((2, encoder.size), np.float32)
    return np.stack([known.get(keys[path], nothing) for path in paths])


def _digest(path: Path, *more: object) -> str:
    return hashlib.sha256(os.fsencode(path) + repr(more).encode()).hexdigest()[:24]
