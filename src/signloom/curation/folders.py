"""Whether a folder's name is the label of its clips (`book/1.mp4`) or a topic (`Animals/1.mp4`)."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

import numpy as np

from signloom.core.arrays import Floats
from signloom.text.lemmas import lemma

Embedder = Callable[[], Floats | None]
"""Gives a clip's sign embedding as a unit vector, or None if it has none."""

# Mean cosines between clips: nine in ten pairs of different words stay under the first, and
# half the pairs of one word pass the second.
_UNRELATED, _PLAINLY_ALIKE = 0.2, 0.5
_CLIPS_COMPARED = 8
_WORDS_PER_PLURAL = 4


class FolderDoubt(NamedTuple):
    """Why a folder's name may not be the label of its clips."""

    flag: str
    keeps_label: bool


SEVERAL_SIGNS = FolderDoubt("its folder holds several signs", keeps_label=False)
PERHAPS_A_TOPIC = FolderDoubt("its folder may name a topic, not a sign", keeps_label=True)


def doubt_folders(
    labels: Mapping[PurePath, str], clips: Mapping[PurePath, Sequence[Embedder]]
) -> dict[PurePath, FolderDoubt]:
    """Of the folders that would label their clips, those that should not be trusted to.

    Topics tend to be plurals, so a plural needs clips that are plainly alike, unless it stands
    among many folders that are not, as `shoes` does in a word list.
    """
    plurals = {folder for folder, label in labels.items() if _is_plural(label)}
    counts = Counter((folder.parent, folder in plurals) for folder in labels)
    doubts = {}
    for folder in labels:
        in_word_list = counts[folder.parent, False] >= (
            _WORDS_PER_PLURAL * counts[folder.parent, True]
        )
        suspect = folder in plurals and not in_word_list
        likeness, compared = _likeness(clips[folder])
        if likeness is not None and likeness < _UNRELATED:
            # Two clips may well be two variants of one sign.
            doubts[folder] = SEVERAL_SIGNS if suspect or compared > 2 else PERHAPS_A_TOPIC
        elif suspect and (likeness is None or likeness < _PLAINLY_ALIKE):
            doubts[folder] = PERHAPS_A_TOPIC
    return doubts


def _is_plural(label: str) -> bool:
    word = label.split()[-1]
    return word.endswith("s") and word != "thanks" and lemma(word, "en") != word


def _likeness(clips: Iterable[Embedder]) -> tuple[float | None, int]:
    """The mean cosine between the first few clips, if there are two, and how many they are."""
    found = (vector for embed in clips if (vector := embed()) is not None and vector.any())
    vectors = np.array(list(islice(found, _CLIPS_COMPARED)))
    if len(vectors) < 2:
        return None, len(vectors)
    return float((vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean()), len(vectors)
