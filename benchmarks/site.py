"""How long an exported site takes to open from a disk and to answer its first search."""

import random
import string
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from signloom.exports.pages import write_page
from tests.web.chromium import launch

SIZES = ((2000, 0), (2000, 100))
"""Words, and programmes of 500 sentences each. All text is synthetic."""
SEARCH = """(word) => new Promise((done) => {
  const box = document.getElementById("query");
  box.value = word;
  box.dispatchEvent(new Event("input"));
  requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000)));
})"""


def write(path, word_count, programme_count):
    """Write a site's page without its videos, which load only when chosen, and give one word."""
    pick = random.Random(0)
    names = ["".join(pick.choices(string.ascii_lowercase + "éü", k=7)) for _ in range(word_count)]
    words = [{"name": n, "files": ["a.mp4"], "keywords": pick.sample(names, 3)} for n in names]
    programmes = []
    for number in range(programme_count):
        cues = [(4 * at, 4 * at + 3, " ".join(pick.sample(names, 8))) for at in range(500)]
        subtitles = [{"name": "en", "language": "en", "cues": cues}]
        programmes.append({"name": f"news {number}", "files": ["a.mp4"], "subtitles": subtitles})
    write_page(path, "site.html", title="Synthetic", words=words, programmes=programmes)
    return names[-1]


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, path = launch(playwright), Path(folder) / "index.html"
        for size in SIZES:
            word, walls, busy = write(path, *size), [], []
            for _ in range(3):
                page = browser.new_page()
                session = page.context.new_cdp_session(page)
                session.send("Performance.enable", {"timeDomain": "threadTicks"})
                page.goto(path.as_uri())
                walls.append(page.evaluate(SEARCH, word))
                metrics = session.send("Performance.getMetrics")["metrics"]
                busy += [one["value"] for one in metrics if one["name"] == "ProcessTime"]
                assert page.locator("#lists a").first.inner_text().startswith(word)
                page.close()
            megabytes = path.stat().st_size / 1e6
            print(f"{size}: {megabytes:.1f} MB, {median(walls):.2f} s, {median(busy):.2f} s of CPU")


if __name__ == "__main__":
    main()
