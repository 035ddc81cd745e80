/**
 * Shortcuts. An action is {key, label, run}, with `repeats` if its key may be held down, or with
 * `once` if a double press or click must not count twice, as it would hit the next record unseen.
 * One with `when(event)` leaves its key to the browser unless that holds.
 * One that changes the corpus has `edits`, and a read-only server offers neither its key nor button.
 */
import { session } from "./settings.js";

export const isOffered = (action) => !(action.edits && session.read_only);

const bound = new Set();
const DOUBLE_PRESS_MILLISECONDS = 300;
let last = {};
let held = false;

export function runAction(action, event) {
  const soon = last.label === action.label && event.timeStamp - last.at < DOUBLE_PRESS_MILLISECONDS;
  if (action.once && (soon || event.detail > 1)) return;
  last = { label: action.label, at: event.timeStamp };
  held = event.repeat ?? false;
  try {
    action.run();
  } finally {
    held = false;
  }
}

/** Whether the action that is running now is the repeat of a key that is held down. */
export const keyIsHeld = () => held;

const CAPS = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
};

export function bindKeys(actions, signal) {
  if (signal?.aborted) return;
  actions.filter(isOffered).forEach((action) => bound.add(action));
  signal?.addEventListener("abort", () => actions.forEach((action) => bound.delete(action)));
}

export const boundActions = () => [...bound];

export const keyCap = (key) =>
  key
    .split(/(?<=Shift)\+/)
    .map((part) => CAPS[part] ?? part.replace(/^./, (c) => c.toUpperCase()))
    .join(" ");

function keyOf(event) {
  // On a keyboard for another script, go by the letter or digit that the key has on a Latin one.
  const latin = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  if (latin && /[^\x00-\x7f]/.test(event.key)) return latin.toLowerCase();
  if (event.key.length === 1) return event.key.toLowerCase().replace("=", "+");
  return event.shiftKey ? `Shift+${event.key}` : event.key;
}

function belongsToFocus({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (target.matches("select, textarea, input:not([type=checkbox])")) return true;
  if (key === " ") return target.matches("button, summary, input");
  return key === "Enter" && target.matches("a, button, summary");
}

addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const plain = keyOf(event);
  const key = plain === "z" && event.shiftKey ? "Shift+z" : plain;
  const undo = plain === "z" && !event.altKey;
  if (event.isComposing || event.defaultPrevented || (modified && !undo)) return;
  if (belongsToFocus(event)) {
    if (key === "Escape" && !event.target.closest("dialog")) event.target.blur();
    return;
  }
  const action = boundActions().findLast(
    (one) => one.key === key && (!one.when || one.when(event)),
  );
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || action.repeats) runAction(action, event);
});

// After the mouse has used a control, keys go back to the page and do not press it again.
addEventListener("click", ({ detail, target }) => {
  if (detail && !target.closest("dialog")) target.closest("button")?.blur();
});
let pointed = null;
addEventListener("pointerdown", ({ target }) => (pointed = target.closest("select")));
addEventListener("change", ({ target }) => target === pointed && target.blur());
