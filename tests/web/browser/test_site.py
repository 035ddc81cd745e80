"""The exported site, opened from the disk. The signing is synthetic."""

import json
import re

import pytest
from playwright.sync_api import expect

from signloom.api.build import build
from signloom.api.exporting import export
from signloom.core.records import Cue, LexiconEntry
from signloom.core.time import Span
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.store.database import Store
from signloom.corpus.tables.lexicon import save_entries
from signloom.corpus.tables.tracks import list_tracks
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from tests.web.browser.conftest import Visitor

MARKUP = "</script><img src=x> &amp; #1+1%"
FOUND_BY = {
    "Café": "CAFE",
    "Straße": "strasse",
    "łódź": "Lodz",
    "ΣΟΦΌΣ": "σοφος",
    "שָׁלוֹם": "שלום",
    "日本語": "本",
    "THANK-YOU": "thank you",
    "PUDDLE1": "pfutze",
    MARKUP: "<img",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    keypoints, spans = perform([(1.0, ["cafes", "close"]), (1.0, ["some", "markup"])])
    write_pose(folder / "in/talk.pose", [keypoints])
    texts = ("Cafés close.", f"Read {MARKUP} now.")
    write_vtt(folder / "in/talk.vtt", [Cue(*s, text) for s, text in zip(spans, texts, strict=True)])
    build(folder / "in", folder / "corpus", workers=1)
    with Store(folder / "corpus") as store:
        [track] = list_tracks(store)
        for number, word in enumerate([*FOUND_BY, "Café", "decaf", "cafeteria"]):
            add_gloss(store, "a", track.video_id, track.id, Span(1, 1.4).shifted(number / 3), word)
        save_entries(store, [LexiconEntry(gloss="PUDDLE1", keywords={"de": ["Pfütze"]})])
    export("site", folder / "corpus", folder / "out", size=64, title=MARKUP, workers=1)
    return folder / "out"


@pytest.fixture
def student(browser, site):
    visitor, asked = Visitor(browser, None, name=None), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.page.goto((site / "index.html").as_uri())
    yield visitor
    visitor.page.context.close()
    assert all(url.startswith(site.as_uri()) for url in asked)
    assert set(visitor.faults) == set(asked)


def test_words_are_found_however_they_are_typed(student):
    page = student.page
    expect(page.locator("h1")).to_have_text(MARKUP)
    for word, query in FOUND_BY.items():
        page.fill("#query", query)
        student.press("Enter")
        expect(page.locator("#name")).to_have_text(word)
    page.fill("#query", "caf")
    found = page.locator("#lists section").first.locator("a")
    expect(found).to_have_text(["Café", "cafeteria", "decaf"])
    page.fill("#query", "zebra")
    expect(page.get_by_role("status")).to_have_text("Nothing was found.")
    assert page.locator("img").count() == 0


def test_a_word_loops_slowly_on_a_phone_and_by_keyboard(student):
    page = student.page
    page.set_viewport_size({"width": 340, "height": 640})
    student.press("/", *"cafe", "Tab", "Enter")
    expect(page.locator("#name")).to_be_focused()
    expect(page.locator("#results")).to_be_hidden()
    student.press(*["Tab"] * 5, "Enter", *["Tab"] * 3, "Enter")
    assert student.playing("video")
    video = page.locator("video")
    assert video.evaluate("(video) => [video.loop, video.playbackRate]") == [True, 0.5]
    expect(page.get_by_role("button", name="Example 2", pressed=True)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    student.check_accessibility()
    page.go_back()
    expect(page.get_by_role("link", name="Café", exact=True)).to_be_focused()


def test_a_sentence_opens_its_programme_with_its_subtitle(student):
    page = student.page
    [programme] = json.loads(page.locator("#programmes").text_content())
    start = programme["subtitles"][0]["cues"][1][0]
    page.fill("#query", "read")
    student.press("Enter")
    expect(page).to_have_url(re.compile(f"programme=talk&version=0&at={start:g}"))
    assert student.playing("video") >= start - 0.05 > 3
    page.locator("video").evaluate("(video, at) => { video.pause(); video.currentTime = at }", 4.5)
    expect(page.locator("#caption")).to_have_text(f"Read {MARKUP} now.")
    expect(page.locator("#transcript [aria-current]")).to_have_text(re.compile("Read"))
    student.check_accessibility()
