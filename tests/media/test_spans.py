from contextlib import closing
from itertools import islice

import numpy as np
import pytest

from signloom.core.errors import InputError
from signloom.core.time import Span
from signloom.media import spans
from signloom.media.decode import read_frames
from signloom.media.spans import SpanReader
from tests.media.videos import make_video, number_of


def numbers(frames):
    return [(frame.index, number_of(frame.rgb())) for frame in frames]


def test_any_run_of_reads_gives_the_frames_of_fresh_reads(tmp_path, monkeypatch):
    monkeypatch.setattr(spans, "_PIXELS_KEPT", 8 * 96 * 64)
    paths = [make_video(tmp_path / "a.mp4", 200), make_video(tmp_path / "b.mkv", 150, rate=30)]
    rng, end = np.random.default_rng(0), 0.0
    with closing(SpanReader()) as reader:
        for _ in range(60):
            path, start = (
                paths[int(rng.random() < 0.2)],
                (end + rng.choice([0, 0.3, -0.2, -0.5, 4])) % 9,
            )
            span, most = Span(start, end := start + rng.uniform(0, 0.6)), rng.choice([2, 99, 99])
            got = numbers(islice(reader.read(path, span), most))
            assert got == numbers(islice(read_frames(path, span), most))


def test_near_spans_share_one_read_and_a_failure_costs_only_its_own(tmp_path, monkeypatch):
    path, opened = make_video(tmp_path / "a.mp4"), []
    monkeypatch.setattr(spans, "read_frames", lambda *a: opened.append(a) or read_frames(*a))
    with closing(SpanReader()) as reader:
        for start in 0, 1:
            with pytest.raises(InputError, match="no such file"):
                list(reader.read(tmp_path / "gone.mp4", Span(start, start + 1)))
        assert [len(list(reader.read(path, Span(t, t + 0.4)))) for t in (0, 0.2, 2)] == [10] * 3
    assert len(opened) == 3
