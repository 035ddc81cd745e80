"""Managing sources, a read-only server and the camera, in a browser."""

import re

import av
import pytest
from playwright.sync_api import expect

from tests.drawn import write_talk, write_word
from tests.web.browser.conftest import Server, Visitor
from tests.web.chromium import launch_another

EDITING = re.compile("undo|redo|merge|label it|remove|take down|delete|your name|align", re.I)


@pytest.fixture
def visit(browser):
    """Opens a visitor on a server of their own."""
    opened = []

    def start(corpus, *options):
        opened.append(Visitor(browser, Server(corpus, 0, *options)))
        opened[-1].page.set_viewport_size({"width": 1366, "height": 650})
        return opened[-1]

    yield start
    for visitor in opened:
        visitor.page.context.close()
        visitor.server.kill()
        assert visitor.faults == []


def click(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_uploads_are_cancelled_built_replaced_and_deleted(visit, tmp_path):
    """The sources are synthetic."""
    talk = write_talk(tmp_path / "talk.pose", "The cat sleeps.", "Birds sing.")
    word, subtitles = write_word(tmp_path / "book.pose", "book"), tmp_path / "talk.vtt"
    (broken := tmp_path / "broken.pose").write_text("no keypoints")
    visitor = visit(tmp_path / "new")
    page = visitor.open("/sources")
    dialog = page.locator("dialog")

    def choose(*files):
        click(page, "Add videos")
        dialog.locator("input[type=file]").set_input_files(files)
        expect(dialog.get_by_role("status")).to_have_text(re.compile(f"^{len(files)} files? added"))

    choose(word)
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        click(dialog, "Cancel")
    choose(talk, subtitles, broken, word)
    click(dialog, "Leave out book.pose")
    expect(dialog.get_by_role("listitem")).to_have_count(3)
    dialog.get_by_label("Sign language").fill("gsg")
    visitor.check_accessibility(["light"])
    click(dialog, "Build")
    rows = page.locator("tbody tr")
    expect(page.get_by_text("Built: 1 tracked now, 1 skipped.")).to_be_visible()
    expect(rows).to_contain_text(["Skipped", "In the corpus", "Goes with talk.pose"])
    expect(page.get_by_text("Sign language: gsg")).to_be_visible()
    visitor.check_accessibility()

    (fixed := tmp_path / "fixed.vtt").write_text(subtitles.read_text().replace("sing", "fly"))
    rows.last.locator("input[type=file]").set_input_files(fixed)
    click(dialog, "Replace and build")
    expect(page.get_by_text("Built: 0 tracked now")).to_be_visible()
    assert visitor.api("/videos/1/sentences")[1]["text"] == "Birds fly."

    click(page, "Delete…")
    expect(dialog).to_contain_text(re.compile("can be added again.*talk.vtt"))
    click(dialog, "Delete")
    expect(page.get_by_text("No sources yet")).to_be_visible()


def test_a_read_only_server_shows_no_way_to_edit(visit, corpus):
    """The corpus is synthetic."""
    visitor = visit(corpus, "--read-only")
    for route, shown in {"/": ".empty", "/clips": ".tile", "/videos/1": ".transcript"}.items():
        page = visitor.open(route)
        page.locator(shown).first.wait_for()
        pages = page.get_by_role("navigation", name="Pages").get_by_role("link")
        expect(pages).to_have_text(["Search", "Clips", "Videos"])
        for role in ("button", "link"):
            expect(page.get_by_role(role, name=EDITING)).to_have_count(0, timeout=2000)
    visitor.press("?")
    assert not EDITING.search(page.locator("dialog").inner_text())
    expect(visitor.open("/verify").get_by_text("There is no page at this address.")).to_be_visible()


def write_camera_feed(video, path):
    """Chromium's fake camera loops a file of raw frames."""
    with av.open(str(video)) as source, path.open("wb") as feed:
        feed.write(b"YUV4MPEG2 W640 H360 F30:1 Ip A1:1 C420jpeg\n")
        for frame in source.decode(video=0):
            feed.write(b"FRAME\n" + frame.reformat(640, 360, "yuv420p").to_ndarray().tobytes())
    return path


def test_a_sign_is_looked_up_by_camera_and_the_recording_stays_on_this_machine(
    browser, server, sources, tmp_path
):
    feed = write_camera_feed(sources / "asl" / "milk.mkv", tmp_path / "feed.y4m")
    flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    flags += [f"--use-file-for-fake-video-capture={feed}"]
    # A second name for this machine's own server, by which it seems to be on another.
    flags += ["--host-resolver-rules=MAP school.test 127.0.0.1"]
    (temporary := tmp_path / "temporary").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TMPDIR", str(temporary))
        own = Server(server.corpus, 0, "--read-only", "--allow-host", "school.test")
    filming = launch_another(browser.browser_type, *flags)
    try:
        visitor = Visitor(filming, own)
        page = visitor.open("/")
        click(page, "Sign to the camera")
        expect(page.locator("dialog")).to_contain_text("deletes it after the search")
        stream = page.locator("dialog video").evaluate_handle("(video) => video.srcObject")
        assert stream.evaluate("(stream) => stream.getAudioTracks().length") == 0
        visitor.check_accessibility(["light"])
        click(page, "Record")
        expect(page.locator(".tile").first).to_contain_text(re.compile("milk.*alike"))
        assert not stream.evaluate("(stream) => stream.active")
        assert [path for path in temporary.rglob("*") if path.is_file()] == []
        page.locator(".tile a").first.click()
        expect(page.get_by_role("heading", name="milk")).to_be_visible()
        page.go_back()
        expect(page.get_by_role("status").filter(has_text="for your sign")).to_be_visible()
        assert visitor.faults == []

        page.goto(own.address.replace("127.0.0.1", "school.test"))
        click(page, "Sign to the camera")
        expect(page.locator("dialog")).to_contain_text("The camera therefore stays off.")
    finally:
        filming.close()
        own.kill()
