from pathlib import PurePath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.text.names import labels_from_paths, title_label
from signloom.text.titles import caption_label, is_branding, plain_label, shown_label


def labels(*paths):
    return labels_from_paths([PurePath(path) for path in paths])


@pytest.mark.parametrize(
    ("path", "label"),
    [
        ("hello_02.mp4", "hello"),
        ("hello/3.mp4", "hello"),
        ("hello/IMG_0042.MOV", "hello"),
        ("hello/hello_anna.mp4", "hello"),
        ("animals/dog.mp4", "dog"),
        ("Thank-You (2).mkv", "thank you"),
        ("ThankYou3.mp4", "thank you"),
        ("012_good_morning.mp4", "good morning"),
        ("03 - Milk.mp4", "milk"),
        ("book_signer3_take2.mp4", "book"),
        ("book copy 2.mov", "book"),
        ("don't.mp4", "don't"),
        ("Ma\u0308dchen_1.mp4", "mädchen"),
        ("नमस्ते_01.mp4", "नमस्ते"),
        ("你好.mp4", "你好"),
        ("b.mp4", "b"),
        ("may_01.mp4", "may"),
        ("Grandmother.mp4", "grandmother"),
        ("ARGUE-quarrel.mp4", "argue"),
        ("How to sign APPLE in ASL [C37R_Ix8-qs].mp4", "apple"),
        ("how-to-sign-apple.mp4", "apple"),
        ("asl_apple_2.mp4", "apple"),
    ],
)
def test_names_that_are_labels(path, label):
    assert labels(path) == [label]


@pytest.mark.parametrize(
    "path",
    [
        *("IMG_0042.MOV", "IMG_E0042.MOV", "VID_20240101_120000.mp4", "MVI_1234.MOV", "C0001.MP4"),
        *("GOPR0001.MP4", "GX010001.MP4", "DJI_0001.MP4", "P1000123.MOV", "00001.MTS", "s1.mp4"),
        *("PXL_20240101_120000123.mp4", "WIN_20240101_12_00_00_Pro.mp4", "DSC_0001.MOV"),
        *("WhatsApp Video 2024-01-01 at 12.00.00.mp4", "Movie on 1-2-24 at 3.45 PM.mov"),
        *("Screen Recording 2024-03-05 at 09.15.00.mov", "2024-03-05 09-15-00.mkv", "zoom_0.mp4"),
        *("5 March 2024.mp4", "lesson01.mp4", "talk 7.mp4", "Clip #3.mov", "take_4.mp4"),
        *("untitled.mp4", "My Movie.mp4", "video (1).mp4", "output.mp4", "videos/00618.mp4"),
        *("train/3.mp4", "DCIM/100APPLE/IMG_1.MOV", "2024-03-05/1.mp4", "signer2/1.mp4"),
        *("C37R_Ix8-qs.mp4", "AA9_BeOYusQ.mp4", "bbaf2n.mp4", "S01E02.mkv", "lektion_3.mp4"),
        "3f2504e0-4f89-11d3-9a0c-0305e82c3301.mp4",
        "a long talk about the history of the school.mp4",
    ],
)
def test_names_that_are_not(path):
    assert labels(path) == [None]


def test_neighbours_tell_the_sign_for_movie_from_a_counted_movie():
    words = [f"{word}_01.mp4" for word in ("cat", "dog", "milk", "book", "help")]
    assert labels("movie_01.mp4", "lesson01.mp4", *words)[:2] == ["movie", None]
    assert labels("movie_01.mp4", "movie_02.mp4") == [None, None]
    assert labels(*(f"harbour_{number}.mp4" for number in range(8))) == [None] * 8


def test_a_folder_of_other_words_is_a_topic_and_labels_nothing():
    assert labels("Animals/dog.mp4", "Animals/IMG_0007.mp4") == ["dog", None]
    assert labels("Food/egg/1.mp4", "Food/IMG_0007.mp4") == ["egg", None]
    assert labels("book/1.mp4", "book/2.mp4", "book/anna.mp4")[:2] == ["book", "book"]


def test_numbered_files_in_a_folder_of_numbers_are_those_numbers():
    assert labels("Numbers/1.mp4", "Numbers/02.mp4", "Numbers/10.mp4") == ["1", "2", "10"]


WORDS = ["cat", "dog", "milk", "book", "help", "eat", "walk", "want"]


def test_few_names_in_many_folders_are_the_signers():
    paths = [f"{word}/{name}.mp4" for word in WORDS for name in ("left", "right")]
    assert labels(*paths)[::2] == WORDS


def test_a_name_on_every_file_is_not_part_of_the_label():
    assert labels(*(f"HandSchool {word}.mp4" for word in WORDS)) == WORDS
    assert labels("good morning.mp4", "good night.mp4") == ["good morning", "good night"]


@pytest.mark.parametrize(
    ("title", "label"),
    [
        ("How to sign APPLE in ASL", "apple"),
        ('How to Say "Thank You" in Sign Language | Lessons', "thank you"),
        ("How do you sign ice cream in British Sign Language?", "ice cream"),
        ("How to sign 10 in ASL", "10"),
        ("How to sign Brother - ASL Vocabulary Series", "brother"),
        ("mommy - ASL sign for mommy", "mommy"),
        ("ASL Dictionary - Grow", "grow"),
        ("ASL Word of the Day: Pumpkin 🎃 #shorts", "pumpkin"),
        ("How to sign LEARN in ASL", "learn"),
        ("Cat | ASL Corner", "cat"),
        ("Sign for DIZZY from page 51", "dizzy"),
        ("Dolphin in Auslan", "dolphin"),
        ("Dolphin (BSL)", "dolphin"),
        ("ASL Lesson 3", None),
        ("ASL Unit 2 Vocabulary", None),
    ],
)
def test_titles(title, label):
    assert title_label(title) == label


def test_captions_and_burnt_in_lines():
    assert caption_label("12. STORE (shop)") == "store"
    assert caption_label("[music]") is None
    assert shown_label("Right (direction)") == "right direction"
    assert all(map(is_branding, ["PSL", "www.example.org", "© 2001", "Start ASL", "Lesson 4"]))
    assert not any(map(is_branding, ["sign", "come", "APPLE in ASL", "10", "copyright"]))


@given(st.text() | st.text("ASL sign for how to-_|:\"'()[]#12 ", max_size=60))
def test_any_text_gives_a_tidy_label_or_none(text):
    for label in (title_label(text), caption_label(text), shown_label(text) or None):
        assert label is None or (label and label == " ".join(label.split()))
    assert plain_label(plain_label(text)) == plain_label(text)
