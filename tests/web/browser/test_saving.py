"""Saving, undoing and outages in a browser, with real servers. The corpus is synthetic."""

import threading

import pytest
from playwright.sync_api import expect

from tests.drawn import write_talk
from tests.web.browser.conftest import Server, Visitor

SENTENCES = "/videos/1/sentences"


@pytest.fixture
def reviewer(browser, corpus):
    """A visitor with a server of their own, which a test may kill."""
    opened = Visitor(browser, Server(corpus))
    yield opened
    opened.page.context.close()
    opened.server.kill()
    assert [fault for fault in opened.faults if "Failed to load resource" not in fault] == []


def restart(visitor, *options):
    visitor.server.kill()
    visitor.server = Server(visitor.server.corpus, visitor.server.port, *options)


def texts(visitor):
    return [line["text"] for line in visitor.api(SENTENCES)]


def history(visitor):
    return [(e["title"], bool(e["undone_by"])) for e in visitor.api("/history")["entries"]][::-1]


def open_aligning(visitor, sentence=1):
    page = visitor.open(f"/align/1?sentence={sentence}")
    expect(page.locator(".transcript [aria-current]")).to_be_visible()
    return page, page.locator(".transcript li")


def test_two_tabs_carry_on_after_a_restart_with_an_undo_waiting(browser, reviewer):
    page, rows = open_aligning(reviewer)
    other = Visitor(browser, reviewer.server, context=page.context)
    other.open("/verify")
    other.playing(".slide:not([inert]) video")
    reviewer.server.kill()

    other.press("1")
    reviewer.press("t")
    reviewer.answer("Withdrawn.")
    reviewer.press("z")
    expect(rows.first).to_contain_text("The cat sleeps.")
    reviewer.press("j")
    expect(rows).to_have_count(2)
    reviewer.press("Shift+ArrowRight", "s")
    page.locator("dialog").get_by_role("button", name="Split").click()
    expect(rows).to_have_count(3)
    reviewer.press("ArrowDown", "t")
    reviewer.answer("The new half.")
    for tab in (page, other.page):
        expect(tab.locator(".banner")).to_contain_text("6 changes not saved")
    expect(page.locator(".saving")).to_have_text("Not saved")
    shown = rows.locator("span[dir]:not(.badge)").all_text_contents()

    restart(reviewer)
    for visitor in (reviewer, other):
        visitor.saved()
        expect(
            visitor.page.locator(".banner, dialog, .toast.bad").locator("visible=true")
        ).to_have_count(0)
    assert texts(reviewer) == shown and shown[1] == "The new half."
    assert history(reviewer) == [
        ("Judged correct", False),
        ("Retyped", True),
        ("Joined two sentences", False),
        ("Split a sentence", False),
        ("Retyped", False),
    ]
    other.playing(".slide:not([inert]) video")
    other.press("z")
    expect(other.page.get_by_text("Undone: Retyped")).to_be_visible()


def test_a_signed_out_tab_keeps_its_edits_for_the_new_address(browser, reviewer):
    page, _ = open_aligning(reviewer)
    restart(reviewer, "--sign-out")
    reviewer.press("x")
    expect(page.locator(".banner")).to_contain_text("1 change not saved. Open the address")
    assert history(reviewer) == []
    Visitor(browser, reviewer.server, context=page.context).open("/history")
    reviewer.saved()
    assert history(reviewer) == [("Marked as not signed", False)]


def test_undo_and_redo_outlast_the_page_and_history_restores_any_entry(reviewer):
    page = reviewer.open("/clips")
    page.get_by_role("button", name="Discard").dblclick()
    reviewer.saved()
    _, rows = open_aligning(reviewer)
    for _ in range(5):
        page.keyboard.down("r")
    page.keyboard.up("r")
    reviewer.saved()
    assert history(reviewer) == [("Discarded", False), ("Set the times", False)]
    page.reload()
    expect(rows.first).to_contain_text("fixed")
    reviewer.press("z")
    expect(rows.first).not_to_contain_text("fixed")
    reviewer.press("Shift+Z")
    expect(rows.first).to_contain_text("fixed")
    assert reviewer.api(SENTENCES)[0]["end"] == pytest.approx(3.5, abs=0.021)

    page.get_by_role("link", name="History").click()
    discarded = page.get_by_role("row", name="Discarded")
    discarded.get_by_role("button", name="Take back").click()
    expect(discarded).to_contain_text("undone by first")
    reviewer.check_accessibility(["light"])
    assert len(reviewer.api("/clips", {})) == 2


def test_an_undo_gives_back_what_was_typed_and_marked(reviewer):
    page = reviewer.open("/verify")
    reviewer.playing(".slide:not([inert]) video")
    page.get_by_label("Comment").fill("Too blurred")
    reviewer.press("Enter", "3", "z")
    expect(page.get_by_label("Comment")).to_have_value("Too blurred")

    reviewer.open("/clips")
    page.get_by_label("Label", exact=False).last.wait_for()
    reviewer.press("e", "t")
    page.keyboard.insert_text("hue")
    reviewer.press("Escape", "z")
    reviewer.saved()
    expect(page.locator("aside input")).to_have_value("hue")

    page.set_viewport_size({"width": 500, "height": 500})
    reviewer.open("/verify/grid?label=cat")
    wrong = page.locator("[data-verdict=incorrect]")
    expect(page.locator("button.tile")).to_have_count(11)
    reviewer.press("x")
    page.reload()
    expect(wrong).to_have_count(11)
    expect(page.locator(".saving")).to_have_text("Marks not saved yet")
    reviewer.press("Enter")
    reviewer.saved()
    assert reviewer.api("/history")["entries"][0]["records"] == 11
    reviewer.press("z")
    expect(wrong).to_have_count(11)


def test_a_refused_edit_is_taken_off_the_page_and_never_called_saved(reviewer):
    page = reviewer.open("/signers/4")
    expect(page.get_by_role("heading", name="signer-4")).to_be_visible()
    reviewer.press("m")
    expect(page.locator("dialog")).to_be_visible()
    reviewer.api("/signers/merge", {"author": "second", "signer_id": 2, "into": 1})
    page.locator("dialog").get_by_role("button", name="Merge").click()
    expect(page.locator(".toast.bad")).to_contain_text("signer-2 has been merged")
    expect(page.locator(".saving")).to_have_text("A change was not saved")
    expect(page.locator(".picker li", has_text="signer-4")).to_have_count(1)
    assert reviewer.faults.pop().startswith("Not saved.")


def test_escape_cancels_a_drag_and_nudges_stop_at_the_videos_end(reviewer):
    page, _ = open_aligning(reviewer, sentence=3)
    reviewer.press("0")
    box = page.locator(".timeline canvas").bounding_box()
    page.mouse.move(box["x"] + box["width"] * 5.75 / 8, box["y"] + 75)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 7 / 8, box["y"] + 75, steps=3)
    reviewer.press("Escape")
    page.mouse.up()
    reviewer.press(*"r" * 10)
    reviewer.saved()
    assert (reviewer.api(SENTENCES)[2]["start"], reviewer.api(SENTENCES)[2]["end"]) == (5, 8)


def test_decisions_made_during_a_build_stay_on_their_sentences(browser, tmp_path, monkeypatch):
    from signloom.api.build import build
    from signloom.pipeline.stages import align
    from signloom.workers.pool import Workers

    monkeypatch.setattr("signloom.api.build.Workers", lambda *_: Workers.in_this_process())
    write_talk(tmp_path / "in" / "talk.pose", "Rain falls today.", "Birds sing often.")
    corpus = build(tmp_path / "in", tmp_path / "corpus").corpus
    subtitles = tmp_path / "in" / "talk.vtt"
    subtitles.write_text(subtitles.read_text().replace("often", "oftener"))
    reached, go_on, work = threading.Event(), threading.Event(), align._work

    def held_up(*arguments):
        reached.set()
        go_on.wait()
        return work(*arguments)

    monkeypatch.setattr(align, "_work", held_up)
    visitor = Visitor(browser, Server(corpus))
    building = threading.Thread(target=build, args=([], corpus))
    try:
        open_aligning(visitor, sentence=2)
        seen = visitor.api(SENTENCES)[1]
        building.start()
        assert reached.wait(120)
        visitor.press("w", "ArrowUp", "t")
        visitor.answer("Snow falls today.")
        visitor.saved()
        go_on.set()
        building.join()
        first, second = visitor.api(SENTENCES)
    finally:
        go_on.set()
        visitor.page.context.close()
        visitor.server.kill()
    assert (first["text"], second["text"]) == ("Snow falls today.", "Birds sing oftener.")
    assert second["fixed"] and second["start"] == pytest.approx(seen["start"] + 0.2, abs=0.021)
    assert visitor.faults == []


def test_without_the_token_the_page_says_what_to_do(reviewer):
    reviewer.page.goto(f"http://127.0.0.1:{reviewer.server.port}/")
    expect(
        reviewer.page.get_by_text("Open the address that signloom serve printed")
    ).to_be_visible()
    assert "401" in reviewer.faults.pop()
