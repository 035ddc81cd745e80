"""People's corrections through whole builds. The sources are synthetic."""

import pytest

from signloom.api.build import build
from signloom.core.records import Layer, Sentence
from signloom.core.time import Span
from signloom.corpus.decisions.log import add_by_person, decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.stages import list_problems
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.scan import scan
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.stage import Build
from signloom.workers.pool import Workers
from tests.drawn import write_talk
from tests.media.videos import make_video


def test_a_build_keeps_corrections_and_reports_the_one_whose_cue_is_gone(tmp_path, monkeypatch):
    monkeypatch.setattr("signloom.api.build.Workers", lambda *_: Workers.in_this_process())
    write_talk(tmp_path / "in" / "talk.pose", "Rain falls today.", "Birds sing often.")
    corpus = build(tmp_path / "in", tmp_path / "corpus").corpus
    with Store(corpus) as store:
        for n, sentence in enumerate(list(list_sentences(store))):
            decide(store, "a", "sentence", sentence.id, span=(n + 1, n + 2))
    subtitles = tmp_path / "in" / "talk.vtt"
    edited = subtitles.read_text().replace("today", "to-day").replace("Birds sing often.", "")
    subtitles.write_text(edited)
    (problem,) = build([], corpus).problems
    assert "no longer in its subtitles" in problem.cause
    assert problem.cause.endswith("(at 2.0 s)")
    with Store(corpus) as store:
        shown = [(s.text, s.span) for s in list_sentences(store)]
    assert shown == [("Rain falls to-day.", (1, 2)), ("Birds sing often.", (2, 3))]


@pytest.mark.parametrize(
    ("name", "frames", "videos", "problems"),
    [("a.mkv", 50, 1, 0), ("a.mp4", 50, 1, 0), ("a.mp4", 75, 1, 1), ("a.mkv", 75, 2, 0)],
)
def test_a_video_that_is_encoded_again_keeps_its_record(tmp_path, name, frames, videos, problems):
    (folder := tmp_path / "in").mkdir()
    original = make_video(folder / "a.mp4", 50)
    with Store(tmp_path / "corpus", create=True) as store:
        scan(Build(store, BuildSettings()), {folder: {}}, Workers.in_this_process())
        place = {"video_id": 1, "layer_id": ensure_layer(store, Layer(kind="sentence", name="a"))}
        add_by_person(store, "a", Sentence(text="Hi.", timings={"human": Span(0, 1)}, **place))
        original.unlink()
        make_video(folder / name, frames, codec="mpeg4")
        scan(Build(store, BuildSettings()), {folder: {}}, Workers.in_this_process())
        assert (len(list_videos(store)), len(list_problems(store))) == (videos, problems)
        assert (list_videos(store)[0].path.name == name) == (videos == 1)
