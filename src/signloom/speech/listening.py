"""Hearing which of a text's words are spoken, and when, with pocketsphinx's English model."""

import io
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.files import PathLike
from signloom.core.records import Cue
from signloom.media.audio import RATE, AudioSamples, read_audio
from signloom.text.cues import spoken_text
from signloom.text.numbers import spell_numbers
from signloom.text.phonemes import PHONEMES, pronounce
from signloom.text.words import split_words, without_accents

_STEP = RATE // 100
_SHORTEST, _LONGEST = 10 * RATE, 20 * RATE
_PAUSE_STEPS = 30
_SILENCE = 30
"""The peak, out of 32,768, below which there is nothing to hear."""
_OTHER = "+"
_UNEXPECTED = 0.15
"""How often the next word is taken not to be the next of the text."""

Advance = Callable[[float], None] | None
"""A function that is called with the seconds of each piece that has been listened to."""


def spoken_words(text: str) -> list[str]:
    """The words of a cue as they are said, without those that the dictionary lacks."""
    words = map(without_accents, split_words(spell_numbers(spoken_text(text), "en")))
    return [word for word in words if pronounce(word)]


def recognise_words(path: PathLike, words: Sequence[str], advance: Advance = None) -> list[Cue]:
    """The words that a recogniser hears when it expects `words`. Other speech has no text."""
    heard: list[Cue] = []
    decoder = None
    for start, samples in _passages(read_audio(path)):
        if advance:
            advance(len(samples) / RATE)
        if len(samples) < RATE // 4 or max(samples.max(), -int(samples.min())) < _SILENCE:
            continue
        decoder = decoder or _decoder(words)
        heard += _recognised(decoder, samples, start)
    return heard


def _recognised(decoder: Any, samples: AudioSamples, start: float) -> Iterator[Cue]:
    steps = samples[: len(samples) // _STEP * _STEP].reshape(-1, _STEP)
    kept = _outside_pauses(steps)
    decoder.start_utt()
    decoder.process_raw(steps[kept].tobytes(), full_utt=True)
    decoder.end_utt()
    for found in decoder.seg() or ():
        if found.word[0] not in "<[(":
            first, last = kept.take([found.start_frame, found.end_frame], mode="clip").tolist()
            word = "" if found.word[0] == _OTHER else found.word.partition("(")[0]
            yield Cue(start + first / 100, start + (last + 1) / 100, word)


def _outside_pauses(steps: AudioSamples) -> NDArray[np.intp]:
    """The hundredths of a second near any sound. Pauses take as long to recognise as speech."""
    loudness = steps.astype(np.float32).std(axis=1)
    # Dead silence says nothing about how loud the room is.
    floor, loud = np.quantile(loudness[loudness >= min(1, loudness.max())], [0.2, 0.95])
    sounding = loudness >= min(4 * floor, loud / 10)
    near = np.convolve(sounding, np.ones(_PAUSE_STEPS + 1))[_PAUSE_STEPS // 2 :][: len(steps)]
    return np.flatnonzero(near)


def _passages(blocks: Iterable[AudioSamples]) -> Iterator[tuple[float, AudioSamples]]:
    """The sound in pieces with their start times, cut at the quietest moments."""
    waiting: list[AudioSamples] = []
    position = length = 0
    for block in blocks:
        waiting.append(block)
        if (length := length + len(block)) >= _LONGEST:
            samples = np.concatenate(waiting)
            loudness = np.abs(samples[_SHORTEST:_LONGEST].astype(np.float32)).reshape(-1, _STEP)
            pauses = np.convolve(loudness.mean(axis=1), np.ones(_PAUSE_STEPS), "valid")
            cut = _SHORTEST + (int(pauses.argmin()) + _PAUSE_STEPS // 2) * _STEP
            yield position / RATE, samples[:cut]
            waiting, position, length = [samples[cut:]], position + cut, length - cut
    if waiting:
        yield position / RATE, np.concatenate(waiting)


def _decoder(words: Sequence[str]) -> Any:
    """A recogniser that knows only this text, which makes it fast and seldom wrong about it.

    Every single sound is a word too, so that other speech need not be forced onto the text.
    """
    from pocketsphinx import Decoder
    from pocketsphinx.lm import ArpaBoLM

    sounds = {f"{_OTHER}{sound}": sound for sound in PHONEMES}
    entries = [f"{name} {sound}" for name, sound in sounds.items()]
    for word in sorted(set(words)):
        names = takewhile(pronounce, (word if n == 1 else f"{word}({n})" for n in count(1)))
        entries += [f"{name} {' '.join(pronounce(name))}" for name in names]
    model = io.StringIO()
    lines = "\n".join([" ".join(words), *sounds])
    trigrams = ArpaBoLM(text=lines, add_start=True, discount_mass=_UNEXPECTED)
    trigrams.compute()
    trigrams.write(model)
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "words.dict"), Path(folder, "words.lm")
        for file, content in zip(files, ("\n".join(entries), model.getvalue()), strict=True):
            file.write_bytes(f"{content}\n".encode())
        return Decoder(dict=str(files[0]), lm=str(files[1]), loglevel="FATAL", **_SEARCH)


_SEARCH = {"fwdflat": False, "bestpath": False, "dither": True, "seed": 1}
