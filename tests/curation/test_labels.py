"""The lines here are synthetic: what the text reader would report."""

from pathlib import PurePath

import pytest

from signloom.core.records import Cue
from signloom.curation.captions import are_label_captions
from signloom.curation.labels import Lesson, name_lessons
from signloom.text.lemmas import is_word

MIDDLE, BOTTOM = (0.6, 0.45, 0.8, 0.57), (0.3, 0.8, 0.7, 0.92)
CORNER, TOP = (0.02, 0.03, 0.2, 0.17), (0.3, 0.03, 0.7, 0.2)


def line(text, start, end, box=MIDDLE, score=0.99):
    return {"text": text, "start": start, "end": end, "box": box, "score": score}


def lesson(*lines, name="IMG_0001", duration=10.0, **words):
    return Lesson(path=PurePath(f"{name}.mp4"), duration=duration, lines=lines, **words)


def named(*lessons, mode="auto", classes=None):
    found = name_lessons(dict(enumerate(lessons)), mode, lambda w: is_word(w, "en"), classes or {})
    return list(found.values())


def labels(*lessons, **options):
    return [[naming.label for naming in namings] for namings in named(*lessons, **options)]


def test_burnt_in_text_outranks_the_file_name_unless_the_user_chooses():
    video = lesson(line("Apple", 1, 8), name="pear")
    assert [(n.label, n.span, n.source) for n in named(video)[0]] == [("apple", (1, 8), "ocr")]
    assert labels(video, mode="title") == [["pear"]]
    assert labels(video, mode="none") == [[]]


def test_a_short_video_with_a_cameras_name_is_an_unlabelled_clip_and_a_long_one_none():
    assert labels(lesson(), lesson(name="apple", duration=600)) == [[None], []]
    assert labels(lesson(name="apple", duration=600), mode="title") == [["apple"]]


def test_title_then_file_name_then_description():
    assert labels(
        lesson(name="pear", title="How to sign APPLE in ASL"),
        lesson(name="pear", title="Untitled Project"),
        lesson(description="Welcome back. Today I show how to sign plum in ASL. Subscribe!"),
    ) == [["apple"], ["pear"], ["plum"]]


def test_a_title_that_an_editor_left_on_every_file_is_no_label():
    videos = [lesson(name=name, title="Holiday") for name in ("cat", "dog")]
    assert labels(*videos) == [["cat"], ["dog"]]


def test_readings_join_across_chunks_and_a_passing_hand():
    video = lesson(line("apple", 5.0, 9.0), line("apple", 1.0, 2.0), line("Apple", 2.6, 5.0))
    assert [naming.span for naming in named(video)[0]] == [(1.0, 9.0)]


def test_two_lines_are_one_label():
    video = lesson(line("cream", 1, 8, (0.6, 0.56, 0.8, 0.68)), line("ice", 1, 8))
    assert labels(video) == [["ice cream"]]


@pytest.mark.parametrize(
    "mark",
    [
        line("www.signs.example.org", 0, 10, BOTTOM),
        line("Handy", 0, 10, CORNER),
        line("Handspeakr", 0, 10, BOTTOM),
        line("sample", 0, 10, (0.4, 0.9, 0.6, 0.95)),
        line("Start ASL", 2, 10),
        line("apple", 0, 10, score=0.5),
    ],
)
def test_a_logo_or_watermark_does_not_outrank_the_file_name(mark):
    assert labels(lesson(mark, name="pear")) == [["pear"]]


def test_print_on_a_moving_shirt_is_no_label():
    glimpses = [line("college", at, at + 0.4) for at in (1.0, 2.4, 3.8, 5.2, 6.6)]
    assert labels(lesson(*glimpses, name="pear")) == [["pear"]]


def test_a_heading_that_stays_while_words_change_is_no_label():
    video = lesson(line("Colours", 0, 10, TOP), line("red", 1, 4), line("blue", 4, 9))
    assert labels(video) == [["red", "blue"]]


def test_a_logo_is_known_by_standing_beside_other_words_in_other_videos():
    videos = [lesson(line("Bright", 0, 10, TOP), line(word, 1, 9)) for word in ("red", "blue")]
    assert labels(*videos) == [["red"], ["blue"]]


def test_a_word_that_recurs_under_two_logos_stays_a_label():
    videos = [
        lesson(line(logo, 0, 10, TOP), line(word, 1, 9))
        for logo in ("Bright", "Sunny")
        for word in ("red", "blue", "green")
    ]
    assert labels(*videos) == [["red"], ["blue"], ["green"]] * 2


def test_a_programmes_own_captions_and_name_straps_are_no_labels():
    captions = ["We walked all the way to the river.", "Yes.", "It was colder than we had thought."]
    subtitled = [line(text, 20 * n, 20 * n + 19, BOTTOM) for n, text in enumerate(captions)]
    strapped = lesson(line("London", 100, 106, BOTTOM), duration=600)
    assert labels(lesson(*subtitled, duration=60), strapped) == [[], []]


def test_captions_label_only_when_they_are_a_word_list():
    words = [Cue(0, 2, "Apple"), Cue(2, 4, "[music]"), *(Cue(n, n + 1, "PEAR") for n in (4, 5, 6))]
    talk = [Cue(0, 2, "Hello there"), Cue(2, 4, "Yes."), Cue(4, 6, "Good morning")]
    assert labels(lesson(cues=words), lesson(cues=talk)) == [["apple", "pear", "pear", "pear"], []]
    assert labels(lesson(cues=talk), mode="captions") == [["hello there", "yes", "good morning"]]


def test_speech_word_by_word_and_unspaced_sentences_are_no_word_list():
    assert not are_label_captions([Cue(n / 3, (n + 1) / 3, "word") for n in range(9)])
    assert not are_label_captions([Cue(0, 3, "今日はとても良い天気ですね")])
    assert not are_label_captions([])


def test_slips_fold_before_synonyms_merge_and_the_written_form_is_kept():
    videos = [lesson(name=name) for name in ("daddy_1", "daddy_2", "dadddy", "father")]
    found = [namings[0] for namings in named(*videos, classes={"daddy": "father"})]
    assert [naming.label for naming in found] == ["father"] * 4
    assert [naming.text for naming in found] == ["daddy_1", "daddy_2", "dadddy", None]
