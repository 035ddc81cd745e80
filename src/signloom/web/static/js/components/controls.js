import { h } from "../lib/dom.js";
import { isOffered, keyCap, runAction } from "../lib/keys.js";
import { icon } from "./icons.js";

/** A button for an action: {label, run} and perhaps `key`, `icon` and `tone`. */
export function button(action) {
  const { label, key, tone = "plain" } = action;
  const onclick = action.run && ((event) => runAction(action, event));
  return h(
    `button.button.${tone}`,
    { type: action.run ? "button" : "submit", hidden: !isOffered(action), onclick },
    action.icon && icon(action.icon),
    label,
    key && h("kbd", { "aria-hidden": "true" }, keyCap(key)),
  );
}

export function iconButton(action) {
  const title = action.key ? `${action.label} (${keyCap(action.key)})` : action.label;
  const properties = {
    type: "button",
    title,
    hidden: !isOffered(action),
    "aria-label": action.label,
    onclick: (event) => runAction(action, event),
  };
  return h("button.button.quiet.square", properties, icon(action.icon));
}

export const setPressed = (element, pressed) => element.setAttribute("aria-pressed", pressed);

/** A menu of [value, text] pairs. */
export function select(label, options, value, onChange) {
  const menu = h(
    "select",
    { "aria-label": label, onchange: () => onChange?.(options[menu.selectedIndex][0]) },
    options.map(([key, text]) => h("option", { value: key ?? "", selected: key === value }, text)),
  );
  return menu;
}

export const field = (label, control, hint) =>
  h("label.field", null, h("span", null, label), control, hint && h("small", null, hint));

export const badge = (text, tone = "plain") => h(`span.badge.${tone}`, { dir: "auto" }, text);

/** Links, as [text, address, whether it is the current one]. */
export const tabs = (label, links) =>
  h(
    "nav.tabs",
    { "aria-label": label },
    links.map(([text, href, current]) =>
      h("a", { href, "aria-current": current ? "page" : null }, text),
    ),
  );

export const heading = (title, ...tools) =>
  h("header.heading", null, h("h1", { dir: "auto" }, title), h(".row", null, tools));

export const card = (title, ...content) =>
  h("section.card", null, title && h("h2", null, title), content);

export const emptyState = (symbol, title, text, ...actions) =>
  h(
    ".empty",
    null,
    icon(symbol),
    h("h2", null, title),
    h("p", null, text),
    h(".row", null, actions),
  );

export const notice = (...content) =>
  h("p.notice", null, icon("warning"), h("span", null, content));

/** Columns are [title, cell of a row], and right-aligned if a third value says "number". */
export function table(label, columns, rows) {
  const cell = (tag, kind, content) => h(kind ? `${tag}.${kind}` : tag, null, content);
  const head = h(
    "tr",
    null,
    columns.map(([title, , kind]) => cell("th", kind, title)),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      null,
      columns.map(([, of, kind]) => cell("td", kind, of(row))),
    ),
  );
  const whole = h("table", null, h("thead", null, head), h("tbody", null, body));
  return h(".scroller", { tabIndex: 0, role: "group", "aria-label": label }, whole);
}

/** A button that asks for files. */
export function filePicker(action, { multiple = false, accept } = {}) {
  const input = h("input", { type: "file", multiple, accept, hidden: true });
  input.onchange = () => {
    const files = [...input.files];
    input.value = "";
    if (files.length) action.run(files);
  };
  return h("span", null, button({ ...action, run: () => input.click() }), input);
}

export function acceptDrops(element, onFiles) {
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length) onFiles([...event.dataTransfer.files]);
  };
  return element;
}
