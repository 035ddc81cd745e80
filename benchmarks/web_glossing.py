"""The glossing cases of `benchmarks.web`, on its two-hour video."""

import random
from typing import Any

from benchmarks.client import Client
from benchmarks.web_corpus import PLAYABLE, WORDS

SIGNS_IN_A_ROUND = 5

KEY_TO_SIGN = """() => {
  window.delays = { sign: [], example: [] };
  const shown = (kind, selector, pressed) => {
    const video = document.querySelector(selector);
    if (!video || video.seeking && kind === "sign") setTimeout(shown, 2, kind, selector, pressed);
    else video.requestVideoFrameCallback(() => delays[kind].push(performance.now() - pressed));
  };
  addEventListener("keydown", ({ timeStamp }) => {
    shown("sign", ".player video", timeStamp);
    shown("example", ".suggestions video", timeStamp);
  });
}"""


def time_glossing(client: Client, rng: random.Random, rounds: int) -> None:
    """Go from sign to sign as an annotator does. Every edit is undone in the end."""
    names = ("track_id", "start", "end", "label")
    listing = "two hours of signs to gloss", f"/api/videos/{PLAYABLE}/signs"
    signs = [dict(zip(names, row, strict=False)) for row in client.call(*listing) if not row[3]]
    first, glossed = rng.randrange(len(signs) // 2), 0

    def ask(name: str, what: str, sign: dict[str, Any]) -> Any:
        return client.call(
            name, f"/api/tracks/{PLAYABLE}/{what}", start=sign["start"], end=sign["end"]
        )

    def edit(name: str, path: str, *edits: dict[str, Any]) -> None:
        client.decide(name, f"/signs/{path}", video_id=PLAYABLE, edits=edits)

    for number in range(first, first + (1 + rounds) * SIGNS_IN_A_ROUND):
        sign, following = signs[number : number + 2]
        ask("suggestions, first after a gloss", "suggestions", sign)
        ask("suggestions", "suggestions", following)
        label = rng.choice(WORDS[:200])
        client.call("gloss completion", "/api/labels", prefix=label[0], video_id=PLAYABLE)
        if (number - first) % SIGNS_IN_A_ROUND == 0:
            client.call(*listing)
            alike = ask("like signs", "look-alikes", sign)
            group = ({"seen": sign | one, "label": label} for one in [{}, *alike])
            edit("gloss ten like signs", "edit", *group)
            edit(
                "nudge a sign", "edit", {"seen": sign, "span": [sign["start"], sign["end"] + 0.04]}
            )
            edit("split a sign", "split", {"seen": sign, "time": sign["start"] + 0.2})
            edit("join signs", "join", {"seen": sign}, {"seen": following})
            edit("delete a sign", "edit", {"seen": sign, "deleted": True})
        gloss = {"author": "timed", "video_id": PLAYABLE, "edits": [{"seen": sign, "label": label}]}
        client.call("gloss a sign", "/api/signs/edit", gloss)
        glossed += 1
    for _ in range(glossed):
        client.call("undo: gloss a sign", "/api/undo", {"author": "timed"})


def time_tabbing(page: Any, rounds: int) -> dict[str, list[float]]:
    """Milliseconds from Tab to a frame of the next sign, and of its first suggestion's example."""
    page.keyboard.press("Tab")
    page.wait_for_selector(".suggestions video", timeout=300_000)
    page.wait_for_timeout(10_000)
    page.evaluate(KEY_TO_SIGN)
    for _ in range(rounds):
        page.keyboard.press("Tab")
        page.wait_for_timeout(2000)
    delays = page.evaluate("delays")
    page.close()
    return delays
