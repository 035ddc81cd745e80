/**
 * Sends edits in order, and keeps them in the browser until the server has answered.
 *
 * All tabs share one list, and any of them may send any entry: each has an id, so the server
 * carries it out once. Pages do not use this directly, but `perform` in actions.js.
 */
import { settleConflicts } from "../components/conflict.js";
import { reviewer } from "../components/reviewer.js";
import { showError } from "../components/toast.js";
import { post } from "./api.js";
import { pause } from "./dom.js";
import { forget, namesFrom, remember, remembered, session } from "./settings.js";

const RETRY_MILLISECONDS = 500;
const OTHER_TABS_TURN_MILLISECONDS = 3000;
const REFUSED = [400, 403, 404, 413, 422];

/**
 * Announces "change" whenever one of these does, and "foreign" for an edit of another tab.
 * `refused` holds from an edit that the server would not take until the next that it takes.
 */
export const outbox = Object.assign(new EventTarget(), {
  waiting: 0,
  trouble: null,
  refused: false,
});

/** By name, this tab's entries, each with the promise of its answer. */
const own = new Map();
let draining = null;
let lastTime = 0;

const prefix = () => `outbox:${session.id}:`;
const names = () => [...new Set([...namesFrom(prefix()), ...own.keys()])].sort();

function announce(changes) {
  Object.assign(outbox, { waiting: names().length }, changes).dispatchEvent(new Event("change"));
}

/** Ids sort in the order in which they were made. */
export function newId() {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${lastTime}-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
}

/** Gives the server's answer once any conflict has been settled. `body.id` is from `newId`. */
export async function send(path, body) {
  // Copied first, since the page goes on to change the records that it names as seen.
  const entry = { path, body: structuredClone(body) };
  entry.body.author = remembered("reviewer") ?? (await reviewer());
  const [name, answer] = [prefix() + body.id, Promise.withResolvers()];
  own.set(name, { entry, ...answer });
  try {
    remember(name, entry);
  } catch {
    // The browser's storage is full. The edit is sent all the same, and closing the tab warns.
  }
  sendWaiting();
  return answer.promise;
}

/** Send all that waits, also from other tabs and earlier visits. Resolves when none is left. */
export function sendWaiting() {
  if (!names().length) return draining;
  announce();
  return (draining ??= drain());
}

export function discardUnsaved() {
  for (const name of names()) {
    own.get(name)?.reject(new Error("The unsaved changes were discarded."));
    own.delete(name);
    forget(name);
  }
  announce({ trouble: null, refused: true });
}

async function drain() {
  for (let name; (name = names()[0]); ) {
    const { entry = remembered(name), resolve, reject } = own.get(name) ?? {};
    // An entry that an earlier version left behind has no id of its own.
    const body = { id: name, ...entry?.body };
    let refused = false;
    try {
      const saved = await deliver(name, entry?.path, body);
      resolve?.(saved);
    } catch (error) {
      refused = true;
      if (reject) reject(error);
      else showError(error.message);
    }
    own.delete(name);
    forget(name);
    announce({ trouble: null, refused });
  }
  draining = null;
}

async function deliver(name, path, body) {
  const saved = await persist(name, path, body);
  if (!saved.conflicts.length) return saved;
  const changes = await settleConflicts(path, body, saved);
  if (!changes) return saved;
  const isPartlyDone = saved.decisions.length > 0 || saved.repeated;
  const ids = isPartlyDone && { id: `${body.id}+`, continues: body.id };
  const rest = await deliver(name, path, { ...body, ...changes, ...ids });
  return {
    ...rest,
    action: rest.action ?? saved.action,
    decisions: [...saved.decisions, ...rest.decisions],
    records: [...saved.records, ...rest.records],
    conflicts: saved.conflicts,
  };
}

async function persist(name, path, body) {
  while (names().includes(name)) {
    try {
      return await post(path, body, { expected: [409] });
    } catch (error) {
      if (REFUSED.includes(error.status)) throw new Error(`Not saved. ${error.message}`);
      announce({ trouble: error.message });
      await pause(RETRY_MILLISECONDS);
    }
  }
  // Another tab has sent it, or it was discarded.
  return { action: null, decisions: [], records: [], conflicts: [], repeated: true };
}

addEventListener("storage", ({ key, newValue }) => {
  if (!key?.includes(prefix())) return;
  announce();
  if (!newValue) return;
  outbox.dispatchEvent(new Event("foreign"));
  // That tab may be closed before it has sent its edit.
  setTimeout(sendWaiting, OTHER_TABS_TURN_MILLISECONDS);
});

addEventListener("beforeunload", (event) => outbox.waiting && event.preventDefault());
