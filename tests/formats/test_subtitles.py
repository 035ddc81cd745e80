import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.core.records import Cue
from signloom.formats import subtitles
from signloom.formats.subtitles import format_vtt, parse_cues, read_cues, write_vtt
from signloom.formats.timed_text import tidy_lines

SRT = (
    "1\n00:00:01,000 --> 00:00:02,500\nCafé crème – £5,\n<i>s’il vous plaît.</i>\n\n"
    "2\n00:00:03,000 --> 00:00:04,000\n42\n"
)
CUES = [Cue(1, 2.5, "Café crème – £5,\ns’il vous plaît."), Cue(3, 4, "42")]


def parse(text):
    return parse_cues(text.encode(), "a")


def ttml(body, settings="", head=""):
    names = 'xmlns="http://www.w3.org/ns/ttml" xmlns:ttp="http://www.w3.org/ns/ttml#parameter"'
    return parse(f"<tt {names} {settings}>{head}<body>{body}</body></tt>")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    assert parse_cues(SRT.replace("\n", newline).encode(encoding), "a.srt") == CUES


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Привет, как у тебя дела?"),
        ("shift_jis", "こんにちは、今日はいい天気ですね。"),
        ("cp1250", "Zażółć gęślą jaźń, proszę."),
    ],
)
def test_older_encodings_of_other_scripts(encoding, text):
    assert (
        parse_cues(f"1\n00:00:01,000 --> 00:00:02,000\n{text}\n".encode(encoding), "a")[0].text
        == text
    )


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n\n", "\n \n\n\n"),
        lambda text: text.replace("\n", " \n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("500\n", "500\n\n"),
        lambda text: text.replace(",000", ".0").replace(",500", ",5").replace("00:00:", "0:0:"),
        lambda text: text.replace("<i>", '{\\an8}<font color="#fff">').replace("</i>", "</FONT>"),
        lambda text: text.replace("500\n", "500  X1:10 X2:20\n").rstrip(),
        lambda text: text.replace("1\n0", "0").replace("2\n0", "0"),
        lambda text: (
            "WEBVTT\nKind: captions\n\nNOTE a\n\n" + text.replace("\n\n", "\n\nNOTE b\nc\n\n")
        ),
    ],
)
def test_files_as_people_type_them(change):
    assert parse(change(SRT)) == CUES


def test_nothing_is_sorted_or_dropped():
    text = (
        "WEBVTT\n\n00:05.000 --> 00:04.000\n[NOT SIGNED]\n\n00:01.000 --> 00:02.000\n\n"
        "id\n00:01.000 --> 00:02.000\na < b\n"
    )
    assert parse(text) == [Cue(5, 4, "[NOT SIGNED]"), Cue(1, 2, ""), Cue(1, 2, "a < b")]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("00:00:03,000", "00:00:0x,000", 7),
        ("00:00:03,000 --> 00:00:04,000\n", "", 2),
        ("03,000 -->", "03,000 - ", 2),
        ("00:00:03", "-0:00:03", 7),
    ],
)
def test_a_cue_that_would_be_lost_is_an_error_with_its_line(old, new, line):
    with pytest.raises(InputError) as caught:
        parse(SRT.replace(old, new))
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (b"850STL25.0100009" + bytes(1100), "EBU STL"),
        (b"PG" + bytes(8) + b"\x16\x00\x13", "bitmap"),
        (b"# VobSub index file, v7", "bitmap"),
        (b"Scenarist_SCC V1.0\n", "SCC"),
        (b"<!DOCTYPE html><html>", "web page"),
        (b"<transcript/>", "not subtitles"),
        (b" \n", "is empty"),
    ],
)
def test_other_formats_are_refused_by_name(content, name):
    with pytest.raises(InputError, match=name):
        parse_cues(content, "a")


def test_the_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(subtitles, "SUBTITLE_LIMIT", 10)
    (tmp_path / "a.srt").write_text(SRT, encoding="utf-8")
    with pytest.raises(InputError, match="limit"):
        read_cues(tmp_path / "a.srt")


def test_a_broadcast_clock_starts_at_ten():
    assert parse(SRT.replace("00:00:0", "10:00:0")) == CUES
    long = [Cue(time, time + 1, "a") for time in (0, 100, 200, 36_010)]
    assert parse(format_vtt(long)) == long


def test_substation():
    events = (
        "Comment: 0,0:00:00.00,0:00:01.00,A,,0,0,0,,no\n"
        "Dialogue: 0,0:00:01.50,0:00:02.00,A,Ann,0,0,0,,{\\i1}Yes,\\Nand\\hno\n"
    )
    assert parse(f"[Script Info]\n\n[Events]\n{events}") == [Cue(1.5, 2, "Yes,\nand no")]
    with pytest.raises(InputError, match="line 3"):
        parse(f"[Events]\n{events.replace('01.50', '1x')}")


def test_substation_fields_follow_their_format_line():
    text = "[Events]\nFormat: End, Start, Text\ndialogue: 0:00:02.00,0:00:01.50,a, b, c\n"
    assert parse(text) == [Cue(1.5, 2, "a, b, c")]


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("cafe\u0301", "café"),
        ("<new tag>a</new> < b<00:01.500", "a < b"),
        ("<ruby>手<rt.small>て</rt>話<rt>わ</ruby>", "手話"),
    ],
)
def test_webvtt_text_is_plain_and_composed(words, text):
    assert parse(f"WEBVTT\n\n00:01.000 --> 00:02.000\n{words}\n") == [Cue(1, 2, text)]


def test_ttml_times():
    assert ttml('<div begin="10s"><p begin="1s" dur="500ms">a<br/> b</p></div>') == [
        Cue(11, 11.5, "a\nb")
    ]
    assert ttml('<p begin="00:00:01:05" end="50f">a</p>', 'ttp:frameRate="25"') == [
        Cue(1.2, 2, "a")
    ]
    assert ttml('<p begin="5000t" end="9000t">a</p>', 'ttp:tickRate="1000"') == [Cue(5, 9, "a")]
    in_turn = ttml('<div timeContainer="seq"><p dur="1s">a</p><p dur="2s">b</p></div>')
    assert in_turn == [Cue(0, 1, "a"), Cue(1, 3, "b")]
    head = "<head><documentStartOfProgramme>02:00:00:00</documentStartOfProgramme></head>"
    assert ttml('<p begin="02:00:03" end="02:00:04">a</p>', head=head) == [Cue(3, 4, "a")]
    for body, cause in (
        ("<p>a</p>", "no end"),
        ('<p end="x">a</p>', "the time"),
        ("<div><image/></div>", "bitmap"),
    ):
        with pytest.raises(InputError, match=cause):
            ttml(body)


@given(
    st.lists(
        st.tuples(
            st.integers(0, 10**7),
            st.integers(0, 10**7),
            st.lists(
                st.sampled_from(
                    [
                        "-->",
                        "\n",
                        "\n\n",
                        "\r",
                        "<b>",
                        "&lt;",
                        "NOTE ",
                        "1",
                        "{\\an8}",
                        "00:01.000",
                        " ",
                    ]
                )
                | st.text(st.characters(exclude_categories=["Cs", "Cc"]), max_size=4)
            ).map("".join),
        )
    )
)
def test_written_text_stays_text(rows):
    cues = [Cue(start / 1000, end / 1000, text) for start, end, text in rows]
    tidy = [Cue(c.start, c.end, tidy_lines(c.text.replace("\r", "\n"))) for c in cues]
    assert parse(format_vtt(cues)) == tidy


def test_another_library_reads_what_is_written(tmp_path):
    write_vtt(tmp_path / "a.vtt", [Cue(-1, 3661.0004, "one\ntwo")])
    (event,) = pysubs2.load(str(tmp_path / "a.vtt"))
    assert (event.start, event.end, event.plaintext) == (0, 3_661_000, "one\ntwo")


@given(
    st.sampled_from(
        [
            SRT,
            f"WEBVTT\n\n{SRT}",
            "[Events]\nDialogue: 0,0:00:01.50,0:00:02.00,A,,0,0,0,,a",
            '<tt frameRate="25"><body><p begin="1s" end="0:0:2:1">a</p></body></tt>',
        ]
    ),
    st.lists(st.tuples(st.integers(0, 120), st.integers(0, 4), st.binary(max_size=3)), max_size=4),
)
def test_spoilt_files_give_cues_or_a_clear_error(text, changes):
    content = bytearray(text.encode())
    for place, length, junk in changes:
        content[place : place + length] = junk
    try:
        cues = parse_cues(bytes(content), "a")
    except InputError as error:
        assert error.cause
    else:
        assert all(cue.start >= 0 and "\r" not in cue.text for cue in cues)


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ("0:0:3.40 --> 0:1:12.7", (3.04, 72.007)),
        ("00:00:03.40 --> 00:00:04.125", (3.04, 4.125)),
        ("00:00:03.40 --> 00:00:04.70", (3.4, 4.7)),
        ("00:00:03.4 --> 00:00:04.25", (3.4, 4.25)),
        ("0:0:3.05 --> 0:0:4.5", (3.05, 4.5)),
    ],
)
def test_unpadded_times_count_milliseconds_and_others_are_decimals(tmp_path, times, expected):
    (tmp_path / "a.vtt").write_text(f"WEBVTT\n\n{times}\nHello.\n")
    assert read_cues(tmp_path / "a.vtt")[0].span == expected
