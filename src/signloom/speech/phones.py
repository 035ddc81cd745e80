"""How much each moment of the sound is like each English phone.

pocketsphinx's acoustic model mixes 128 Gaussians for each state of a phone. Here each mixture is
folded into one, which hears too little to recognise words but enough to place a known sentence.
"""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.media.audio import RATE, AudioSamples
from signloom.text.phonemes import PHONEMES, model_folder, pronounce

FRAME_RATE = 50
NAT = 4
"""Scores are whole numbers, with so many to one unit of log-likelihood."""
Scores = NDArray[np.int8]

# The model's layout and its front end, as its `mdef` and `feat.params` give them.
_PHONES = ("+NSN+", "+SPN+", *sorted((*PHONEMES, "SIL")))
_STREAMS, _GAUSSIANS, _SENONES = 3, 128, 5126
_WEIGHT_STEP = 1024 * np.log(1.0001)
_WINDOW, _FFT, _BANDS, _HERTZ, _CEPSTRA, _LIFTER = 410, 512, 25, (130, 6800), 13, 22

_HOP = RATE // FRAME_RATE
_BLOCK = 15 * RATE
_STATES = {phone: (2 * number, 2 * number + 1) for number, phone in enumerate(_PHONES)}
"""The first and last of each phone's three states, so that it may be as short as 40 ms."""
_PAIRS = np.triu_indices(_CEPSTRA)
_TEMPER = 0.7
_WORST = -6


def states_of(word: str) -> list[int]:
    """The columns of `phone_scores` that a word's pronunciation passes through."""
    return [state for phone in pronounce(word) for state in _STATES[phone]]


def phone_scores(sound: Iterable[AudioSamples]) -> Scores:
    """A score for each frame and phone state: the log of how much likelier it is than any sound.

    They take 15 MB an hour.
    """
    scored = bytearray()
    earlier = np.zeros((0, _BANDS), np.float32)
    for samples in _blocks(sound):
        bands = _band_energies(samples)
        cepstra = _cepstra(np.concatenate([earlier, bands]))
        scored += _scores(cepstra[len(earlier) :]).tobytes()
        earlier = bands
    return np.frombuffer(scored, np.int8).reshape(-1, 2 * len(_PHONES))


def quiet_share(scores: Scores) -> float:
    """The share of the frames that are more like silence than like any phone."""
    return float(np.isin(scores.argmax(axis=1), _STATES["SIL"]).mean())


def _blocks(sound: Iterable[AudioSamples]) -> Iterator[AudioSamples]:
    """The sound in blocks, which overlap so that no analysis window is lost between them."""
    waiting, size = bytearray(), 2 * (_BLOCK + _WINDOW - _HOP)
    for samples in sound:
        waiting += samples.tobytes()
        while len(waiting) >= size:
            yield np.frombuffer(waiting[:size], np.int16)
            del waiting[: 2 * _BLOCK]
    if len(waiting) >= 2 * _WINDOW:
        yield np.frombuffer(waiting, np.int16)


def _band_energies(samples: AudioSamples) -> Floats:
    wave = samples.astype(np.float32)
    wave[1:] -= 0.97 * wave[:-1]
    frames = np.lib.stride_tricks.sliding_window_view(wave, _WINDOW)[::_HOP]
    # A Fourier transform of the frames' even and odd parts, at a third of the cost of NumPy's.
    later, earlier = frames[:, _WINDOW // 2 :], frames[:, _WINDOW // 2 - 1 :: -1]
    cosines, sines, filters = _transform()
    energies: Floats = (
        ((later + earlier) @ cosines) ** 2 + ((later - earlier) @ sines) ** 2
    ) @ filters
    return energies


@cache
def _transform() -> tuple[Floats, Floats, Floats]:
    """Windowed waves from a frame's middle on, and the mel filters over their frequencies."""
    hertz = np.arange(0, _HERTZ[1], RATE / _FFT)
    angles = 2 * np.pi / RATE * np.outer(np.arange(_WINDOW // 2) + 0.5, hertz)
    waves = np.hamming(_WINDOW)[_WINDOW // 2 :, None] * np.exp(1j * angles)
    edges = np.geomspace(700 + _HERTZ[0], 700 + _HERTZ[1], _BANDS + 2) - 700
    triangles = (edges[band : band + 3] for band in range(_BANDS))
    filters = [np.interp(hertz, one, [0, 2 / (one[2] - one[0]), 0]) for one in triangles]
    return waves.real.astype("f4"), waves.imag.astype("f4"), np.array(filters, "f4").T


def _cepstra(bands: Floats) -> Floats:
    """Mel cepstra, with the steady noise and the colour of the voice and the room taken off."""
    loudness = bands.sum(axis=1)
    # Dead silence says nothing about either.
    sounding = loudness >= loudness.max() * 1e-7
    noise = np.sort(bands[sounding], axis=0)[sounding.sum() // 5]
    floor = 0.2 * noise + 1e-4 * bands[sounding].mean(axis=0) + 1e-3
    order = np.arange(_CEPSTRA)
    cosines = np.cos(np.pi / _BANDS * np.outer(np.arange(_BANDS) + 0.5, order))
    cosines *= np.sqrt(np.where(order, 2, 1) / _BANDS)
    cosines *= 1 + _LIFTER / 2 * np.sin(np.pi * order / _LIFTER)
    cepstra: Floats = np.log(np.maximum(bands - noise, floor)) @ cosines.astype(np.float32)
    level = cepstra[:, 0]
    cepstra -= cepstra[level >= 0.7 * level.min() + 0.3 * level.max() - 1].mean(axis=0)
    return cepstra


def _scores(cepstra: Floats) -> Scores:
    padded = np.concatenate([cepstra[:1], cepstra, cepstra[-1:]]).T.copy()
    before, now, after = padded[:, :-2], padded[:, 1:-1], padded[:, 2:]
    streams = np.stack([now, after - before, 0.8 * (after + before - 2 * now)])
    terms = np.concatenate([streams, streams[:, _PAIRS[0]] * streams[:, _PAIRS[1]]], axis=1)
    weights, offsets = _model()
    likely = weights @ terms.reshape(-1, len(cepstra)) + offsets
    likely -= likely.max(axis=0)
    odds = np.exp(np.maximum(likely, -20))
    # Half of all sound is taken to be silence, so that no phone gains by reaching into a pause.
    likely -= np.log((odds.mean(axis=0) + odds[list(_STATES["SIL"])].max(axis=0)) / 2)
    scores: Scores = (NAT * np.maximum(likely, _WORST)).round().astype(np.int8).T
    return scores


@cache
def _model() -> tuple[Floats, Floats]:
    """The weights and offsets that give each state's log-likelihood.

    It is linear in the features of each stream and their products.
    """
    means, variances, shares = _codebooks("means"), _codebooks("variances"), _mixture_shares()
    mean = shares @ means
    apart = means - mean[..., 0, None, :]
    covariance = (apart.swapaxes(-1, -2) * shares) @ apart + shares @ variances * np.eye(_CEPSTRA)
    precision = np.linalg.inv(covariance)
    linear = mean @ precision
    squares = -precision[..., *_PAIRS] * np.where(_PAIRS[0] == _PAIRS[1], 0.5, 1)
    weights = np.concatenate([linear[..., 0, :], squares], axis=-1).reshape(2 * len(_PHONES), -1)
    offsets = -((linear * mean).sum((-1, -2)) + np.linalg.slogdet(covariance)[1]).sum(-1) / 2
    return (_TEMPER * weights).astype("f4"), (_TEMPER * offsets).astype("f4").reshape(-1, 1)


def _codebooks(name: str) -> Floats:
    """The Gaussians' means or variances, as (phones, 1, streams, Gaussians, cepstra).

    In the file, a header comes before them and a checksum after.
    """
    data = (model_folder() / "en-us" / name).read_bytes()
    size = 4 * len(_PHONES) * _STREAMS * _GAUSSIANS * _CEPSTRA
    numbers = np.frombuffer(data[-size - 4 : -4], "<f4")
    return numbers.reshape(len(_PHONES), 1, _STREAMS, _GAUSSIANS, _CEPSTRA)


def _mixture_shares() -> Floats:
    """Each state's mixture weights, as (phones, 2, streams, 1, Gaussians).

    In the file, the states that take no context come first.
    """
    data = (model_folder() / "en-us" / "sendump").read_bytes()
    levels = np.frombuffer(data[-_STREAMS * _GAUSSIANS * _SENONES :], np.uint8)
    levels = levels.reshape(-1, _SENONES)[:, : 3 * len(_PHONES)].T
    shares = np.exp(-_WEIGHT_STEP * levels.reshape(-1, 3, _STREAMS, 1, _GAUSSIANS)[:, ::2])
    normalised: Floats = (shares / shares.sum(axis=-1, keepdims=True)).astype(np.float32)
    return normalised
