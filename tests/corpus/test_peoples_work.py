"""People's work through changes to what it was attached to. All texts and signs are synthetic."""

import random
import re
from dataclasses import dataclass, field

import pytest

from signloom.core.records import Annotation, Cue, Layer, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.decisions.log import add_by_person, decide, undo
from signloom.corpus.decisions.unplaced import report_unplaced_work
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations, replace_annotations
from signloom.corpus.tables.layers import ensure_layer, revisions
from signloom.corpus.tables.sentences import get_sentence, list_sentences, replace_sentences
from signloom.corpus.tables.stages import list_problems
from signloom.corpus.tables.videos import add_video
from signloom.text.sentences import to_sentences

WORDS = [
    "the",
    "and",
    "we",
    "they",
    "don't",
    "it's",
    "can't",
    "have",
    "been",
    "going",
    "there",
    "garden",
    "water",
    "house",
    "after",
    "morning",
    "people",
    "think",
    "never",
    "always",
    "little",
    "about",
    "would",
    "could",
    "children",
    "winter",
    "found",
]
SENTENCES, BOUNDARIES, SPOTTINGS, CLIPS = 1, 2, 3, 4


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path, create=True) as store, store.transaction():
        add_video(store, Video(name="talk"))
        for kind in ("sentence", "boundary", "spotting", "clip"):
            ensure_layer(store, Layer(kind=kind, name=kind))
        yield store


def read(store, cues, video=1):
    sentences = (
        Sentence(text=cue.text, timings={"subtitle": cue.span}, cue_index=index)
        for index, cue in enumerate(to_sentences([Cue(*cue) for cue in cues], "en"))
    )
    return replace_sentences(store, video, SENTENCES, sentences)


def timed(store):
    return [(s.text, s.timing("human")) for s in list_sentences(store)]


def reported(store):
    report_unplaced_work(store)
    return [problem.cause for problem in list_problems(store)]


def split(store, row, first, second, time, end):
    whole = get_sentence(store, row)
    decide(store, "a", "sentence", row, text=first, span=(time - 1, time))
    place = {"video_id": whole.video_id, "layer_id": SENTENCES, "cue_index": whole.cue_index}
    add_by_person(store, "a", Sentence(text=second, timings={"human": Span(time, end)}, **place))


def join(store, one, other, span):
    text = f"{get_sentence(store, one).text} {get_sentence(store, other).text}"
    return [
        decide(store, "a", "sentence", one, text=text, span=span),
        decide(store, "a", "sentence", other, deleted=True),
    ]


@dataclass
class Line:
    """One sentence of a subtitle file, and what a person has done to it."""

    start: float
    words: list[str]
    length: float = 1.8
    deleted: bool = False
    ending: str = "."
    full_stop_after: int = 0
    work: str = ""
    spans: list[Span] = field(default_factory=list)
    cut: int = 0


def random_words(rng, lines):
    repeated = lines and rng.random() < 0.3
    return list(rng.choice(lines).words) if repeated else rng.choices(WORDS, k=rng.randint(1, 9))


def cues_of(rng, lines):
    """Each sentence is wrapped anew into one cue or two."""
    goes_on = False
    for line in (line for line in lines if not line.deleted):
        words = list(line.words)
        words[0] = words[0] if goes_on else words[0].capitalize()
        if at := line.full_stop_after:
            words[at - 1 : at + 1] = words[at - 1] + ".", words[at].capitalize()
        words[-1] += line.ending
        goes_on = not line.ending
        wrap = rng.randrange(len(words))
        middle = line.start + line.length * wrap / len(words)
        if wrap:
            yield line.start, middle, " ".join(words[:wrap])
        yield middle, line.start + line.length, " ".join(words[wrap:])


def work_on(store, rng, lines, rows):
    for n, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if line.work or rng.random() < 0.4:
            continue
        time = round(line.start + rng.uniform(1.5, 3), 2)
        line.work, line.spans = "timed", [Span(time - 1, time)]
        kind = rng.choice(["timed", "retyped", "discarded", "split", "joined"])
        if kind == "split" and len(line.words) > 1:
            line.work, line.cut = kind, rng.randrange(1, len(line.words))
            line.spans.append(Span(time, time + 0.5))
            words = get_sentence(store, row).text.split()
            split(
                store, row, " ".join(words[: line.cut]), " ".join(words[line.cut :]), *line.spans[1]
            )
        elif kind == "joined" and n + 1 < len(lines):
            line.work, lines[n + 1].work = kind, "absorbed"
            join(store, row, rows[n + 1], line.spans[0])
        elif kind == "retyped":
            line.work = kind
            decide(store, "a", "sentence", row, text="Typed here.", span=line.spans[0])
        elif kind == "discarded":
            line.work = kind
            decide(store, "a", "sentence", row, deleted=True)
        else:
            decide(store, "a", "sentence", row, span=line.spans[0])


def edit_subtitles(rng, lines, free_after):
    """No line is edited twice at once: that could make it another sentence to any reader."""
    for line in lines:
        line.ending, line.full_stop_after = ".", 0
    untouched = [line for line in lines if not line.deleted]
    for _ in range(rng.randint(1, 6)):
        line = untouched.pop(rng.randrange(len(untouched)))
        n = next(n for n, other in enumerate(lines) if other is line)
        following = lines[n + 1] if n + 1 < len(lines) else None
        edit = rng.choice(["typo", "retype", "delete", "insert", "merge", "divide", "nudge"])
        if edit == "typo":
            line.words[rng.randrange(len(line.words))] += "s"
        elif edit == "retype" and line.work != "split":
            line.words = [f"new{rng.randrange(1000)}x{word}" for word in ("a", "b", "c")]
        elif edit == "delete":
            line.deleted = True
        elif edit == "insert" and id(line) in free_after:
            free_after.remove(id(line))
            stays = [other for other in untouched if abs(other.start - line.start) > 15]
            copied = rng.choice(stays) if stays and rng.random() < 0.5 else None
            words = list(copied.words) if copied else ["brand", "new", f"cue{n}"]
            untouched = [other for other in untouched if other is not copied]
            lines.insert(n + 1, Line(line.start + 2, words))
        elif edit == "merge" and any(other is following for other in untouched):
            line.ending = ""
            untouched = [other for other in untouched if other is not following]
        elif edit == "divide":
            line.full_stop_after = rng.randrange(len(line.words))
        elif edit == "nudge":
            line.start += rng.uniform(-0.05, 0.05)
        if len(untouched) < 3:
            break
    shift_and_curl(rng, lines)


def shift_and_curl(rng, lines):
    shift, from_line = rng.choice([0, 2, -1, 4, 20]), rng.choice([0, 0, len(lines) // 2])
    if from_line and (shift < 0 or not lines[from_line - 1].ending):
        from_line = 0
    curly = rng.random() < 0.3
    for n, line in enumerate(lines):
        line.start += shift * (n >= from_line)
        line.words = [word.replace("'", "’") if curly else word for word in line.words]


def plain(words):
    return [re.sub(r"\W", "", word).lower() for word in words]


def expected_words(lines):
    """Each word that should be shown, with the times that a person gave its sentence."""
    joined = None
    for line in lines:
        if line.work == "discarded" or (line.deleted and not line.work):
            continue
        words = ["Typed", "here"] if line.work == "retyped" else line.words
        joined = line if line.work == "joined" else joined
        spans = (joined if line.work == "absorbed" else line).spans or [None]
        yield from (
            (word, spans[-1 if n >= line.cut else 0]) for n, word in enumerate(plain(words))
        )


@pytest.mark.parametrize("seeds", [range(100), range(100, 200)])
def test_no_work_is_lost_doubled_or_moved_by_random_edits_of_the_subtitles(store, seeds):
    for seed in seeds:
        rng, video = random.Random(seed), add_video(store, Video(name=f"talk{seed}"))
        lines = []
        for n in range(rng.randint(12, 30)):
            start = 10 + 4 * n + rng.uniform(0, 0.1)
            lines.append(Line(start, random_words(rng, lines), rng.uniform(1, 1.8)))
        work_on(store, rng, lines, read(store, cues_of(rng, lines), video))
        free_after = {id(line) for line in lines if line.work != "joined"}
        for _ in range(3):
            edit_subtitles(rng, lines, free_after)
            read(store, cues_of(rng, lines), video)
            shown = [
                (word, sentence.timing("human"))
                for sentence in list_sentences(store, video_id=video)
                for word in plain(sentence.text.split())
            ]
            assert shown == list(expected_words(lines)), seed


TALK = [(8, 10, "Thank you."), (14, 17, "We went home early."), (28, 30, "Thank you.")]


@pytest.mark.parametrize("shift", [0, 20])
def test_a_correction_stays_on_the_second_of_two_equal_sentences(store, shift):
    decide(store, "a", "sentence", read(store, TALK)[2], span=(31, 33))
    later = [(start + shift, end + shift, text) for start, end, text in TALK]
    read(store, [(0, 1, "Hello."), (2, 3, "Welcome."), *later])
    assert [span for _, span in timed(store)] == [None, None, None, None, (31, 33)]


def test_a_fixed_typo_reaches_a_joined_sentence_and_its_undo(store):
    one, other, _ = read(store, TALK)
    joining = join(store, one, other, (9, 19))
    read(store, [(8, 10, "Thanks you."), (14, 17, "We went home earlier."), TALK[2]])
    assert timed(store) == [("Thanks you. We went home earlier.", (9, 19)), ("Thank you.", None)]
    for decision in joining:
        undo(store, "a", decision)
    assert [text for text, _ in timed(store)][:2] == ["Thanks you.", "We went home earlier."]


def test_text_without_spaces_is_followed_too(store):
    row = read(store, [(1, 3, "今天天气很好。"), (4, 6, "我们去公园散步吧。")])[1]
    split(store, row, "我们去公园", "散步吧。", 7, 8)
    read(store, [(3, 5, "今天天气很好。"), (6, 8, "咱们去公园散个步吧。")])
    assert timed(store)[1:] == [("咱们去公园", (6, 7)), ("散个步吧。", (7, 8))]


def test_a_corrected_sentence_whose_cue_is_deleted_stays_and_is_reported(store):
    row = read(store, TALK)[1]
    decide(store, "a", "sentence", row, span=(16, 19))
    read(store, [TALK[0], (20, 22, "Something else."), TALK[2]])
    assert timed(store)[1:3] == [("We went home early.", (16, 19)), ("Something else.", None)]
    (cause,) = reported(store)
    assert "no longer in its subtitles" in cause
    assert "16.0 s" in cause
    revision = revisions(store, "sentence")
    read(store, [TALK[0], (20, 22, "Something else."), TALK[2]])
    assert revisions(store, "sentence") == revision
    confirmation = decide(store, "a", "sentence", row, span=(16, 19))
    assert reported(store) == []
    undo(store, "a", confirmation)
    assert (read(store, TALK)[1], len(timed(store)), reported(store)) == (row, 3, [])


def test_a_sentence_that_a_person_added_is_not_doubled_when_the_subtitles_gain_it(store):
    read(store, TALK)
    mine = Sentence(
        text="Bye", timings={"human": Span(35, 36)}, cue_index=2, video_id=1, layer_id=1
    )
    add_by_person(store, "a", mine)
    read(store, [(0, 1, "Hello."), *TALK, (32, 33, "Bye!")])
    assert timed(store)[-2:] == [("Thank you.", None), ("Bye", (35, 36))]


def test_a_decision_that_format_1_left_loose_finds_its_sentence_again(store):
    row = read(store, TALK)[1]
    decide(store, "a", "sentence", row, span=(16, 19))
    store.db.execute("DELETE FROM sentences WHERE id = ?", (row,))
    read(store, [TALK[0], TALK[2]])
    assert "fit no record" in reported(store)[0]
    read(store, TALK)
    assert (timed(store)[1], reported(store)) == (("We went home early.", (16, 19)), [])


def propose(store, layer, *found):
    signs = (Annotation(span=Span(a, b), label=label, track_id=t) for a, b, label, t in found)
    return replace_annotations(store, 1, layer, signs)


def signs(store, kind):
    return [(*sign.span, sign.label, sign.track_id) for sign in list_annotations(store, kind)]


@pytest.mark.parametrize(
    ("again", "others"),
    [
        ([(1.1, 2.2), (2.2, 3)], [(2.2, 3)]),
        ([(1, 1.2), (1.2, 1.4), (1.8, 4)], [(2, 4)]),
        ([], []),
    ],
)
def test_a_labelled_span_outlives_any_new_segmentation(store, again, others):
    row, _ = propose(store, BOUNDARIES, (1, 2, None, 1), (2, 3, None, 1))
    decide(store, "a", "annotation", row, label="CAT")
    for _ in range(2):
        propose(store, BOUNDARIES, *((*span, None, 1) for span in again))
        assert signs(store, "boundary") == [(1, 2, "CAT", 1), *((*s, None, 1) for s in others)]
    assert reported(store) == []


def test_spottings_that_are_no_longer_proposed_stay_if_people_vouched_for_them(store):
    found = [(n, n + 1, word, 1) for n, word in enumerate(["cat", "dog", "fox", "hen", "owl"])]
    values = [{"verdict": v} for v in ("correct", "incorrect", "inappropriate", "unsure")]
    rows = propose(store, SPOTTINGS, *found)
    made = [decide(store, "a", "annotation", r, **v) for r, v in zip(rows, values, strict=False)]
    propose(store, SPOTTINGS)
    assert signs(store, "spotting") == [found[0], found[2]]
    assert reported(store)[0].endswith("(at 3.0 s)")
    undo(store, "a", made[0])
    assert signs(store, "spotting") == [found[2]]
    propose(store, SPOTTINGS, *found)
    verdicts = [sign.verdict for sign in list_annotations(store, "spotting")]
    assert verdicts == [None, "incorrect", "inappropriate", "unsure", None]


def test_a_verdict_does_not_pass_to_the_other_signer(store):
    hers, _ = propose(store, SPOTTINGS, (1, 2, "yes", 1), (5, 6, "no", 2))
    decide(store, "a", "annotation", hers, verdict="correct")
    propose(store, SPOTTINGS, (1, 2, "yes", 2), (1.1, 2.1, "yes", 1))
    verdicts = {sign.track_id: sign.verdict for sign in list_annotations(store, "spotting")}
    assert verdicts == {1: "correct", 2: None}


def test_a_confirmed_clip_keeps_its_label_and_is_not_doubled(store):
    (row,) = propose(store, CLIPS, (1, 3, "bird", 1))
    decide(store, "a", "annotation", row, verdict="correct")
    propose(store, CLIPS, (1.1, 3, "rain", 1))
    assert signs(store, "clip") == [(1, 3, "bird", 1)]
    assert "no longer found under that label" in reported(store)[0]
