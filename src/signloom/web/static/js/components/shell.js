import { connection } from "../lib/connection.js";
import { fill, h, userText } from "../lib/dom.js";
import { capitalised, counted } from "../lib/format.js";
import { bindKeys, boundActions, keyCap } from "../lib/keys.js";
import { discardUnsaved, outbox } from "../lib/outbox.js";
import { showAgain } from "../lib/routes.js";
import { remember, remembered, session } from "../lib/settings.js";
import { button, iconButton } from "./controls.js";
import { ask } from "./dialog.js";
import { icon } from "./icons.js";
import { askName } from "./reviewer.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export function applyTheme() {
  document.documentElement.style.colorScheme = remembered("theme") ?? "";
  dispatchEvent(new Event("themechange"));
}
darkSystem.addEventListener("change", applyTheme);

function switchTheme() {
  const system = darkSystem.matches ? "dark" : "light";
  const other = (remembered("theme") ?? system) === "dark" ? "light" : "dark";
  remember("theme", other === system ? null : other);
  applyTheme();
}

function showKeys() {
  const row = ({ key, label }) =>
    h("div", null, h("dt", null, h("kbd", null, keyCap(key))), h("dd", null, label));
  const body = h("dl.shortcuts", null, boundActions().map(row));
  ask({ title: "Keys on this page", body, confirm: null, cancel: "Close" });
}

export function sidebar(sections) {
  const keys = { key: "?", label: "Show the keys", icon: "keys", run: showKeys };
  bindKeys([keys]);
  const links = sections.map((name) => {
    const title = h("span", null, capitalised(name));
    return h("a", { href: `#/${name}`, "data-section": name }, icon(name), title);
  });
  const names = h("div", null, h("strong", null, "signloom"), userText(session.name, "small"));
  const tools = h(
    ".row",
    null,
    iconButton(keys),
    iconButton({ label: "Switch between light and dark", icon: "theme", run: switchTheme }),
    h("a.button.quiet.square", { href: "#/api", title: "API", "aria-label": "API" }, icon("code")),
  );
  return h(
    "header.sidebar",
    null,
    h(".brand", null, h("img", { src: "/static/icon.svg", alt: "" }), names),
    h("nav", { "aria-label": "Pages" }, links),
    h(".corner", null, !session.read_only && [saveState(), reviewerButton()], tools),
  );
}

export function markSection(name) {
  for (const link of document.querySelectorAll("[data-section]")) {
    link.ariaCurrent = link.dataset.section === name ? "page" : null;
  }
}

function reviewerButton() {
  const change = async () => remembered("reviewer") !== (await askName(true)) && showAgain();
  const element = h("button.button.quiet.reviewer", { type: "button", onclick: change });
  const show = () => fill(element, icon("edit"), userText(remembered("reviewer", "Set your name")));
  addEventListener("reviewerchange", show);
  show();
  return element;
}

let draft = null;

/** Say that the page holds work that is not sent yet, such as "Marks not saved yet"; or null. */
export function noteDraft(text) {
  if (text === draft) return;
  draft = text;
  outbox.dispatchEvent(new Event("change"));
}

function saveState() {
  const element = h("p.saving");
  const state = () => {
    if (outbox.waiting) return outbox.trouble ? ["warning", "Not saved"] : ["upload", "Saving…"];
    if (outbox.refused) return ["warning", "A change was not saved"];
    return draft ? ["edit", draft] : ["yes", "All changes saved"];
  };
  outbox.addEventListener("change", () => {
    const [symbol, text] = state();
    fill(element, icon(symbol), h("span", null, text));
  });
  return element;
}

/** Shows for as long as the server is away, or has not taken an edit. */
export function unsavedBanner() {
  const text = h("span", { role: "alert" });
  const discard = async () => {
    const body = h("p", null, "Those that the server never received cannot be brought back.");
    if (await ask({ title: "Discard the unsaved changes?", body, confirm: "Discard", tone: "bad" }))
      discardUnsaved();
  };
  const discarding = button({ label: "Discard", run: discard });
  const banner = h(".banner", { hidden: true }, icon("warning"), text, discarding);
  const show = () => {
    const trouble = connection.trouble ?? (outbox.waiting ? outbox.trouble : null);
    const kept = "They are kept in this browser and sent again until it works.";
    const unsaved = `${counted(outbox.waiting, "change")} not saved. ${trouble} ${kept}`;
    const message = trouble && outbox.waiting ? unsaved : (trouble ?? "");
    banner.hidden = !trouble;
    discarding.hidden = !outbox.waiting;
    if (text.textContent !== message) text.textContent = message;
  };
  [outbox, connection].forEach((source) => source.addEventListener("change", show));
  return banner;
}
