"""The real `serve` command and headless Chromium, on a corpus built from real data."""

import os
import shutil
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from signloom.api.build import build
from tests.web.chromium import find_chromium, launch

PATIENCE = 120_000
"""Milliseconds; a busy machine must not fail a test."""
expect.set_options(timeout=PATIENCE)


class Server:
    def __init__(self, corpus, port=0, *options):
        command = ["serve", "--corpus", str(corpus), "--port", str(port), "--no-browser"]
        self.corpus = corpus
        self.process = subprocess.Popen(
            [sys.executable, "-m", "signloom", *command, *options],
            stdout=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        parts = urlsplit(self.address)
        self.port, self.token = parts.port, parse_qs(parts.query)["token"][0]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Visitor:
    """A page that notes console errors, and requests to anywhere but its server."""

    def __init__(self, browser, server, name="first", context=None):
        self.server, self.faults = server, []
        context = context or browser.new_context(viewport={"width": 1200, "height": 760})
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.on("console", lambda m: m.type == "error" and self.faults.append(m.text))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._check_destination)
        if name:
            self.page.add_init_script(f"localStorage.setItem('signloom:reviewer', '\"{name}\"')")

    def _check_destination(self, request):
        if not request.url.removeprefix("blob:").startswith("http://127.0.0.1:"):
            self.faults.append(request.url)

    def open(self, route):
        self.page.goto(f"{self.server.address}#{route}")
        return self.page

    def api(self, path, body=None):
        url = f"http://127.0.0.1:{self.server.port}/api{path}"
        headers = {"Authorization": f"Bearer {self.server.token}"}
        method = "GET" if body is None else "POST"
        response = self.page.request.fetch(url, method=method, data=body, headers=headers)
        assert response.ok, response.text()
        return response.json()

    def video_id(self, name):
        return self.api(f"/videos?name={name}")["videos"][0]["id"]

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def answer(self, text):
        """Type into the dialog that opens, and confirm it."""
        self.page.locator("dialog :is(input, textarea)").first.fill(text)
        self.press("Enter")
        expect(self.page.locator("dialog")).to_have_count(0)

    def saved(self):
        expect(self.page.locator(".saving")).to_have_text("All changes saved")

    def playing(self, selector, after=0.0):
        """Wait until a video shows a frame from later than `after`, and give that frame's time."""
        return self.page.locator(selector).first.evaluate(
            """(video, after) => new Promise((done, fail) => {
              // On a busy machine it may have played to its end already.
              if (video.ended && video.currentTime > after) return done(video.currentTime);
              const check = (_, { mediaTime }) =>
                mediaTime > after ? done(mediaTime) : video.requestVideoFrameCallback(check);
              video.requestVideoFrameCallback(check);
              setTimeout(fail, 120000, new Error("it does not play"));
            })""",
            after,
        )

    def check_accessibility(self, schemes=("light", "dark")):
        for scheme in schemes:
            self.page.emulate_media(color_scheme=scheme)
            only_contrast = {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
            options = {"resultTypes": ["violations"], "preload": False, **only_contrast}
            found = Axe().run(self.page, options=options).response["violations"]
            serious = [v for v in found if v["impact"] in ("serious", "critical")]
            assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield (chromium := launch(playwright))
        chromium.close()


@pytest.fixture(scope="package")
def sources(browser, data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    files = {
        "asl/talk.mp4": "how2sign/episodes/talk11.mp4",
        "asl/talk.vtt": "how2sign/episodes/talk11.vtt",
        "asl/milk.mkv": "asl-words/milk.mkv",
        "asl/IMG_0001.mkv": "asl-words/thanks.mkv",
        "dgs/story.pose": "dgs/episodes/1414123.pose",
        "dgs/story.vtt": "dgs/episodes/1414123.vtt",
    }
    for name, source in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(data / source, folder / name)
    (folder / "asl" / "broken.mp4").write_text("not a video")
    return folder


@pytest.fixture(scope="package")
def built(sources, tmp_path_factory):
    corpus = tmp_path_factory.mktemp("built") / "corpus"
    build(sources / "dgs", corpus, sign_language="gsg", workers=1)
    # With no floor on precision, there are enough proposals to verify.
    build(sources / "asl", corpus, sign_language="ase", precision=0, workers=1)
    return corpus


@pytest.fixture(scope="package")
def server(built, tmp_path_factory):
    """Shared, so each test undoes what it decides, or keeps to records of its own."""
    running = Server(shutil.copytree(built, tmp_path_factory.mktemp("served") / "corpus"))
    yield running
    running.kill()


@pytest.fixture
def visitor(browser, server):
    opened = Visitor(browser, server)
    yield opened
    opened.page.context.close()
    assert opened.faults == []
