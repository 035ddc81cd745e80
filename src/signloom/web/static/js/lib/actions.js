/**
 * The one way in which a page changes the corpus, and undo and redo.
 *
 * The history is the server's. This only remembers how the open page shows its own latest edits,
 * so that they and their undos appear at once, even while the server is away.
 */
import { toast } from "../components/toast.js";
import { get } from "./api.js";
import { describeEntry } from "./format.js";
import { keyIsHeld } from "./keys.js";
import { newId, outbox, send, sendWaiting } from "./outbox.js";
import { showAgain } from "./routes.js";

const steps = { undo: [], redo: [] };
let refresh = showAgain;
let visit = 0;
let requests = 0;

function forgetSteps() {
  steps.undo = [];
  steps.redo = [];
}

// What another tab has changed is read when the reviewer comes back to this one.
let changedElsewhere = false;
outbox.addEventListener("foreign", () => {
  forgetSteps();
  changedElsewhere = true;
});
addEventListener("focus", () => {
  if (changedElsewhere && refresh !== showAgain && !document.querySelector("dialog")) refresh();
  changedElsewhere = false;
});

export function leavePage() {
  forgetSteps();
  refresh = showAgain;
  visit++;
}

/**
 * Say how the page reads its records again, when the corpus has turned out other than it shows.
 * After an undo or redo, `reload` is given that entry of the history. By default the whole page
 * is opened again.
 */
export function whenOutOfDate(reload) {
  refresh = reload;
}

/**
 * Show an edit at once and save it exactly once. Gives the server's answer.
 *
 * `show(id)` puts the edit on the page, now and at a redo, and `hide()` takes it off at an undo.
 * Without `hide`, the page is read again instead. A record that the edit adds can be edited
 * straight away, if it is sent as seen with `{id: 0, made_by: id}`. Edits that one held key
 * repeats are undone as one.
 */
export async function perform(path, body, { show, hide } = {}) {
  const id = newId();
  const held = keyIsHeld() && steps.undo.at(-1)?.path === path && steps.undo.at(-1);
  const step = held || { id, path, shows: [], hide };
  const sending = request(path, { ...body, id, continues: held ? held.id : null });
  step.shows.push(() => show?.(id));
  if (!held) steps.undo.push(step);
  steps.redo = [];
  show?.(id);
  const saved = await sending;
  if (!saved.action && !held) steps.undo = steps.undo.filter((other) => other !== step);
  return saved;
}

/** Fetch records that the page edits, with every edit so far in them. */
export async function getSaved(path, query, signal) {
  for (;;) {
    const before = requests;
    await sendWaiting();
    const found = await get(path, query, signal);
    if (before !== requests) continue;
    // The steps refer to the records that these replace.
    forgetSteps();
    return found;
  }
}

/** Undo or redo one entry of the history, by its id. */
export function turnEntry(direction, action) {
  forgetSteps();
  return turnUnseen(direction, { action });
}

async function request(path, body) {
  const since = visit;
  requests++;
  try {
    const saved = await send(path, body);
    if (saved.conflicts.length) reload(since);
    return saved;
  } catch (error) {
    reload(since);
    throw error;
  }
}

function reload(since, entry) {
  if (since !== visit) return;
  forgetSteps();
  return refresh(entry);
}

function turn(direction) {
  const step = steps[direction].pop();
  if (!step?.hide) {
    forgetSteps();
    return turnUnseen(direction, { of: step?.id });
  }
  steps[direction === "undo" ? "redo" : "undo"].push(step);
  const sending = request(`/${direction}`, { id: newId(), of: step.id });
  if (direction === "undo") step.hide();
  else step.shows.forEach((show) => show());
  return sending;
}

async function turnUnseen(direction, which) {
  const sending = request(`/${direction}`, { id: newId(), ...which });
  if (outbox.trouble) toast(`The ${direction} will be made when signloom answers again.`);
  const { records, conflicts, repeated } = await sending;
  const [entry] = records;
  if (entry) toast(`${direction === "undo" ? "Undone" : "Redone"}: ${describeEntry(entry)}`);
  else if (!conflicts.length && !repeated) toast(`There is nothing to ${direction}.`);
  if (!conflicts.length && (entry || repeated)) await reload(visit, entry);
}

const turning = (direction) => ({ icon: direction, edits: true, run: () => turn(direction) });
export const UNDO = { key: "z", label: "Undo", ...turning("undo") };
export const REDO = { key: "Shift+z", label: "Redo", ...turning("redo") };
