import re
from functools import partial

import pytest

from signloom.core.notes import notes_to
from signloom.formats.text import decode_text, read_lines
from signloom.workers.pool import Workers

SENTENCES = {
    "cp1252": "Le garçon a déjà mangé à côté de la fenêtre, près du théâtre où il était né.",
    "mac-roman": "Le garçon a déjà mangé à côté de la fenêtre, près du théâtre où il était né.",
    "cp850": "Die Mädchen müssen früh zur Schule, größere Schüler hören später schöne Töne.",
    "cp1250": "Dziękuję, że przyszłaś; właśnie myślałem o twoich słowach i książkach.",
    "iso8859-2": "Dziękuję, że przyszłaś; właśnie myślałem o twoich słowach i książkach.",
    "cp1251": "Сегодня мы учим новые жесты и повторяем старые.",
    "koi8-r": "Сегодня мы учим новые жесты и повторяем старые.",
    "cp1253": "Σήμερα μαθαίνουμε νέα νοήματα και επαναλαμβάνουμε τα παλιά.",
    "cp1254": "Bugün öğrencilerimiz yeni işaretleri çalışıyor, yarın sınava gireceğiz.",
    "cp1255": "היום אנחנו לומדים סימנים חדשים וחוזרים על הישנים.",
    "cp1256": "اليوم نتعلم إشارات جديدة ونراجع الإشارات القديمة.",
    "cp1257": "Šiandien mokomės naujų gestų, o rytoj kartosime žodžius iš ankstesnių pamokų.",
    "cp874": "วันนี้เราเรียนภาษามือใหม่และทบทวนของเก่า",
    "cp932": "今日は新しい手話を学んで、前の手話を復習します。",
    "gb18030": "今天我们学习新的手语，然后复习以前学过的内容。",
    "cp949": "오늘은 새로운 수어를 배우고 지난 수어를 복습합니다.",
}
WORDS = {
    "cp1252": ["café", "naïve", "£5", "Grüße", "niño", "déjà vu à côté", "crème brûlée", "it’s"],
    "cp1250": ["dziękuję", "děkuji", "hvala, kući"],
    "cp1251": ["дом", "привет"],
    "cp1254": ["Uzunluğu"],
    "cp1255": ["שלום", "מאוד"],
    "cp932": ["手話"],
    "mac-roman": ["café crème"],
}
PLAIN = "".join(f"clip{number}.mp4,house\n" for number in range(2000))


def cue(text):
    return f"1\n00:00:01,000 --> 00:00:02,000\n{text}\n"


@pytest.mark.parametrize("encoding", SENTENCES)
def test_a_few_sentences_tell_their_code_page(encoding):
    text = cue(SENTENCES[encoding]) * 3
    assert decode_text(text.encode(encoding), "a") == text


@pytest.mark.parametrize(("encoding", "word"), [(e, w) for e in WORDS for w in WORDS[e]])
@pytest.mark.parametrize("frame", [cue, "file,label\na.mp4,{}\n".format], ids=["cue", "row"])
def test_an_encoding_that_may_be_a_guess_is_named(encoding, word, frame):
    data, notes = frame(word).encode(encoding), []
    with notes_to(notes.append):
        text = decode_text(data, "a.csv")
        decode_text(data, "a.csv")
    (said,) = notes
    assert text == data.decode(re.match(r"a\.csv was read as (\S+)\. ", said)[1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("before", ["", PLAIN * 10], ids=["at the start", "after much ascii"])
def test_utf8_is_always_read_rightly_and_without_a_word(encoding, before, caplog):
    for words in SENTENCES.values():
        assert decode_text((before + words).encode(encoding), "a") == before + words
    assert caplog.text == ""


def test_the_note_comes_back_from_a_worker(tmp_path):
    (tmp_path / "a.txt").write_text("café", "utf-16")
    notes = []
    with notes_to(notes.append), Workers(1) as workers:
        assert workers.call(partial(read_lines, tmp_path / "a.txt"), 600) == ["café"]
    assert "a.txt was read as utf-16" in notes[0]


def test_the_note_reaches_the_terminal(tmp_path, cli):
    (tmp_path / "a.srt").write_bytes((cue(SENTENCES["cp1251"]) * 3).encode("cp1251"))
    outcome = cli("sentences", tmp_path / "a.srt", "--out", tmp_path / "b.vtt")
    assert outcome.err.count("a.srt was read as cp1251") == 1


@pytest.mark.parametrize("words", ["We met at the café.", "It’s £5 – no more.", "Schöne Grüße"])
def test_one_western_sentence_is_enough(words):
    assert decode_text(cue(words).encode("cp1252"), "a") == cue(words)


@pytest.mark.parametrize("declared", ["windows-1250", "ISO-8859-2"])
def test_a_declared_code_page_needs_no_proof(declared):
    text = f'<?xml version="1.0" encoding="{declared}"?>\n<a>{PLAIN}čaj</a>'
    assert decode_text(text.encode(declared), "a") == text


def test_lines_lose_their_padding(tmp_path):
    (tmp_path / "a.txt").write_bytes(b" one \r\n\rtwo\0\0\n")
    assert read_lines(tmp_path / "a.txt") == ["one", "", "two"]
