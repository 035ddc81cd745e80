"""Subtitles that go out keep what viewers need, and users' text stays text."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.api.build import build
from signloom.api.exporting import export
from signloom.core.italics import ITALIC, UPRIGHT, plain_cues, plain_text
from signloom.core.records import LAYOUT_KEY, Cue, Sentence
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.sentences import list_sentences
from signloom.formats.subtitles import format_srt, format_vtt, parse_cues, read_cues
from signloom.formats.timed_text import tidy_lines
from signloom.text.layout import displayed_text, presentation_of
from signloom.text.sentences import to_sentences
from signloom.workers.pool import Workers
from tests.drawn import write_talk

SHOWN = ["Rain falls\non <i>every</i> hill.", "[APPLAUSE]", "ANNA: [laughs] <i>Snow melts.</i>"]


def tagged(text):
    return text.replace(ITALIC, "<i>").replace(UPRIGHT, "</i>")


def texts(path):
    return [tagged(cue.text) for cue in read_cues(path, italics=True)]


@pytest.fixture
def talk(tmp_path, monkeypatch):
    monkeypatch.setattr("signloom.api.build.Workers", lambda *_: Workers.in_this_process())
    video = write_talk(tmp_path / "in/talk.pose", "Rain falls on every hill.", "Snow melts.")
    video.with_suffix(".vtt").unlink()
    times = ["00,100 --> 00:00:01,500", "01,600 --> 00:00:02,400", "02,500 --> 00:00:04,000"]
    blocks = (f"{n + 1}\n00:00:{times[n]}\n{text}\n" for n, text in enumerate(SHOWN))
    video.with_suffix(".srt").write_text("\n".join(blocks))
    return video


def test_sounds_breaks_and_italics_outlive_alignment_and_corrections(talk, tmp_path):
    corpus = build(talk.parent, tmp_path / "corpus").corpus
    with Store(corpus) as store:
        first, second = list_sentences(store)
        assert (first.text, second.text) == ("Rain falls on every hill.", "Snow melts.")
        assert first.span.end > 2.4
    for format in ("vtt", "srt"):
        [file] = export(format, corpus, tmp_path / format).files
        assert (file.name, texts(file)) == (f"talk.{format}", SHOWN)
        assert read_cues(file)[0].span == pytest.approx(first.span, abs=0.001)
    export("srt", corpus, file.parent, timing="subtitle")
    assert read_cues(file) == read_cues(talk.with_suffix(".srt"))
    with Store(corpus) as store:
        decide(store, "a", "sentence", first.id, text="Rain fell on every hill.")
    export("srt", corpus, file.parent)
    assert texts(file)[0] == "Rain fell\non <i>every</i> hill."


def test_single_files_are_written_as_subrip(talk, cli, tmp_path):
    source, out = talk.with_suffix(".srt"), tmp_path / "out.SRT"
    assert cli("align", talk, source, "--out", out, "--method", "shifted", "--lag", 2).code == 0
    assert out.read_text().startswith("1\n00:00:02,100 --> 00:00:03,500\n")
    assert texts(out) == SHOWN
    assert cli("sentences", source, "--out", out).code == 0
    assert out.read_text().endswith("2\n00:00:02,500 --> 00:00:04,000\nSnow melts.\n\n")


@pytest.mark.parametrize(
    "file",
    [
        "WEBVTT\n\n00:01.000 --> 00:02.000\n<v A>One <i.loud>two\nthree </i>four",
        "1\n00:00:01,000 --> 00:00:02,000\nOne {\\i1}two\nthree{\\i0} four",
        "[V4+ Styles]\nFormat: Name, Italic\nStyle: S,-1\n[Events]\n"
        "Dialogue: 0,0:00:01.00,0:00:02.00,S,,0,0,0,,{\\i0}One {\\b1\\i1}two\\Nthree{\\i0} four",
        '<tt xmlns:s="s"><head><style xml:id="a" s:fontStyle="italic"/></head><body><div>'
        '<p begin="1s" end="2s">One <span style="a"> two<br/>three</span> four</p>'
        "</div></body></tt>",
    ],
)
def test_italics_are_read_from_every_format(file):
    [cue] = parse_cues(file.encode(), "file", italics=True)
    assert tagged(cue.text) == "One <i>two\nthree</i> four"
    assert parse_cues(file.encode(), "file") == [Cue(1, 2, "One two\nthree four")]


HOSTILE = ["<i>", "</b>", "<br>", "{\\an8}", "&amp;", "00:00:01,000 --> 00:00:02,000", "7", "é"]
hostile = st.lists(st.sampled_from([*HOSTILE, "\n", " ", ITALIC, UPRIGHT]), max_size=8)


@given(st.lists(hostile.map("".join).map(tidy_lines), min_size=1, max_size=4))
def test_any_text_comes_back_as_it_was_written(words):
    cues = [Cue(number, number + 1, text) for number, text in enumerate(words)]
    for formatted in (format_srt, format_vtt):
        assert parse_cues(formatted(cues).encode(), "file", italics=True) == cues


PARTS = [
    "he",
    "He",
    "went.",
    "No!",
    "[he sighs]",
    "(DOOR SLAMS)",
    "\n- ",
    "\n",
    "♪",
    "你好。",
    "BO:",
]
spoken = st.lists(st.sampled_from([*PARTS, ITALIC, UPRIGHT]), min_size=1, max_size=8)


@given(st.lists(spoken.map(" ".join).map(tidy_lines), max_size=5))
def test_all_that_was_shown_is_shown_again_once(words):
    marked = [Cue(2 * number, 2 * number + 1, text) for number, text in enumerate(words)]
    sentences = to_sentences(plain_cues(marked), "en")
    layouts, sounds = presentation_of(marked, sentences, "en")
    again = sounds + [
        replace(
            cue, text=displayed_text(Sentence(text=cue.text, timings={}, meta={LAYOUT_KEY: own}))
        )
        for cue, own in zip(sentences, layouts, strict=True)
    ]

    def characters(cues):
        shown = "".join(plain_text(cue.text) for cue in cues)
        italic = "".join(re.findall(f"{ITALIC}([^{UPRIGHT}]*)", "".join(c.text for c in cues)))
        return [sorted("".join(text.split())) for text in (shown, italic)]

    assert characters(again) == characters(marked)
