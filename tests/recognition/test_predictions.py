import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.api.recognition import score_recognition
from signloom.core.errors import InputError
from signloom.core.records import Video
from signloom.core.time import Span
from signloom.data.samples import Sample
from signloom.data.track_reader import TrackReader
from signloom.recognition.predictions import read_predictions
from tests.recognition.corpora import Clip, make_corpus

LABELS = ("thank you", "book", "cat")
EXAMPLES = [
    Sample("book", Span(0, 2), TrackReader(Video(name="00618", id=1)), id=1),
    Sample("cat", Span(0, 2), TrackReader(Video(name="talk", id=2)), id=2),
    Sample("cat", Span(61.5, 63), TrackReader(Video(name="talk", id=2)), id=3),
]


def read(tmp_path, text):
    (tmp_path / "p.csv").write_text(text, encoding="utf-8")
    return read_predictions(tmp_path / "p.csv", EXAMPLES, LABELS)[0]


@pytest.mark.parametrize(
    "text",
    [
        "file,top1,top2\nvideos/00618.mp4,book,thank you\n",
        "Run 7\n\nVideo;Label;Top 2;Top 1\n618;cat;Thank_You;BOOK\n;;;\n",
        "file,label,prediction\nC:\\clips\\00618.MP4,cat,book|thank you\n",
        "file,label,score\n00618,thank you,0.1\n00618,book,0.8\n",
        "file;label;score\n00618;thank you;0,1\n00618;book;0,8\n",
        "video,rank,label\n00618,2,thank you\n00618,1,book\n",
        "file,label\n00618,book\n00618,thank you\n",
        "file,label,label2\n00618,book,thank you\n",
        "file,thank you,book\n00618,-3.5,-0.2\n",
    ],
)
def test_every_layout_gives_the_same_answers(tmp_path, text):
    assert read(tmp_path, text) == {1: ["book", "thank you"]}


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("file,cat,book,thank you\n00618,NaN,-0.2,-3\n", ["book", "thank you"]),
        ("file,label,score\n00618,cat,\n00618,Book.,-0.2\n", ["book", "cat"]),
    ],
)
def test_a_missing_score_does_not_beat_negative_ones(tmp_path, text, answers):
    assert read(tmp_path, text) == {1: answers}


def test_an_empty_best_answer_promotes_no_other(tmp_path):
    assert read(tmp_path, "file,top1,top2,top3\n00618,,book,\n") == {1: ["", "book"]}


def test_files_of_one_name_are_told_apart_by_their_folder(tmp_path):
    videos = [Video(name=f"1-{n}", path=tmp_path / LABELS[n] / "1.mp4", id=n) for n in range(3)]
    examples = [Sample("cat", Span(0, 2), TrackReader(video), id=video.id) for video in videos]
    (tmp_path / "p.csv").write_text("file,label\nx\\cat\\1.mp4,book\nBook/1,cat\n1-0,cat\n")
    answers = {2: ["book"], 1: ["cat"], 0: ["cat"]}
    assert read_predictions(tmp_path / "p.csv", examples, LABELS) == (answers, 0)


def test_clips_of_one_video_are_told_apart_by_their_start(tmp_path):
    assert read(tmp_path, "file,start,label\ntalk,1:01.5,cat\ntalk,30,book\n") == {3: ["cat"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("file,label\ntalk,cat\n", "line 2: talk has 2 clips"),
        ("file,top2\n00618,cat\n", "no column for the best"),
        ("file,notes\n00618,cat\n", "no column of answers"),
        ("file,top1,top2\n00618,cat,book\n618,book,cat\n", "other answers"),
    ],
)
def test_an_ambiguous_table_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


CELLS = st.sampled_from(["00618", "talk", "cat", "", "1", "nan", "-", "²", "a|b", '"', "1e999"])
COLUMNS = st.sampled_from(["label", "top1", "top2", "score", "rank", "start", "end", "cat", "book"])


@given(st.lists(COLUMNS, max_size=4), st.lists(st.lists(CELLS, max_size=5), max_size=4))
def test_any_table_is_read_or_refused(tmp_path, header, rows):
    try:
        answers = read(tmp_path, "\n".join(map(",".join, [["file", *header], *rows])))
    except InputError:
        return
    assert set(answers) <= {1, 2, 3}


def test_anyones_predictions_are_scored_with_coverage(tmp_path):
    rows = [("t", "cat", "train"), ("v", "cat", "val"), ("a", "cat", "test"), ("b", "cat", "test")]
    rows += [("c", "book", "test"), ("d", "book", "test")]
    corpus = make_corpus(tmp_path / "c", [Clip(n, label, "one", part) for n, label, part in rows])
    (table := tmp_path / "p.csv").write_text("file,top1,top2\na,cat,book\nb,book,cat\nc,book,\n")
    scores = score_recognition(table, corpus)
    expected = {"top1": 200 / 3, "top5": 100, "class_top1": 75, "clips": 3, "coverage": 75}
    assert {name: scores[name] for name in expected} == pytest.approx(expected)
    assert scores["signer_independent"] is False
    assert scores["worst_confusions"] == [
        {"label": "cat", "answer": "book", "clips": 1, "share": 50}
    ]
    table.write_text("file,prediction\na,17\n")
    with pytest.raises(InputError, match="no answer that is a label"):
        score_recognition(table, corpus)
