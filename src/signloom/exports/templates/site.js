const FRAME = 1 / 25;
const SPEEDS = new Map([[1, "1×"], [0.5, "½×"], [0.25, "¼×"]]);
const AT_ONCE = 300;
// As in core/italics.py, two characters mark where italics begin and end.
const MARKS = /[\ufdd0\ufdd1]/g;
const MARKUP = { "&": "&amp;", "<": "&lt;", "\ufdd0": "<i>", "\ufdd1": "</i>" };
// Accents, and the vowel points of Hebrew and Arabic. The marks of other scripts are letters.
const OPTIONAL = /[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\u0640\p{Cf}'’]/gu;
const STROKED = { ø: "o", ł: "l", đ: "d", ħ: "h", æ: "ae", œ: "oe", ς: "σ" };

const $ = (id) => document.getElementById(id);
const order = new Intl.Collator(undefined, { numeric: true }).compare;
const read = (id) => JSON.parse($(id).textContent).sort((a, b) => order(a.name, b.name));
const [words, programmes] = [read("words"), read("programmes")];
const title = document.title;
let video, current, version, keyed, speed = 1;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const address = (place) => `#${new URLSearchParams(place)}`;
const plain = (text) => text.replace(MARKS, "");
const clock = (time) => new Date(time * 1000).toISOString().slice(time < 3600 ? 14 : 11, 19);

/** Text as it is compared: without case, accents or punctuation, and with a space at each end. */
function folded(text) {
  const letters = plain(text).normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  const bare = letters.replace(OPTIONAL, "").replace(/[øłđħæœς]/g, (one) => STROKED[one]);
  return ` ${bare.replace(/[\s\p{P}]+/gu, " ").trim() || bare.trim()} `;
}

/** All that can be found, by heading. */
function findable() {
  const one = (text, note, place, more = []) => ({ text, note, place, texts: [text, ...more] });
  const sentences = programmes.flatMap(({ name, subtitles }) =>
    subtitles.flatMap(({ cues }, version) =>
      cues.map(([at, , text]) => one(text, name, { programme: name, version, at })),
    ),
  );
  return {
    Words: words.map((w) => one(w.name, w.keywords.join(", "), { word: w.name }, w.keywords)),
    Programmes: programmes.map(({ name }) => one(name, "", { programme: name })),
    Sentences: sentences,
  };
}

/** The best come first: the whole text, then a whole word, a word's start, and any part. */
function matches(items, query) {
  const part = query.trim();
  const ranks = [[], [], [], []];
  for (const item of items) {
    const keys = (item.keys ??= item.texts.map(folded)).filter((key) => key.includes(part));
    if (!keys.length) continue;
    const has = (wanted) => keys.some((key) => key.includes(wanted));
    ranks[keys.includes(query) ? 0 : has(query) ? 1 : has(` ${part}`) ? 2 : 3].push(item);
  }
  return ranks.flat();
}

function resultList(heading, items) {
  const list = element("ul");
  const row = ({ text, note, place }) => {
    const where = "at" in place ? `${note}, ${clock(place.at)}` : note;
    const below = where && element("small", {}, where);
    return element("li", {}, element("a", { href: address(place), dir: "auto" }, plain(text), below));
  };
  const extend = () => {
    const rows = items.slice(list.children.length, list.children.length + AT_ONCE).map(row);
    list.append(...rows);
    more.hidden = list.children.length === items.length;
    return rows[0].firstChild;
  };
  const more = element("button", { onclick: () => extend().focus() }, "Show more");
  extend();
  return element("section", {}, element("h2", {}, heading), list, more);
}

function search() {
  const query = folded($("query").value);
  const found = Object.entries((keyed ??= findable()))
    .filter(([heading]) => query.trim() || heading !== "Sentences")
    .map(([heading, items]) => [heading, query.trim() ? matches(items, query) : items])
    .filter(([, items]) => items.length);
  const counted = ([heading, { length }]) =>
    `${length.toLocaleString("en")} ${heading.toLowerCase().slice(0, length > 1 ? undefined : -1)}`;
  $("count").textContent = found.map(counted).join(", ") || "Nothing was found.";
  $("lists").replaceChildren(...found.map((one) => resultList(...one)));
}

/** Buttons of which one is pressed. They are left out if there is nothing to choose. */
function choices(group, names, chosen, choose) {
  const press = (number) => {
    buttons.forEach((button, own) => button.setAttribute("aria-pressed", own === number));
    choose(number);
  };
  const buttons = names.map((name, n) => element("button", { onclick: () => press(n) }, name));
  group.replaceChildren(...buttons);
  group.hidden = names.length < 2;
  press(names[chosen] ? chosen : 0);
}

/** Each video gets an element of its own, since subtitles cannot be taken off one again. */
function load(src, properties) {
  video?.removeAttribute("src");
  video?.load();
  video = element("video", { src, playsInline: true, ...properties });
  video.setAttribute("aria-labelledby", "name");
  video.defaultPlaybackRate = video.playbackRate = speed;
  video.onplay = video.onpause = () => ($("play").textContent = video.paused ? "Play" : "Pause");
  video.onerror = () => ($("missing").hidden = false);
  $("missing").hidden = true;
  $("screen").replaceChildren(video);
  video.onpause();
}

// A browser may refuse to play before the first click. The Play button is there for that.
const play = () => video.play().catch(() => {});
const toggle = () => (video.paused ? play() : video.pause());

function step(frames) {
  video.pause();
  video.currentTime += frames * FRAME;
}

/** Subtitles go below the picture, where they hide no hands, unless it fills the screen. */
function showSubtitles(number) {
  const { name, language, cues } = current.subtitles[(version = number)];
  for (const old of video.textTracks) old.mode = "disabled";
  const track = video.addTextTrack("subtitles", name, language);
  const rows = cues.map(([at, end, text]) => {
    const href = address({ programme: current.name, version, at });
    const said = element("span", { dir: "auto" }, plain(text));
    const link = element("a", { href }, element("small", {}, clock(at)), said);
    const cue = new VTTCue(at, end, text.replace(/[&<\ufdd0\ufdd1]/g, (one) => MARKUP[one]));
    track.addCue(Object.assign(cue, { link }));
    return element("li", {}, link);
  });
  track.oncuechange = () => {
    const active = [...(track.activeCues ?? [])];
    $("caption").replaceChildren(...active.flatMap((cue) => [cue.getCueAsHTML(), "\n"]));
    $("transcript").querySelector("[aria-current]")?.removeAttribute("aria-current");
    const link = active.at(-1)?.link;
    link?.setAttribute("aria-current", "true");
    if (link && !$("transcript").matches(":hover")) {
      $("transcript").scrollTop = link.offsetTop - $("transcript").clientHeight / 3;
    }
  };
  // Safari on a phone has only the prefixed events.
  video.onfullscreenchange = () => {
    const isFull = document.fullscreenElement || video.webkitDisplayingFullscreen;
    video.textTracks[video.textTracks.length - 1].mode = isFull ? "showing" : "hidden";
  };
  for (const type of ["webkitbeginfullscreen", "webkitendfullscreen"]) {
    video.addEventListener(type, video.onfullscreenchange);
  }
  $("caption").lang = $("transcript").lang = language;
  $("caption").replaceChildren();
  $("transcript").replaceChildren(...rows);
}

function showWord({ files }) {
  $("transcript").replaceChildren();
  choices($("versions"), files.map((_, n) => `Example ${n + 1}`), 0, (number) => {
    load(files[number], { loop: true, onclick: toggle });
    play();
  });
}

function showProgramme({ files, subtitles }, place, isNew) {
  if (isNew) load(files[0], { controls: true });
  const wanted = Number(place.get("version"));
  if (isNew || wanted !== version) {
    choices($("versions"), subtitles.map(({ name }) => name), wanted, showSubtitles);
  }
  video.currentTime = Number(place.get("at")) || 0;
  if (place.has("at")) play();
}

/** Show what the address names, so that every word and sentence can be linked to. */
function route() {
  const place = new URLSearchParams(location.hash.slice(1));
  const named = (items, key) => items.find(({ name }) => name === place.get(key));
  const [before, word] = [current, named(words, "word")];
  current = word ?? named(programmes, "programme");
  document.body.className = current ? `open ${word ? "word" : "programme"}` : "";
  document.title = current ? `${current.name} – ${title}` : title;
  const opener = $("lists").querySelector("[aria-current]");
  if (!current) {
    video?.pause();
    if (document.activeElement !== $("query")) opener?.focus();
    return;
  }
  opener?.removeAttribute("aria-current");
  const links = [...$("lists").querySelectorAll("a")];
  links.find((link) => link.hash === location.hash)?.setAttribute("aria-current", "true");
  $("name").textContent = current.name;
  $("keywords").textContent = word?.keywords.join(", ") ?? "";
  if (word) showWord(word);
  else showProgramme(current, place, current !== before);
  if (!$("transcript").contains(document.activeElement)) $("name").focus();
}

$("query").oninput = () => {
  search();
  if (!$("results").offsetParent) location.hash = "";
};
$("query").form.onsubmit = (event) => {
  event.preventDefault();
  $("lists").querySelector("a")?.click();
};
// A link to where we already are changes no address, but should play that again.
document.onclick = ({ target }) => void (target.closest("a")?.hash === location.hash && route());
document.onkeydown = (event) => {
  if (event.key !== "/" || event.target === $("query")) return;
  event.preventDefault();
  $("query").select();
};
$("play").onclick = toggle;
$("earlier").onclick = () => step(-1);
$("later").onclick = () => step(1);
choices($("speeds"), [...SPEEDS.values()], 0, (number) => {
  speed = [...SPEEDS.keys()][number];
  if (video) video.playbackRate = speed;
});
window.onhashchange = route;
search();
route();
