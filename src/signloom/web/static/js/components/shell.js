import { fill, h, userText } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { bindKeys, boundActions, keyCap } from "../lib/keys.js";
import { abandonUnsaved, outbox } from "../lib/outbox.js";
import { showAgain } from "../lib/routes.js";
import { remember, remembered, session } from "../lib/settings.js";
import { button, iconButton } from "./controls.js";
import { ask } from "./dialog.js";
import { icon } from "./icons.js";
import { askName } from "./reviewer.js";

const SECTIONS = ["Overview", "Videos", "Search", "Verify", "Align", "Clips", "Signers"];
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

export function sidebar() {
  const keys = { key: "?", label: "Show the keys", icon: "keys", run: showKeys };
  bindKeys([keys]);
  const links = SECTIONS.map((title) => {
    const name = title.toLowerCase();
    return h("a", { href: `#/${name}`, "data-section": name }, icon(name), h("span", null, title));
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
    h(".corner", null, saveState(), reviewerButton(), tools),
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

function saveState() {
  const element = h("p.saving");
  outbox.addEventListener("change", () => {
    const state = outbox.trouble ? "Not saved" : outbox.waiting ? "Saving…" : "All changes saved";
    fill(
      element,
      icon(outbox.trouble ? "warning" : outbox.waiting ? "upload" : "yes"),
      h("span", null, state),
    );
  });
  return element;
}

/** Shows for as long as the server has not taken a decision. */
export function unsavedBanner() {
  const text = h("span", { role: "alert" });
  const discard = async () => {
    const body = h("p", null, "The server never received them, and they cannot be brought back.");
    if (await ask({ title: "Discard the unsaved changes?", body, confirm: "Discard", tone: "bad" }))
      abandonUnsaved();
  };
  const banner = h(
    ".banner",
    { hidden: true },
    icon("warning"),
    text,
    button({ label: "Discard", run: discard }),
  );
  outbox.addEventListener("change", () => {
    banner.hidden = !outbox.trouble;
    const kept = "They are kept in this browser and sent again until it works.";
    const message = outbox.trouble
      ? `${counted(outbox.waiting, "change")} not saved. ${outbox.trouble} ${kept}`
      : "";
    if (text.textContent !== message) text.textContent = message;
  });
  return banner;
}
