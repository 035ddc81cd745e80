"""The web app on a synthetic corpus of BOBSL's size.

    python -m benchmarks.web FOLDER [--footage VIDEO] [--only api|glossing|browser]

The corpus (2 GB) is made in FOLDER on the first run. The server runs in this process and is called
over loopback, so that CPU time, client included, can be given beside wall time.
"""

import argparse
import random
import threading
import time
from pathlib import Path
from queue import Queue
from typing import Any

import numpy as np

from benchmarks.client import Client
from benchmarks.web_corpus import CONVERTED, LONG, PLAYABLE, VIDEOS, WORDS, make_corpus
from benchmarks.web_glossing import time_glossing, time_tabbing
from signloom.corpus.queries.marks import index_labels
from signloom.corpus.store.database import Store
from signloom.web.server import serve
from tests.web.chromium import launch

ROUNDS = 20

KEY_TO_PICTURE = """() => {
  window.delays = [];
  const watch = (pressed) => {
    const video = document.querySelector(".slide:not([inert]) video");
    if (video) video.requestVideoFrameCallback(() => delays.push(performance.now() - pressed));
    else setTimeout(watch, 5, pressed);
  };
  addEventListener("keydown", (event) => watch(event.timeStamp));
}"""
SCROLL = """async () => {
  const canvas = document.querySelector(".timeline canvas");
  const frames = [];
  for (let n = 0; n < 180; n++) {
    const deltaX = n % 90 < 45 ? 30 : -30;
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaX, cancelable: true }));
    frames.push(await new Promise(requestAnimationFrame));
  }
  return frames.slice(1).map((time, n) => time - frames[n]);
}"""
PLAYED = """(since) => new Promise((done) => {
  const video = document.querySelector(".player video");
  const check = (_, { mediaTime }) =>
    mediaTime > since ? done(performance.now()) : video.requestVideoFrameCallback(check);
  video.requestVideoFrameCallback(check);
})"""


def browse(client: Client, rng: random.Random) -> None:
    for name in ("session", "overview", "layers", "doubts", "results", "words", "history"):
        client.call(name, f"/api/{name}")
    client.call("stats, first after edits other than verdicts", "/api/stats")
    mark = client.call("queue: second", "/api/proposals", {"author": "timed", "order": "second"})[0]
    edits = [{"seen": mark, "verdict": "correct"}]
    saved = client.call("verdict", "/api/marks/edit", {"author": "timed", "edits": edits})
    client.call("stats, after a verdict", "/api/stats")
    client.call("undo: verdict", "/api/undo", {"author": "timed", "decisions": saved["decisions"]})
    client.call("videos", "/api/videos", offset=rng.randrange(VIDEOS))
    video = client.call("one video", f"/api/videos/{PLAYABLE}")
    for layer in video["layers"]:
        if layer["name"] in ("dictionary", "signs"):
            path = f"/api/videos/{PLAYABLE}/layers/{layer['id']}"
            client.call(f"two hours of {layer['name']} ({layer['count']:,})", path)
    at = rng.uniform(0, LONG - 120)
    client.call("motion, 2 min", f"/api/tracks/{PLAYABLE}/motion", start=at, end=at + 120)
    client.call("media: keypoints, 10 s", f"/media/tracks/{PLAYABLE}/poses", start=at, end=at + 10)
    client.call("media: new clip", f"/media/videos/{PLAYABLE}/clip", start=at, end=at + 1.3)
    client.call("media: cached clip", f"/media/videos/{PLAYABLE}/clip", start=at, end=at + 1.3)
    client.call("media: new piece, 3 s", f"/media/videos/{CONVERTED}/pieces/{int(at / 3)}")
    word = WORDS[int(len(WORDS) ** rng.random()) - 1]
    client.call("examples", "/api/examples", label=word, limit=1)
    client.call("label completion", "/api/labels", prefix=word[:2])


def review(client: Client, rng: random.Random) -> None:
    query = {"author": f"reviewer {rng.random()}", "label": WORDS[rng.randrange(50)]}
    queues = {
        order: client.call(f"queue: {order}", "/api/proposals", {**query, "order": order})
        for order in ("instructive", "thresholds", "word", "disputed")
    }
    verdicts = [{"seen": mark, "verdict": "correct"} for mark in queues["word"][:11]]
    client.decide("grid of verdicts", "/marks/edit", edits=verdicts)
    lines = client.call("two hours of sentences", f"/api/videos/{PLAYABLE}/sentences")
    first = rng.randrange(len(lines) - 1)
    line, following = lines[first : first + 2]
    moved = {"seen": line, "span": [line["start"] + 0.2, line["end"]]}
    halves = {"seen": line, "time": line["start"] + 1, "first": "a", "second": "b"}
    client.decide("move a sentence", "/sentences/edit", edits=[moved])
    client.decide("split a sentence", "/sentences/split", edits=[halves])
    client.decide("join sentences", "/sentences/join", edits=[{"seen": line}, {"seen": following}])
    client.decide("add a clip", "/marks/add", video_id=PLAYABLE, span=moved["span"], label="new")
    client.call("queue: clips", "/api/clips", {})
    label, _ = rng.choice(client.call("labels of clips", "/api/clip-labels")["labels"])
    client.decide("merge labels", "/labels/merge", label=label, into="merged")
    one, other = rng.sample(client.call("signers", "/api/signers")["signers"], 2)
    tracks = client.call("a signer's tracks", f"/api/signers/{one['id']}/tracks")
    client.call("alike signers", f"/api/signers/{one['id']}/alike")
    client.decide("move a track", "/signers/assign", edits=[{"seen": tracks[0]}], into=other["id"])
    client.decide("merge signers", "/signers/merge", signer_id=one["id"], into=other["id"])


def time_reviewing(client: Client, rng: random.Random) -> None:
    for _ in range(1 + ROUNDS):
        client.call("summary", "/api/summary")
        word = WORDS[int(len(WORDS) ** rng.random()) - 1]
        client.call("search by word", "/api/search/text", text=word, limit=60)
    for _ in range(1 + ROUNDS):
        mark = client.call("queue: instructive", "/api/proposals", {"author": "timed"})[0]
        client.decide("verdict", "/marks/edit", edits=[{"seen": mark, "verdict": "correct"}])
        client.call("search, first after a verdict", "/api/search/text", text=mark["label"])
    for _ in range(1 + ROUNDS):
        browse(client, rng)
        review(client, rng)


def time_api(address: str, only_glossing: bool) -> None:
    client, rng = Client(address), random.Random(0)
    if not only_glossing:
        time_reviewing(client, rng)
    time_glossing(client, rng, ROUNDS)
    print("| Call | First, wall ms | Median, wall | p95, wall | p95, CPU |\n|---|---|---|---|---|")
    for name, times in client.times.items():
        wall, cpu = 1000 * np.array(times).T
        figures = wall[0], np.median(wall[1:]), *np.percentile([wall[1:], cpu[1:]], 95, axis=1)
        print(f"| {name} | " + " | ".join(f"{figure:,.0f}" for figure in figures) + " |")


def report(name: str, values: list[float]) -> None:
    median, high = np.percentile(values, [50, 95], method="higher")
    print(f"| {name} | {len(values)} | {median:,.0f} | {high:,.0f} |", flush=True)


def time_browser(address: str) -> None:
    from playwright.sync_api import sync_playwright

    print("| In Chromium | Runs | Median, ms | p95 |\n|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = launch(playwright)

        def opened(route: str, shown: str) -> Any:
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.add_init_script("localStorage.setItem('signloom:reviewer', '\"timed\"')")
            page.goto(f"{address}#{route}")
            page.wait_for_selector(shown)
            return page

        def loads(route: str, shown: str, script: str, argument: Any = None) -> float:
            page = opened(route, shown)
            elapsed = float(page.evaluate(script, argument))
            page.close()
            return elapsed

        now = "performance.now()"
        report("Overview, empty browser cache", [loads("/", ".card .bar", now) for _ in range(5)])
        for name, video in (("MP4", PLAYABLE), ("converted", CONVERTED)):
            starts = random.Random().sample(range(int(LONG) - 9), 5)
            routes = [(f"/videos/{video}?start={at}&end={at + 9}", at) for at in starts]
            elapsed = [loads(route, ".player video", PLAYED, at) for route, at in routes]
            report(f"Two-hour video ({name}): page opened to playing", elapsed)
        time_verifying(opened("/verify", ".slide:not([inert]) video"))
        time_scrolling(opened(f"/videos/{PLAYABLE}", ".timeline canvas[style]"))
        tabbed = time_tabbing(opened(f"/videos/{PLAYABLE}", ".timeline canvas[style]"), ROUNDS)
        for shown, delays in tabbed.items():
            report(f"Tab to the next {shown} playing, one in two seconds", delays)
        browser.close()


def time_verifying(page: Any) -> None:
    page.evaluate(KEY_TO_PICTURE)
    for _ in range(ROUNDS):
        page.wait_for_timeout(1000)
        page.keyboard.press("1")
    page.wait_for_timeout(1000)
    report("Key press to the next clip playing, one a second", page.evaluate("delays"))
    page.close()


def time_scrolling(page: Any) -> None:
    report("Frame while scrolling two hours, 30 s in view", page.evaluate(SCROLL))
    for key in "0+":
        page.keyboard.press(key)
    page.wait_for_timeout(3000)
    report("Frame while scrolling two hours, 75 min in view", page.evaluate(SCROLL))
    page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--footage", type=Path, help="an H.264 video to repeat for two hours")
    parser.add_argument("--only", choices=["api", "glossing", "browser"])
    options = parser.parse_args()
    corpus = options.folder.resolve() / "corpus"
    if not corpus.exists():
        make_corpus(corpus.parent, options.footage)
        started = time.process_time()
        with Store(corpus) as store:
            index_labels(store)
        print(f"The index by label, made once: {time.process_time() - started:.1f} CPU s")
    for converted in (corpus / "cache" / "web").glob("*.mp4"):
        converted.unlink()
    addresses: Queue[str] = Queue()
    settings = {"port": 0, "open_browser": False, "announce": addresses.put}
    threading.Thread(target=serve, args=(corpus,), kwargs=settings, daemon=True).start()
    address = addresses.get()
    while not Client(address).call("summary", "/api/summary")["current"]:
        time.sleep(2)
    if options.only in (None, "browser"):
        time_browser(address)
    if options.only != "browser":
        time_api(address, options.only == "glossing")


if __name__ == "__main__":
    main()
