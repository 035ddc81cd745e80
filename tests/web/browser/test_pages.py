import re

import pytest
from playwright.sync_api import expect

from tests.web.browser.conftest import Server, Visitor

MARKUP = '<img src=x onerror="throw 1"> مرحبا 手話'


def bar_box(page, view, span, row_top):
    """Where a span lies on the page, in a lane `row_top` pixels down the timeline."""
    box = page.locator(".timeline canvas").bounding_box()
    scale = box["width"] / (view[1] - view[0])
    return *(box["x"] + (time - view[0]) * scale for time in span), box["y"] + row_top


def wait_until(condition, page):
    """The test's own time limit ends this if it never holds."""
    while not condition():
        page.wait_for_timeout(50)


def drag(page, x, to, y):
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(to, y, steps=3)
    page.mouse.up()


def test_overview_shows_counts_charts_and_what_was_skipped(visitor):
    page = visitor.open("/")
    expect(page.locator(".figures .card", has_text="Videos")).to_contain_text("4")
    expect(
        page.locator(".card", has_text="Length of sentences").locator(".bar").first
    ).to_be_visible()
    expect(page.get_by_role("group", name="Skipped files")).to_contain_text("broken.mp4")
    assert "token" not in page.url
    visitor.check_accessibility()
    page.get_by_role("link", name="API").click()
    page.get_by_text("/api/stats", exact=True).click()
    page.get_by_role("button", name="Try it").click()
    expect(page.get_by_text('"videos": 4')).to_be_visible()


def test_an_empty_corpus_is_filled_built_and_exported(browser, sources, tmp_path):
    server = Server(tmp_path / "new")
    visitor = Visitor(browser, server)
    try:
        page = visitor.open("/")
        page.get_by_role("button", name="Add videos").click()
        page.locator("input[type=file]").set_input_files(list((sources / "dgs").iterdir()))
        expect(page.get_by_text("2 files added")).to_be_visible()
        visitor.check_accessibility(["light"])
        page.get_by_role("button", name="Build").click()
        expect(page.get_by_text("Built: 1 tracked now, 0 skipped.")).to_be_visible()
        page.get_by_role("button", name="Export").click()
        page.locator("dialog").get_by_role("button", name="Export").click()
        expect(page.get_by_text("Exported to")).to_be_visible()
    finally:
        visitor.page.close()
        server.kill()
    rows = (tmp_path / "new-csv" / "sentences.csv").read_text(encoding="utf-8-sig").splitlines()
    assert len(rows) > 20 and rows[1].startswith("story,")
    assert visitor.faults == []


def test_video_plays_steps_and_finds_a_selected_span(visitor):
    page = visitor.open("/videos")
    page.get_by_role("link", name="talk").click()
    page.locator(".transcript li").nth(1).click()
    start = visitor.api(f"/videos/{visitor.video_id('talk')}/sentences")[1]["start"]
    visitor.playing(".player video", after=start)
    visitor.press("ArrowRight")
    time = "(video) => video.currentTime"
    before = page.locator(".player video").evaluate(time)
    visitor.press("ArrowRight", "ArrowRight", "ArrowLeft")
    assert page.locator(".player video").evaluate(time) == pytest.approx(before + 0.04, abs=0.001)
    visitor.check_accessibility()
    drawn = "(c) => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.some(Boolean)"
    wait_until(lambda: page.locator(".player canvas").evaluate(drawn), page)

    visitor.press("Escape", "0")
    duration = visitor.api(f"/videos/{visitor.video_id('talk')}")["duration"]
    drag(page, *bar_box(page, (0, duration), (2, 2.8), row_top=40))
    expect(page.locator(".timeline .summary")).to_contain_text("0:02.00 – 0:02.80")
    visitor.press("f")
    expect(page.locator(".tile").nth(1)).to_contain_text("alike")
    visitor.playing(".tile video")


def test_a_converted_video_plays_to_its_end_and_a_pose_file_is_drawn(visitor):
    video = visitor.api(f"/videos/{visitor.video_id('milk')}")
    assert video["playback"] == "pieces"
    page = visitor.open(f"/videos/{video['id']}?start=0&end={video['duration']}")
    expect(page.get_by_role("heading", name="milk")).to_be_visible()
    visitor.playing(".player video", after=video["duration"] - 0.5)
    visitor.open(f"/videos/{visitor.video_id('story')}?start=12&end=15")
    expect(page.locator(".transport .readout")).to_contain_text(re.compile(r"0:1[3-9]|0:[2-5]\d\."))
    expect(page.locator(".player video")).to_have_count(0)


def test_search_by_word_and_by_an_uploaded_clip(visitor, sources):
    page = visitor.open("/search")
    page.get_by_role("searchbox").fill("Milk")
    visitor.press("Enter")
    expect(page.locator(".tile").first).to_contain_text("milk")
    visitor.playing(".tile video")
    visitor.check_accessibility()
    # The very file that the corpus holds would be left out, as the query itself.
    another = (sources / "asl" / "milk.mkv").read_bytes() + b"\0"
    clip = {"name": "mine.mkv", "mimeType": "video/x-matroska", "buffer": another}
    page.locator("input[type=file]").set_input_files(clip)
    expect(page.locator(".tile").first).to_contain_text(re.compile("milk.*alike"))
    page.locator(".tile a").first.click()
    expect(page.get_by_role("heading", name="milk")).to_be_visible()


def test_verify_with_one_key_each_and_undo(browser, server):
    visitor = Visitor(browser, server, name=None)
    page = visitor.open("/verify")
    visitor.answer("Verifier")
    word = page.locator(".slide:not([inert]) h2")
    visitor.playing(".slide:not([inert]) video")
    first = word.inner_text()
    visitor.check_accessibility()
    visitor.press("2", "z")
    expect(page.get_by_text(f"Undone: {first}")).to_be_visible()
    expect(word).to_have_text(first)
    visitor.playing(".slide:not([inert]) video")
    visitor.press("f", "c")
    page.keyboard.insert_text(MARKUP)
    visitor.press("Enter", "1")
    visitor.playing(".slide:not([inert]) video")
    visitor.press("t")
    visitor.answer("renamed")
    visitor.saved()

    judged = visitor.api("/proposals", {"author": "another", "order": "second"})
    reviews = {mark["label"]: mark["reviews"].get("Verifier") for mark in judged}
    assert reviews[first] == {
        "verdict": "correct",
        "label": first,
        "fingerspelled": True,
        "comment": MARKUP,
    }
    assert reviews["renamed"]["verdict"] == "correct"
    page.get_by_role("link", name="Results").click()
    expect(page.get_by_role("row", name=re.compile("^All"))).to_contain_text("250%")
    visitor.check_accessibility()
    page.close()
    assert visitor.faults == []


def test_the_grid_saves_a_words_proposals_at_once(visitor):
    examples = f"/examples?video_id={visitor.video_id('talk')}&label="
    label = next(word for word in visitor.api("/words") if visitor.api(examples + word))
    query = {"author": "first", "order": "word", "label": label}
    before = visitor.api("/proposals", query)
    page = visitor.open(f"/verify/grid?label={label}")
    expect(page.locator("button.tile video")).to_have_count(len(before))
    visitor.press("2")
    visitor.check_accessibility()
    visitor.press("Enter")
    expect(page.get_by_text("This word is done")).to_be_visible()
    visitor.saved()
    verdicts = [visitor.api(f"/marks/{mark['id']}")["verdict"] for mark in before]
    assert verdicts == ["incorrect", *["correct"] * (len(before) - 1)]
    visitor.press("z")
    expect(page.locator("button.tile")).to_have_count(len(before))
    expect(page.locator(".saving")).to_have_text("Marks not saved yet")
    assert visitor.api("/proposals", query) == before


def test_align_by_keys(visitor):
    page = visitor.open("/align")
    doubt = visitor.api("/doubts")[0]
    sentences = f"/videos/{doubt['video_id']}/sentences"
    before = visitor.api(sentences)
    page.get_by_role("link", name="Start with the least certain").click()
    chosen = page.locator(".transcript [aria-current]")
    expect(chosen).to_contain_text(doubt["text"].split("\n")[0])
    visitor.check_accessibility()
    visitor.press("r", "r", "t")
    visitor.answer(MARKUP)
    expect(chosen).to_contain_text(MARKUP)
    visitor.press("ArrowLeft", "ArrowLeft", "s")
    page.get_by_role("button", name="Split", exact=True).last.click()
    expect(page.locator(".transcript li")).to_have_count(len(before) + 1)
    visitor.press("j")
    expect(page.locator(".transcript li")).to_have_count(len(before))
    visitor.press("g")
    expect(page.get_by_text("Realigned around the fixed sentences")).to_be_visible()
    old, new = (
        next(s for s in lines if s["id"] == doubt["id"])
        for lines in (before, visitor.api(sentences))
    )
    assert new["fixed"] and new["end"] == pytest.approx(old["end"] + 0.4, abs=0.021)
    visitor.press("x")
    expect(chosen).to_contain_text("not signed")


def test_align_by_dragging_shows_a_conflict(visitor):
    video = visitor.api(f"/videos/{visitor.video_id('talk')}")
    sentences = f"/videos/{video['id']}/sentences"
    line = visitor.api(sentences)[0]
    page = visitor.open(f"/align/{video['id']}?sentence={line['id']}")
    expect(page.locator(".transcript [aria-current]")).to_be_visible()
    theirs = {"seen": line, "span": [line["start"] + 0.2, line["end"]]}
    visitor.api("/sentences/edit", {"author": "second", "edits": [theirs]})
    visitor.press("0")
    end, to, y = bar_box(page, (0, video["duration"]), (line["end"], line["end"] - 1), row_top=75)
    drag(page, end - 2, to - 2, y)
    expect(page.locator("dialog")).to_contain_text("second has changed the times.")
    page.get_by_role("button", name="Use mine").click()
    visitor.saved()
    assert visitor.api(sentences)[0]["end"] == pytest.approx(line["end"] - 1, abs=0.05)
    assert "409" in visitor.faults.pop()


def test_clips_are_trimmed_labelled_and_merged(visitor):
    (clip,) = visitor.api("/clips", {})
    page = visitor.open("/clips")
    expect(page.get_by_role("link", name="IMG_0001")).to_be_visible()
    visitor.playing(".player video")
    visitor.check_accessibility()
    visitor.press("e", "t")
    page.keyboard.insert_text("milck")
    visitor.press("Enter")
    expect(page.get_by_text("No clip awaits review")).to_be_visible()
    visitor.saved()
    (saved,) = visitor.api("/clips", {"label": "milck"})
    assert saved["end"] == pytest.approx(clip["end"] - 0.08, abs=0.021)
    page.get_by_role("link", name="Labels").click()
    expect(page.locator(".tile")).to_have_count(1)
    visitor.check_accessibility()
    visitor.press("m")
    visitor.answer("milk")
    expect(page.locator(".tile")).to_have_count(2)
    visitor.press("z")
    expect(page.locator(".picker li")).to_have_count(2)


def test_signers_are_named_split_merged_and_offered_for_removal(visitor):
    def tracks():
        return [signer["tracks"] for signer in visitor.api("/signers")["signers"] if signer["id"]]

    assert tracks() == [2, 1]
    page = visitor.open("/signers")
    expect(page.locator(".faces img")).to_have_count(2)
    visitor.check_accessibility()
    visitor.press("t")
    visitor.answer(MARKUP)
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    visitor.press("ArrowRight", "Space", "s")
    expect(page.get_by_text("1 track moved to a new signer.")).to_be_visible()
    assert tracks() == [1, 1, 1]
    visitor.press("m")
    page.locator("dialog").get_by_role("button", name="Merge").click()
    expect(page.locator(".faces img")).to_have_count(2)
    assert tracks() == [2, 1]
    page.get_by_role("button", name="Take down this signer").click()
    expect(page.locator("dialog")).to_contain_text(
        re.compile("Whole videos: (milk, IMG|IMG_0001, milk)")
    )


def test_no_page_is_wider_than_a_phone(visitor):
    talk = visitor.video_id("talk")
    visitor.page.set_viewport_size({"width": 360, "height": 740})
    for route, shown in {
        "/overview": ".card .bar",
        f"/videos/{talk}": ".transcript",
        "/search?text=milk": ".tile",
        "/verify": ".slide",
        f"/align/{talk}": ".tools",
        "/clips/labels": ".tile",
        "/signers": ".faces",
    }.items():
        page = visitor.open(route)
        page.locator(shown).first.wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, route
