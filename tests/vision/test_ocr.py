"""The pictures here are synthetic."""

from dataclasses import dataclass

import cv2
import numpy as np
import pytest

from signloom.vision.ocr import reader as ocr


@dataclass
class Frame:
    index: int
    picture: np.ndarray

    @property
    def time(self):
        return self.index / 25

    def rgb(self):
        return self.picture

    def gray(self):
        return cv2.cvtColor(self.picture, cv2.COLOR_RGB2GRAY)


def watch(words, seconds, first=0):
    """Words over a disc that keeps moving behind them."""
    reader = ocr.TextReader()
    for index in range(first, seconds * 25):
        picture = np.full((180, 320, 3), 150, np.uint8)
        cv2.circle(picture, (index * 5 % 320, 90), 50, (190, 170, 160), -1)
        for word, start, end in words:
            if start <= index / 25 < end:
                cv2.putText(picture, word, (100, 120), cv2.FONT_HERSHEY_SIMPLEX, 1, (0, 0, 0), 2)
        reader.see(Frame(index, picture), ())
    return [(line["text"], line["start"], line["end"]) for line in reader.shown()]


@pytest.mark.parametrize(
    "words",
    [
        [("cat", 0.6, 2.0), ("car", 2.0, 3.2), ("cat", 4.0, 6.0)],
        [("go", 0.0, 2.0), ("go home", 2.0, 5.0)],
    ],
)
def test_words_are_read_with_their_times(words):
    shown = watch(words, 6)
    assert [text for text, *_ in shown] == [text for text, *_ in words]
    np.testing.assert_allclose([s[1:] for s in shown], [w[1:] for w in words], atol=0.21)


def test_times_in_a_later_chunk_are_the_videos():
    assert watch([("milk", 0, 100)], 62, first=1500) == [("milk", 60.0, 62.0)]


def test_text_that_does_not_change_is_read_once_and_no_text_never(monkeypatch):
    readings = []
    monkeypatch.setattr(ocr, "read_line", lambda crop: readings.append(crop) or ("milk", 1.0))
    assert watch([], 4) == []
    assert watch([("milk", 0, 8)], 8) == [("milk", 0.0, 8.0)]
    assert len(readings) == 1
