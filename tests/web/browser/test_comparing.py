"""Examples, subtitles and disputes in a browser. The corpus is synthetic."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.conftest import Server, Visitor
from tests.web.test_examples import set_languages

SLIDE = ".slide:not([inert])"


@pytest.fixture
def judge(browser, corpus):
    opened = Visitor(browser, Server(corpus), name="third")
    opened.page.set_viewport_size({"width": 1366, "height": 650})
    yield opened
    opened.page.context.close()
    opened.server.kill()
    assert opened.faults == []


def say(visitor, author, mark, **edit):
    edits = [{"seen": mark, **edit}]
    return visitor.api("/marks/edit", {"author": author, "edits": edits})["records"][0]


def test_the_grid_presumes_nothing_until_it_has_an_example(judge, corpus):
    page = judge.open("/verify/grid?label=Dog")
    expect(page.locator("button.tile video")).to_have_count(3)
    expect(page.get_by_text("not judged")).to_have_count(4)
    expect(page.locator("button.tile").first).to_contain_text("A dog barks at night.")
    judge.check_accessibility()
    judge.press("Enter")
    expect(page.get_by_text("nothing was saved")).to_be_visible()
    judge.press("1")
    page.get_by_role("button", name="Save and go on").click(delay=400)
    expect(page.locator(".tile.asked")).to_contain_text("Verified example")
    expect(page.locator("[data-verdict=correct]")).to_have_count(3)
    assert judge.api("/results")["reviewers"] == {"third": 1}

    set_languages(corpus, *["ase"] * 4)
    judge.open("/verify/grid?label=cat")
    expect(page.locator(".tile.asked:has(canvas)")).to_contain_text("Drawn")


def test_a_third_reviewer_sees_both_labels_and_settles_with_one_key(judge):
    mark = judge.api("/proposals", {"author": "a", "order": "word", "label": "cat"})[0]
    mark = say(judge, "a", mark, verdict="correct", label="lion")
    page = judge.open("/verify/queue?order=second")
    expect(page.locator(SLIDE)).to_contain_text("lionA reviewer’s labelIt was “cat”")
    expect(page.locator(f"{SLIDE} .subtitle")).to_have_text("The cat sleeps.")
    expect(page.locator(SLIDE)).to_contain_text("There is no example")

    say(judge, "b", mark, verdict="correct", label="tiger")
    judge.open("/verify/results")
    page.get_by_role("link", name="1 dispute for a third reviewer").click()
    expect(page.locator(SLIDE)).to_contain_text("b: “tiger” is correct")
    judge.playing(f"{SLIDE} video")
    judge.check_accessibility()
    judge.press("5")
    judge.saved()
    mark = judge.api(f"/marks/{mark['id']}")
    assert (mark["label"], mark["verdict"], mark["settled_by"]) == ("lion", "correct", "third")
    page.get_by_role("link", name="Results").click()
    expect(page.get_by_text("No dispute is open; 1 settled.")).to_be_visible()
    expect(page.get_by_role("group", name="Blind").locator("tbody tr")).to_have_count(1)
    judge.check_accessibility()
