"""Turning votes into chances: of each known gloss, and that a sign is none of them."""

from dataclasses import dataclass

import numpy as np

from signloom.core.arrays import Floats

_POWERS, _LEVELS = np.linspace(0.8, 3, 23), np.linspace(3, 7, 41)
_POWER_DOUBT, _LEVEL_DOUBT = 0.3, 0.5
"""How far from the defaults a corpus's own values are expected to lie."""
_CROWDING = 0.35
"""A sign that resembles many examples gathers votes whether or not its gloss is known."""
_SHARE_OF_NEW = (0.3, 0.6)
"""Bounds, because a word list repeats every gloss and a dictionary repeats none."""
_IMAGINED_SIGNS, _LEEWAY = 20, 1.5


@dataclass(frozen=True)
class VoteCalibration:
    """The defaults were fitted on three DGS recordings, and hold until glosses repeat."""

    power: float = 1.15
    """What each gloss's support is raised to."""
    level: float = 4.7
    """The logarithm of the support at which a gloss is as likely as a new sign."""
    known_share: float | None = None
    """The share of known signs that a fitted calibration takes for granted."""

    def chances(self, votes: Floats) -> Floats:
        """For (signs, glosses) votes, each gloss's chance. What a row lacks of 1 is "new"."""
        odds = (_support(votes) * np.float32(np.exp(-self.level))) ** np.float32(self.power)
        return np.asarray(odds / (1 + odds.sum(axis=1, keepdims=True)), np.float32)

    def discounts(self, known: Floats) -> Floats:
        """What to multiply the chances of one recording's signs by, given each one's total.

        If far fewer of its signs look known than was taken for granted, it is of another language
        or subject, and its few good matches are more likely to be accidents.
        """
        if (usual := self.known_share) is None:
            return np.ones_like(known)
        share = (float(known.sum()) + _IMAGINED_SIGNS * usual) / (len(known) + _IMAGINED_SIGNS)
        odds = min(_LEEWAY * share / (1 - share) * (1 - usual) / usual, 1)
        return np.asarray(odds / (1 - known + odds * known), np.float32)

    @classmethod
    def fit(cls, votes: Floats, glosses: np.ndarray) -> "VoteCalibration":
        """From the votes for examples that were left out, and the numbers of their true glosses.

        Where few of them were new, the others stand in with their own gloss's votes taken away.
        """
        own = np.arange(len(votes)), glosses
        known = votes[own] > 0
        if not known.any():
            return cls()
        unknown = votes.copy()
        unknown[own] = 0
        share = np.clip(1 - known.mean(), *_SHARE_OF_NEW)
        wanted, real = known.sum() * share / (1 - share), np.count_nonzero(~known)
        as_new = np.where(known, max(wanted - real, 0) / known.sum(), min(wanted / max(real, 1), 1))
        support, without = _support(votes), _support(unknown)
        fit = -(((_POWERS[:, None] - cls.power) / _POWER_DOUBT) ** 2) / 2
        fit = fit - ((_LEVELS - cls.level) / _LEVEL_DOUBT) ** 2 / 2
        for row, power in zip(fit, _POWERS.astype(np.float32), strict=True):
            scale = np.exp(-power * _LEVELS[:, None])
            right, totals = support[own][known] ** power, (support[known] ** power).sum(axis=1)
            row += np.log(right * scale / (1 + totals * scale)).sum(axis=1)
            row -= np.log1p((without**power).sum(axis=1) * scale) @ as_new
        # A corpus of a few glosses cannot show what other signs look like, and would claim them.
        fit[:, cls.level - np.log(votes.shape[1]) / 5 > _LEVELS] = -np.inf
        best_power, best_level = np.unravel_index(fit.argmax(), fit.shape)
        return cls(float(_POWERS[best_power]), float(_LEVELS[best_level]), float(1 - share))


def _support(votes: Floats) -> Floats:
    crowd = (1 + votes.sum(axis=1, keepdims=True)) ** np.float32(_CROWDING)
    return np.asarray(votes / crowd, np.float32)
