import { Clip, clipAddress } from "../components/clip.js";
import {
  acceptDrops,
  badge,
  button,
  emptyState,
  filePicker,
  heading,
} from "../components/controls.js";
import { speedControl } from "../components/speed.js";
import { recordSign } from "../components/webcam.js";
import { address, get, request } from "../lib/api.js";
import { fill, h, latestOnly, userText } from "../lib/dom.js";
import { clock, counted, range } from "../lib/format.js";
import { link, momentLink, note } from "../lib/routes.js";

const LIMIT = 60;
/** The answers to searches by a clip, for the way back to them. The clips are not kept. */
const clipSearches = new Map();

export default async function ({ root, query, signal, title, keys }) {
  title("Search");
  const nextSignal = latestOnly(signal);
  const results = h(".stack");
  const status = h("p.muted.grow", { role: "status" });
  const box = h("input.grow", {
    type: "search",
    dir: "auto",
    value: query.get("text") ?? "",
    placeholder: "A word or phrase",
    "aria-label": "A word or phrase",
    maxLength: 500,
    required: true,
  });
  let clips = [];
  let paused = false;
  const speed = speedControl((rate) => clips.forEach((clip) => (clip.rate = rate)));
  const hold = () => {
    paused = !paused;
    clips.forEach((clip) => (paused ? clip.pause() : clip.resume()));
  };
  const freeze = { key: " ", label: "Pause or play", run: hold };
  const tools = h(".row", { hidden: true }, button(freeze), speed.element);

  async function run(subject, ask, example) {
    const own = nextSignal();
    [clips, paused, tools.hidden] = [[], false, true];
    fill(results);
    status.textContent = "Searching…";
    const patience =
      "Searching… The first search of a large corpus makes its index, which can take a minute or two.";
    const slow = setTimeout(() => !own.aborted && fill(status, patience), 4000);
    const looping = (record) => {
      const clip = new Clip(clipAddress(record, 0.15), own).whenVisible(() => !paused);
      clip.rate = speed.rate;
      clips.push(clip);
      return clip.element;
    };
    try {
      const hits = await ask(own).finally(() => clearTimeout(slow));
      const asked =
        example &&
        h(
          "li.tile.asked",
          null,
          looping(example),
          h(".about", null, h("strong", null, "Your selection"), h("small", null, range(example))),
        );
      fill(
        status,
        hits.length === LIMIT
          ? `The best ${LIMIT} results for `
          : `${counted(hits.length, "result")} for `,
        userText(subject),
      );
      tools.hidden = !hits.length;
      const none = emptyState(
        "search",
        "Nothing found",
        "Try another word, or search by a clip of the sign.",
      );
      fill(
        results,
        hits.length
          ? h(
              "ul.tiles",
              null,
              asked,
              hits.map((hit) => tile(hit, looping(hit))),
            )
          : none,
      );
    } catch (error) {
      if (own.aborted) return;
      status.textContent = "The search failed.";
      fill(results, emptyState("warning", "This search cannot be done", error.message));
    }
  }

  const byText = (text) =>
    run(`“${text}”`, (own) => get("/search/text", { text, limit: LIMIT }, own));
  const byClip = ([file], subject = file.name) => {
    const clip = String(Date.now());
    note("/search", { clip });
    const url = address("/api/search/clip", { name: file.name, limit: LIMIT });
    return run(subject, async (own) => {
      const hits = await (await request(url, { method: "POST", body: file, signal: own })).json();
      clipSearches.set(clip, { subject, hits });
      return hits;
    });
  };
  const bySigning = async () => {
    const file = await recordSign(signal);
    if (file) await byClip([file], "your sign");
  };
  const camera = { key: "c", label: "Sign to the camera", icon: "camera", run: bySigning };
  const onsubmit = (event) => {
    event.preventDefault();
    note("/search", { text: box.value });
    box.blur();
    byText(box.value);
  };
  const upload = filePicker({ label: "Search by a clip", icon: "upload", run: byClip });
  const form = h(
    "form.row",
    { role: "search", onsubmit },
    box,
    button({ label: "Search", icon: "search", tone: "primary" }),
    upload,
    button(camera),
  );
  const typing = { key: "/", label: "Type a search", run: () => box.select() };
  keys([typing, camera, freeze, ...speed.actions]);
  fill(acceptDrops(root, byClip), heading("Search"), form, h(".row", null, status, tools), results);

  if (query.has("track_id")) {
    const [video_id, track_id, start, end] = ["video_id", "track_id", "start", "end"].map((name) =>
      Number(query.get(name)),
    );
    const ask = (own) => get("/search/span", { track_id, start, end, limit: LIMIT }, own);
    await run("the selected sign", ask, { video_id, track_id, start, end });
  } else if (clipSearches.has(query.get("clip"))) {
    const { subject, hits } = clipSearches.get(query.get("clip"));
    await run(subject, async () => hits);
  } else if (box.value) await byText(box.value);
  else {
    box.focus();
    const ways =
      "Type a word, sign to the camera, drop a clip here, or select a span in any video and press F.";
    fill(results, emptyState("search", "Find a word or a sign", ways));
  }
}

function tile(hit, screen) {
  const { video_id, track_id, start, end } = hit;
  const alike =
    track_id &&
    hit.kind !== "sentence" &&
    h("a", { href: link("/search", { video_id, track_id, start, end }) }, "More like this");
  const kind = hit.kind === "example" ? `${Math.round(100 * hit.score)}% alike` : hit.kind;
  return h(
    "li.tile",
    null,
    h("a", { href: momentLink(hit), "aria-label": `Open ${hit.video} at ${clock(start)}` }, screen),
    h(
      ".about",
      null,
      hit.text && userText(hit.text, "p.words"),
      (hit.before || hit.after) && userText(`${hit.before} [${hit.text}] ${hit.after}`, "small"),
      h("small", null, userText(hit.video), ` · ${clock(start)}`),
      h(".row.apart", null, badge(kind), alike),
    ),
  );
}
