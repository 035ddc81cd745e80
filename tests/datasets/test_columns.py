"""Tables of clips whose headings are not ours."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.datasets.clips import read_clips
from signloom.formats.synonyms import read_synonyms
from signloom.recognition.predictions import read_predictions
from signloom.recognition.vocabulary import read_vocabulary
from signloom.sources.video_files import MediaFinder
from tests.datasets.making import brief, records, video

SIGNS = [("BOOK", 2.0, 2.6), ("HOUSE", 1.0, 1.5)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Synthetic videos of 9 and of 2 seconds."""
    folder = tmp_path_factory.mktemp("videos")
    for name in ("talk", "abcdefghijk-1-rgb_front", "abcdefghijk-2-rgb_front"):
        video(folder / f"{name}.mp4", 225)
    for name in ("one", "two"):
        video(folder / f"{name}.mp4", 50)
    return folder


def read(folder, text, **columns):
    """Each record's text, times and signer; the records; and the notes."""
    (folder / "t.csv").write_text(text, encoding="utf-8")
    dataset = read_clips(folder / "t.csv", MediaFinder(), columns)
    assert dataset.problems == []
    tracks = [track for one in dataset.videos for track in one.tracks]
    pairs = [(t, record) for t in tracks for _, record in (*t.annotations, *t.sentences)]
    gist = [(r.text if t.sentences else r.label, *r.span, t.signer) for t, r in pairs]
    return sorted(gist), [record for _, record in pairs], " ".join(dataset.notes)


def spans(folder, text, **columns):
    return [gist[:3] for gist in read(folder, text, **columns)[0]]


def test_elans_export_keeps_its_times_and_every_column_is_accounted_for(folder, tmp_path, cli):
    (tmp_path / "export.txt").write_text(
        "Begin Time - msec\tEnd Time - msec\tDuration - msec\tGloss\tFilename\n"
        "1000\t1500\t500\tHOUSE\ttalk.mp4\n2000\t2600\t600\tBOOK\ttalk.mp4\n"
    )
    arguments = (tmp_path / "export.txt", "--videos", folder, "--corpus", tmp_path / "c")
    said = cli("import", "clips", *arguments).err
    assert brief(tmp_path / "c") == SIGNS
    assert "'Begin Time - msec' as start (ms), 'End Time - msec' as end (ms), 'Gloss' as" in said
    assert "Not used, but kept as metadata: 'Duration - msec'" in said
    assert records(tmp_path / "c")[0].meta["duration - msec"] == "500"


@pytest.mark.parametrize(
    "text",
    [
        "Datei;Glosse;Anfang;Schluss\ntalk;HOUSE;1;1,5\ntalk;BOOK;2;2,6",
        "Fin (ms),Début (ms),Glose,Fichier\n1500,1000,HOUSE,talk.mp4\n2600,2000,BOOK,talk.mp4",
        "文件,词,开始(毫秒),结束(毫秒)\ntalk.mp4,HOUSE,1000,1500\ntalk.mp4,BOOK,2000,2600",
        "file;label;startMs;endMs\ntalk;HOUSE;1.000;1.500\ntalk;BOOK;2.000;2.600",
        "file,label,start,end\n,,ms,ms\ntalk,HOUSE,1000,1500\ntalk,BOOK,2000,2600",
        "file,label,start,end\ntalk,HOUSE,1000 ms,1500ms\ntalk,BOOK,2 s,0:02.6",
        "file,label,start,duration\ntalk,HOUSE,1,0.5\ntalk,BOOK,2,0.6",
        "file,label,start_frame,end_frame\ntalk,HOUSE,25,37.5\ntalk,BOOK,50,65",
        "Anfang - msec|Endzeit - msec|Dauer - msec|Glosse|File|File Path\n"
        "1000|1500|500|HOUSE|talk.eaf|C:/x/talk.eaf\n2000|2600|600|BOOK|talk.eaf|C:/x/talk.eaf",
        "file,label,von,bis\ntalk,HOUSE,1,1.5\ntalk,BOOK,2,2.6",
        "talk.mp4,HOUSE,1,1.5\ntalk.mp4,BOOK,2,2.6",
        "Mein Korpus,Mai\nA,B,C,D\ntalk,HOUSE,1,1.5\ntalk,BOOK,2,2.6",
        "file,label,Von - hh:mm:ss.ms,Von - msec,Bis - hh:mm:ss.ms,Bis - msec,Dauer - ss.msec\n"
        "talk,HOUSE,00:00:01.000,1000,00:00:01.500,1500,0.5\n"
        "talk,BOOK,00:00:02.000,2000,00:00:02.600,2600,0.6",
    ],
)
def test_times_are_found_by_content_and_read_in_their_unit(folder, text):
    assert spans(folder, text) == SIGNS


@pytest.mark.parametrize(
    "headings",
    [
        "VIDEO_ID VIDEO_NAME SENTENCE_ID SENTENCE_NAME START_REALIGNED END_REALIGNED SENTENCE",
        "VIDEO_ID ARCHIVO FRASE_ID FRASE_NOMBRE INICIO FIN FRASE",
    ],
)
def test_the_column_whose_files_exist_names_the_videos(folder, headings):
    rows = [
        f"abcdefghijk\tabcdefghijk-{signer}-rgb_front\tabcdefghijk_{n}"
        f"\tabcdefghijk_{n}-{signer}-rgb_front\t{start}\t{end}\tThis is number {n}."
        for signer, n, start, end in ((1, 0, 1.5, 4.25), (1, 1, 5, 8.5), (2, 0, 2, 6))
    ]
    found = spans(folder, "\n".join([headings.replace(" ", "\t"), *rows]))
    assert [span[1:] for span in found] == [(1.5, 4.25), (2, 6), (5, 8.5)]
    videos = read_clips(folder / "t.csv", MediaFinder()).videos
    assert [one.video.path.stem[-11:] for one in videos] == ["1-rgb_front", "2-rgb_front"]


def test_participants_are_signers(folder):
    text = "Participant ID,Video file,Gloss,ASL-LEX Code\nP1,one.mp4,BOOK,X_1\nP2,two.mp4,BOOK,X_1"
    assert read(folder, text)[0] == [("BOOK", 0, 2, "P1"), ("BOOK", 0, 2, "P2")]


def test_whole_videos_with_signer_glosses_and_text(folder):
    gist, found, _ = read(
        folder,
        "name|video|start|end|speaker|orth|translation\n"
        "one|one/1/*.png|-1|-1|Signer01|HEUTE REGEN|heute regnet es\n"
        "two|two/1/*.png|-1|-1|Signer02|loc-NORD WIND|wind im norden\n",
    )
    assert gist == [("heute regnet es", 0, 2, "Signer01"), ("wind im norden", 0, 2, "Signer02")]
    assert [(r.meta["glosses"], r.flag) for r in found] == [
        (["HEUTE", "REGEN"], None),
        (["loc-NORD", "WIND"], None),
    ]


@pytest.mark.parametrize(
    ("text", "cause", "remedy", "expected"),
    [
        (
            "file,label,start,end\none.mp4,TREE,0,1800",
            "look like milliseconds.*--column start=start:ms --column end=end:ms",
            {"start": "start:ms", "end": "end:ms"},
            [("TREE", 0, 1.8, None)],
        ),
        (
            "file,label,start,end\none.mp4,TREE,10,45",
            "look like frame numbers",
            {"start": "start:frames", "end": "end:50fps"},
            [("TREE", 0.4, 0.9, None)],
        ),
        (
            "file,label,start,end\nabsent.mp4,TREE,1000,1800",
            "would last over 60 seconds. The times look like milliseconds",
            {"start": "start:s", "end": "end:s"},
            [("TREE", 1000, 1800, None)],
        ),
        (
            "file,label\none.mp4,TREE\none.mp4,OAK",
            "lines 2 and 3 both name 'one.mp4'.*--column start=",
            {"start": ""},
            [("OAK", 0, 2, None), ("TREE", 0, 2, None)],
        ),
        (
            "file,label,Anfang,Dauer\none,A,0.2,1\ntwo,B,0.3,1.1",
            "times under 'Anfang', 'Dauer'.*--column duration=Dauer",
            {"start": "anfang", "duration": "Dauer"},
            [("A", 0.2, 1.2, None), ("B", 0.3, 1.4, None)],
        ),
        (
            "file,label,Quién\none,A,ana\ntwo,B,luis",
            "'Quién' looks like signers.*--column signer=Quién",
            {"signer": "Quién"},
            [("A", 0, 2, "ana"), ("B", 0, 2, "luis")],
        ),
        (
            "Datei,Wort,Ort\none,haus,Bonn\ntwo,buch,Kiel",
            "which of 'Wort', 'Ort' says what is signed",
            {"label": "Wort", "signer": ""},
            [("buch", 0, 2, None), ("haus", 0, 2, None)],
        ),
        (
            "vorn,seite,label\none.mp4,two.mp4,A",
            "several columns of files",
            {"file": "seite"},
            [("A", 0, 2, None)],
        ),
    ],
)
def test_what_is_unclear_is_refused_with_a_remedy_that_works(folder, text, cause, remedy, expected):
    with pytest.raises(InputError, match=cause):
        read(folder, text)
    assert read(folder, text, **remedy)[0] == expected


def test_one_late_row_among_right_ones_is_flagged(folder):
    _, found, _ = read(folder, "file,label,start,end\none,A,0,1\none,B,1,2.1\ntwo,C,0,1800")
    assert [record.flag for record in found] == [None, None, "ends well after its video does"]


def test_columns_that_are_neither_times_nor_people_are_only_named(folder):
    text = (
        "file,label,score,checked,Datum,notes\none,A,0.9,1,1.5.2024,dark\ntwo,B,0.8,0,2.5.2024,ok"
    )
    gist, _, notes = read(folder, text)
    assert gist == [("A", 0, 2, None), ("B", 0, 2, None)]
    assert "'score', 'checked', 'Datum', 'notes'" in notes


def test_where_a_cut_clip_came_from_is_not_where_it_lies_in_its_file(folder):
    text = "file,label,Start im Original,Ende im Original\none,A,31.5,33.5\ntwo,B,70,72"
    assert spans(folder, text) == [("A", 0, 2), ("B", 0, 2)]
    with pytest.raises(InputError, match=r"cut from longer recordings.*--column start= --column"):
        read(folder, text.replace(" im Original", "").replace("Ende", "End"))


def test_a_mistyped_column_option_says_what_there_is(folder, tmp_path, cli):
    (tmp_path / "t.csv").write_text("file,label\none,A\n")
    for option, message in (("signer=Who", "it has 'file', 'label'"), ("who=file", "takes file")):
        arguments = (tmp_path / "t.csv", "--column", option, "--corpus", tmp_path / "c")
        assert message in cli("import", "clips", *arguments).err


HEADINGS = {
    "file": ["Datei", "fichier", "файл", "ファイル"],
    "label": ["Glosse", "seña", "жест", "語"],
    "signer": ["Teilnehmer", "signant", "участник", "手話者"],
    "start": ["Anfang", "Startzeit", "début", "начало"],
    "end": ["Ende", "fin", "конец", "終了"],
}


@st.composite
def tables(draw):
    """Rows in our headings, and other headings for them in another order."""
    people = draw(st.sampled_from([("ana", "bo"), ("P1", "P2"), ("7", "12"), ("AB", "CD")]))
    words = draw(st.sampled_from([("HOUSE", "BOOK", "STOP"), ("haus", "stop", "sign")]))
    files = draw(st.lists(st.sampled_from(["one.mp4", "two.mp4", "talk"]), min_size=2, max_size=6))
    rows, ends = [], {}
    for number, file in enumerate(files):
        start = ends.get(file, 0) + draw(st.integers(0, 12))
        ends[file] = start + draw(st.integers(5, 20))
        cells = (file, draw(st.sampled_from(words)), people[number % 2], start, ends[file])
        rows.append(dict(zip(HEADINGS, [*cells[:3], *(t / 100 for t in cells[3:])], strict=True)))
    other = st.text("xqzäж", min_size=1, max_size=4)
    renamed = {
        role: draw(st.sampled_from([role, *names]) | other.map(lambda s, n=n: f"{s}{n}"))
        for n, (role, names) in enumerate(HEADINGS.items())
    }
    return rows, {role: renamed[role] for role in draw(st.permutations(list(HEADINGS)))}


@settings(max_examples=150)
@given(tables())
def test_other_headings_never_silently_change_times_people_or_the_count(folder, table):
    rows, headings = table
    lines = [headings.values(), *([row[role] for role in headings] for row in rows)]
    text = "\n".join(",".join(map(str, line)) for line in lines)
    expected = sorted((row["label"], row["start"], row["end"], row["signer"]) for row in rows)
    try:
        found = read(folder, text)[0]
    except InputError as error:
        assert "--column" in error.cause
        found = read(folder, text, **headings)[0]
    assert found == expected


def test_other_readers_of_tables_name_their_unused_columns(tmp_path, caplog):
    (tmp_path / "a.csv").write_text("file,label,Synonyms,Topic\na,father,dad,family\n")
    assert read_vocabulary(tmp_path / "a.csv", []) == ["father"]
    assert read_synonyms(tmp_path / "a.csv") == [["father", "dad"]]
    assert read_predictions(tmp_path / "a.csv", [], ["father"]) == ({}, 1)
    assert [message.partition("not used: ")[2] for message in caplog.messages] == [
        "'file', 'Synonyms', 'Topic'.",
        "'file', 'Topic'.",
        "'Synonyms', 'Topic'.",
    ]
