import shutil

from playwright.sync_api import expect

from tests.web.browser.conftest import Server, Visitor


def test_no_verdict_is_lost_when_the_server_is_killed(browser, built, tmp_path):
    server = Server(shutil.copytree(built, tmp_path / "corpus"))
    visitor = Visitor(browser, server)
    visitor.page.on("dialog", lambda dialog: dialog.accept())
    try:
        page = visitor.open("/verify")
        visitor.playing(".slide:not([inert]) video")
        visitor.press("1")
        visitor.saved()
        server.kill()
        visitor.press("2", "3")
        expect(page.locator(".banner")).to_contain_text("2 changes not saved")

        visitor.server = server = Server(server.corpus, server.port)
        expect(page.locator(".banner")).to_contain_text("Open the address")
        assert visitor.api("/results")["reviewers"] == {"first": 1}
        visitor.open("/verify/results")
        expect(page.get_by_role("row", name="first")).to_contain_text("3")
        expect(page.locator(".banner")).to_be_hidden()
    finally:
        visitor.page.close()
        server.kill()


def test_without_the_token_the_page_says_what_to_do(visitor):
    visitor.page.goto(f"http://127.0.0.1:{visitor.server.port}/")
    expect(visitor.page.get_by_text("Open the address that signloom serve printed")).to_be_visible()
    assert "401" in visitor.faults.pop()
