import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.records import Cue
from signloom.formats.subtitles import read_cues
from signloom.text.cues import collapse_rolling
from signloom.text.language import is_english, language_code
from signloom.text.sentences import to_sentences


def cues(*texts):
    return [Cue(2 * n, 2 * n + 2, text) for n, text in enumerate(texts)]


def split(text, language=None):
    """`|` parts cues going in and sentences coming out."""
    return "|".join(cue.text for cue in to_sentences(cues(*text.split("|")), language))


def test_sentences_share_a_cues_time_by_characters():
    found = to_sentences([Cue(0, 3, "Stop. It is late"), Cue(3.5, 5, "in the\nday.")])
    assert found == [Cue(0, 1, "Stop."), Cue(1, 5, "It is late in the day.")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ask Dr.|Jones. He has 3.5 kg.", "Ask Dr. Jones.|He has 3.5 kg."),
        (
            "J. K. Smith of the U.S. Navy came at 5 p.m. Then he left.",
            "J. K. Smith of the U.S. Navy came at 5 p.m.|Then he left.",
        ),
        ("I said no. It is No. 5. So do I. Go.", "I said no.|It is No. 5.|So do I.|Go."),
        ('"Why?" she asked. "Go!" He went.', '"Why?" she asked.|"Go!"|He went.'),
        (
            "I think...|..that it is.|Well...|Never mind.",
            "I think... ..that it is.|Well...|Never mind.",
        ),
        ("it is late. we go home.", "it is late.|we go home."),
        ("- Are you\nthere\n- Yes. - Good.", "Are you there|Yes.|Good."),
        (
            "JOHN: It is 10:30.|>> Anna: Is it?|Anna: Remember: you go.",
            "It is 10:30.|Is it?|Remember: you go.",
        ),
        (
            "[door slams] Who is\n[coughs] it?|(SIGHS)|(whispers) It is BSL (a language).",
            "Who is it?|It is BSL (a language).",
        ),
        (
            "♪ La la la,\nla la ♪|Thank you.|# And I sing|# the song #|♪♪|We are #1.",
            "Thank you.|We are #1.",
        ),
        (
            "APPLAUSE|Thank you.\nTHEY LAUGH|She works at|NASA|with the others.",
            "Thank you.|She works at NASA with the others.",
        ),
        ("THIS IS ALL|IN CAPITALS.|SO IS THIS.", "THIS IS ALL IN CAPITALS.|SO IS THIS."),
        ("That is all.|Subtitles by Red Bee Media|E-mail subtitling@example.org", "That is all."),
        ("HERE IT IS: A CAT.|>> JO SMITH: YES.|AL: NO.", "HERE IT IS: A CAT.|YES.|NO."),
        ("It is\n-5 degrees.", "It is -5 degrees."),
        (
            "Good morning|This is the news|and the weather",
            "Good morning|This is the news and the weather",
        ),
        ("今日は晴れです。明日は|雨でしょう。", "今日は晴れです。|明日は雨でしょう。"),
        ("كيف حالك؟ أنا|بخير.", "كيف حالك؟|أنا بخير."),
        ("यह घर है। वह|पेड़ है।", "यह घर है।|वह पेड़ है।"),
        ("Am 3. Oktober kam z.B. Dr. Müller. Schön!", "Am 3. Oktober kam z.B. Dr. Müller.|Schön!"),
        ("¿Qué pasa? ¡Nada, Sra. Ruiz!", "¿Qué pasa?|¡Nada, Sra. Ruiz!"),
    ],
)
def test_cues_become_sentences(text, expected):
    assert split(text) == expected


LESSONS = [
    "Buenas tardes|Hoy hacemos pan|Primero la harina|Luego el agua|¿Quién amasa?",
    "Wer kommt?|Wir warten|Es regnet|Gut!|Das war alles",
    "大家好|今天做面包|先放面粉|再加水|谁来揉？",
    "Hello|We bake today|First the flour|Then the water|Now knead|That is all.",
]
PROSE = "We met in|London. It was|late, and we went|home.|Did you see|Anna?|I did.|She left."
PROSE_SENTENCES = (
    "We met in London.|It was late, and we went home.|Did you see Anna?|I did.|She left."
)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_few_marks_do_not_make_text_punctuated(lesson):
    assert split(lesson) == lesson


def test_each_part_of_a_file_is_judged_by_itself():
    assert (
        split(f"{PROSE}|{LESSONS[0]}|{PROSE}")
        == f"{PROSE_SENTENCES}|{LESSONS[0]}|{PROSE_SENTENCES}"
    )
    running = "|".join(f"and so we go on {n}" for n in range(60))
    found = split(f"{'|'.join([PROSE] * 9)}|{running}").split("|")
    assert "|".join(found[:45]) == "|".join([PROSE_SENTENCES] * 9)
    assert max(map(len, found)) <= 140


@pytest.mark.parametrize(
    "name",
    [
        "Ida Berg (she/her)",
        "Berg, Ida",
        "Dolmetscherin - Ida van der Berg",
        "ida.b",
        "李明",
        "سارة",
    ],
)
def test_a_prefix_that_recurs_is_a_speaker(name):
    said = f"{name}: I think that|{name}: we begin.|Tom's iPad 2: Note: not yet.|{name}: Why not?"
    assert split(said) == "I think that we begin.|Note: not yet.|Why not?"


def test_names_among_many_cues_go_and_speech_before_a_colon_stays():
    filler = "|".join(f"It is {n}." for n in range(30))
    said = "Ana de la Cruz (off): Go.|He said: no.|Ana de la Cruz: Now.|He said: yes."
    assert split(f"{said}|{filler}") == f"Go.|He said: no.|Now.|He said: yes.|{filler}"
    assert split("王芳：你好。|王芳：请坐。") == "你好。|请坐。"
    assert split("Cat: an animal.|Oak: a tree.") == "Cat: an animal.|Oak: a tree."


def test_a_long_pause_ends_a_sentence():
    found = to_sentences([Cue(0, 1, "It was. A title"), Cue(30, 31, "and then more.")])
    assert [cue.text for cue in found] == ["It was.", "A title", "and then more."]


@pytest.mark.parametrize(
    "given_cues",
    [
        cues(*(f"and so we go on {n}" for n in range(200))),
        [Cue(0, 400, "and so we go " * 300)],
        [Cue(0, 400, "手話" * 500)],
    ],
)
def test_text_without_punctuation_is_cut_and_kept(given_cues):
    found = to_sentences(given_cues)
    assert max(len(cue.text) for cue in found) <= 140
    assert "".join(c.text for c in found).replace(" ", "") == "".join(
        c.text for c in given_cues
    ).replace(" ", "")


def test_rolling_captions_say_each_word_once():
    rolling = cues("so today", "so today", "so today\nwe learn", "we learn", "we learn\nto sign")
    assert collapse_rolling(rolling) == [
        Cue(0, 4, "so today"),
        Cue(4, 8, "we learn"),
        Cue(8, 10, "to sign"),
    ]
    assert split("We|We learn|We learn to|We learn to sign.") == "We learn to sign."
    assert split("No.|No.|No.|I said no.") == "No.|No.|No.|I said no."


WORDS = st.lists(
    st.sampled_from(["one", "Two", "é.", "Dr.", "why?", "so...", "3.", "手。", "\n"]), max_size=8
)


@given(st.lists(WORDS, max_size=8))
def test_plain_words_all_come_out_once_and_in_order(texts):
    given_cues = cues(*(f"w{n} " + " ".join(words) for n, words in enumerate(texts)))
    found = to_sentences(given_cues)
    assert "".join("".join(c.text for c in found).split()) == "".join(
        "".join(c.text for c in given_cues).split()
    )
    times = [time for cue in found for time in cue.span]
    assert times == sorted(times)


@given(
    st.lists(
        st.tuples(st.floats(0, 99), st.floats(0, 99), st.text("aB .?…[]()♪#->:\n*", max_size=15)),
        max_size=6,
    )
)
def test_any_cues_give_well_formed_sentences(rows):
    for cue in to_sentences([Cue(*row) for row in rows], "en"):
        assert cue.start <= cue.end
        assert cue.text == " ".join(cue.text.split()) != ""


def test_languages():
    assert [language_code(name) for name in ("en-GB", "ENG", "Deutsch", "und", "yue", "part2")] == [
        "en",
        "en",
        "de",
        None,
        "yue",
        None,
    ]
    assert is_english(["This is what we do."])
    assert not is_english(["This is what we do."], "de")
    for other in (
        "Was will er in die Stadt?",
        "We zijn in de stad of op het land.",
        "To je to, my to máme.",
    ):
        assert not is_english([other])


def test_real_subtitles(data):
    folder = data / "formats" / "subtitles" / "webvtt-py"
    rolled = to_sentences(read_cues(folder / "youtube_dl.vtt"))
    assert " ".join(cue.text for cue in rolled) == "yeah what this will happen is I'm telling"
    spanish = to_sentences(read_cues(folder / "netflix_chicas_del_cable.vtt"))
    assert spanish[0].text.startswith("En 1928, las mujeres")
    assert spanish[0].span == (7.96, 16.44)
    assert not any("[" in cue.text or cue.text.startswith("-") for cue in spanish)
    for path in [
        *(data / "how2sign" / "episodes").glob("*.vtt"),
        *(data / "dgs" / "episodes").glob("*.vtt"),
    ]:
        texts = [cue.text for cue in read_cues(path)]
        kept = " ".join(cue.text for cue in to_sentences(read_cues(path)))
        assert is_english(texts)
        assert kept.split() == " ".join(texts).split()
