"""Glossing in a browser with a small window, on synthetic corpora."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browser.conftest import Server, Visitor
from tests.web.browser.test_pages import MARKUP, bar_box, drag, wait_until
from tests.web.dialogue import WORDS, make_dialogue

SIGNS_ROW = 74
"""Pixels down the timeline to the first person's signs."""


class Annotator(Visitor):
    def __init__(self, browser, server):
        context = browser.new_context(viewport={"width": 1366, "height": 650})
        super().__init__(browser, server, context=context)

    def start(self, query=""):
        self.open(f"/videos/1{query}").locator(".timeline").wait_for()
        return self.page

    def type(self, text, *keys):
        self.press("t")
        self.page.keyboard.type(text)
        self.press(*keys, "Enter")

    def signs(self, track=1):
        """The start, end and label of each sign, as saved."""
        self.saved()
        return sorted(tuple(row[1:4]) for row in self.api("/videos/1/signs") if row[0] == track)

    def labels(self, track=1):
        return [label for *_, label in self.signs(track)]

    def is_at(self, span):
        start = f"0:{span[0]:05.2f} –"
        expect(self.page.locator(".summary .readout")).to_contain_text(start)


@pytest.fixture(scope="module")
def chat(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("glossing") / "chat"
    spans, server = make_dialogue(folder), Server(folder)
    yield server, spans
    server.kill()


@pytest.fixture
def spans(chat):
    return chat[1]


@pytest.fixture
def annotator(browser, chat):
    opened = Annotator(browser, chat[0])
    yield opened
    while opened.api("/undo", {"author": "first"})["action"]:
        pass
    opened.page.context.close()
    assert opened.faults == []


def test_signs_are_glossed_by_typing_by_one_key_and_as_a_group(annotator, spans):
    page = annotator.start()
    cards = page.locator(".suggestions .tile")
    annotator.press("Tab")
    annotator.type("apple")
    annotator.type(MARKUP)
    annotator.is_at(spans[2])
    expect(cards.first).to_contain_text("apple")
    expect(cards.last).to_contain_text(MARKUP)
    expect(cards.locator("canvas")).to_have_count(2)
    annotator.check_accessibility()
    annotator.press("1")
    annotator.type("AP", "Tab")
    annotator.is_at(spans[4])
    assert annotator.labels()[:5] == ["apple", MARKUP, "apple", "apple", None]

    annotator.press("z", "Shift+Tab", "g")
    expect(page.locator("dialog :checked")).to_have_count(WORDS[3:].count("apple"))
    annotator.check_accessibility(["light"])
    annotator.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    assert annotator.labels()[2:] == [word if word == "apple" else None for word in WORDS[2:]]
    annotator.press("z")
    assert annotator.labels()[2:] == ["apple"] + [None] * 13


def test_a_gloss_is_changed_moved_split_joined_and_deleted_where_it_was_made(annotator, spans):
    page, (start, end) = annotator.start(), spans[0]
    annotator.press("Tab")
    annotator.type("first")
    annotator.press("Shift+Tab", "t")
    expect(page.get_by_role("combobox", name="Gloss")).to_have_value("first")
    annotator.press("Escape")
    annotator.type("second")
    annotator.press("Shift+Tab", "q", "q", "w", "r", "r", "r", "e")
    first, *others = annotator.signs()
    assert first == (pytest.approx(start - 0.04), pytest.approx(end + 0.08), "second")
    assert others == [(*span, None) for span in spans[1:]]

    left, to, y = bar_box(page, (0, 5), (first[0], 0.6), SIGNS_ROW)
    drag(page, left + 2, to + 2, y)
    assert annotator.signs()[0] == (pytest.approx(0.6, abs=0.041), *first[1:])
    annotator.press("ArrowRight", "s")
    assert annotator.labels() == ["second"] + [None] * 16
    annotator.press("j")
    assert annotator.signs()[0][1:] == first[1:]
    annotator.press("x")
    assert annotator.signs() == others
    annotator.is_at(spans[1])
    page.reload()
    annotator.is_at(spans[1])
    annotator.press("z")
    expect(page.locator(".summary")).to_contain_text("second")


def test_a_sign_loops_or_stops_at_its_end_and_steps_follow_the_playhead(annotator, spans):
    page = annotator.start()
    annotator.press("Tab", "t")
    page.wait_for_timeout(1000)
    clock = page.locator(".transport .readout")
    assert float(clock.inner_text()[2:7]) <= spans[0].end + 0.04
    annotator.press("Escape", "l", "Tab")
    expect(clock).to_contain_text(f"0:{spans[1].end - 0.04:05.2f}")
    page.wait_for_timeout(300)
    expect(clock).to_contain_text(f"0:{spans[1].end - 0.04:05.2f}")

    annotator.press("0")
    x, _, y = bar_box(page, (0, annotator.api("/videos/1")["duration"]), spans[12].padded(0.2), 10)
    page.mouse.click(x, y)
    annotator.press("n")
    annotator.is_at(spans[12])
    annotator.press("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp")
    page.mouse.click(x, y)
    annotator.press("ArrowDown")
    expect(page.locator(".transcript li").last).to_have_attribute("aria-current", "true")


def test_escape_frees_tab_and_back_keeps_place_and_zoom(annotator, spans):
    page = annotator.start()
    annotator.press("Tab", "Escape", "Tab")
    expect(page.get_by_role("link", name="Align sentences")).to_be_focused()
    annotator.press("n", "Tab", "Tab", "Tab", "Tab", "+")
    shown = page.locator(".summary").inner_text()
    page.get_by_role("link", name="History").click()
    page.get_by_role("heading", name="History").wait_for()
    page.go_back()
    expect(page.locator(".summary")).to_have_text(shown, use_inner_text=True)
    hidden = annotator.api("/videos/1")["duration"] - 5 / 1.6
    pan = page.get_by_label("Scroll the timeline")
    wait_until(
        lambda: float(pan.get_attribute("max") or 0) == pytest.approx(hidden, abs=0.01), page
    )


def test_a_dialogue_fits_a_small_window_and_each_signer_gets_her_own(annotator):
    page = annotator.start()
    expect(page.locator(".names span")).to_have_text(["Motion", "Left", "Right", "Sentences"])
    assert page.locator(".player .screen").bounding_box()["height"] > 300
    for part in ("html", ".timeline", ".side"):
        assert page.locator(part).evaluate("(e) => e.scrollHeight <= e.clientHeight"), part
    annotator.press("v")
    annotator.type("hers")
    assert (annotator.labels(1)[0], annotator.labels(2)[0]) == (None, "hers")
    annotator.press("y")
    expect(page.locator(".transcript .badge").first).to_have_text("Right")
    annotator.saved()
    assert [line["track_id"] for line in annotator.api("/videos/1/sentences")] == [2, 1, 1, 1]


def test_the_list_shows_pictures_and_labels_and_back_keeps_its_filter(browser, corpus):
    annotator = Annotator(browser, Server(corpus))
    try:
        page = annotator.open("/videos")
        expect(page.locator(".thumbnail img")).to_have_count(3)
        expect(page.locator(".thumbnail canvas")).to_have_count(1)
        annotator.check_accessibility(["light"])
        page.get_by_role("searchbox").fill("colour")
        expect(page.locator("tbody tr")).to_have_text([re.compile("plain.*web.*colour")])
        page.get_by_role("link", name="plain").click()
        page.locator(".timeline").wait_for()
        page.go_back()
        expect(page.get_by_role("searchbox")).to_have_value("colour")
        expect(page.locator("tbody tr")).to_have_count(1)
    finally:
        annotator.page.context.close()
        annotator.server.kill()
    assert annotator.faults == []
