/** Saving decisions: at once, in order, and kept in the browser until the server has them. */
import { settleConflicts } from "../components/conflict.js";
import { reviewer } from "../components/reviewer.js";
import { post } from "./api.js";
import { pause } from "./dom.js";
import { forget, namesFrom, remember, remembered, session } from "./settings.js";

const RETRY_MILLISECONDS = 1500;
const REFUSED = [400, 404, 413, 422];

/** Announces "change" whenever `waiting` or `trouble` does. */
export const outbox = Object.assign(new EventTarget(), { waiting: 0, trouble: null });

let last = Promise.resolve();
let serial = 0;
let abandoned = false;

const prefix = () => `outbox:${session.id}:`;

function announce(changes) {
  Object.assign(outbox, changes).dispatchEvent(new Event("change"));
}

/** Gives the server's {decisions, records} once any conflict has been settled. */
export async function save(path, body) {
  // Copied first, since the page goes on to change the records that it names as seen.
  const entry = { path, body: { ...structuredClone(body), author: await reviewer() } };
  const name = `${prefix()}${Date.now()}-${String(serial++).padStart(6, "0")}`;
  remember(name, entry);
  return enqueue(name, entry);
}

/** Send what an earlier visit could not. */
export const resume = () =>
  Promise.all(namesFrom(prefix()).map((name) => enqueue(name, remembered(name))));

export const allSaved = () => last;

export function abandonUnsaved() {
  abandoned = true;
}

function enqueue(name, entry) {
  announce({ waiting: outbox.waiting + 1 });
  const sent = last
    .then(() => deliver(entry))
    .finally(() => {
      forget(name);
      announce({ waiting: outbox.waiting - 1, trouble: null });
      abandoned &&= outbox.waiting > 0;
    });
  last = sent.catch(() => {});
  return sent;
}

async function deliver({ path, body }) {
  const saved = await persist(path, body);
  if (!saved.conflicts.length) return saved;
  const edits = await settleConflicts(path, body.edits, saved.conflicts);
  const theirs = saved.conflicts.map((conflict) => conflict.current).filter(Boolean);
  const mine = edits.length ? await deliver({ path, body: { ...body, edits } }) : null;
  return {
    decisions: [...saved.decisions, ...(mine?.decisions ?? [])],
    records: [...saved.records, ...(mine?.records ?? theirs)],
    conflicts: saved.conflicts,
  };
}

async function persist(path, body) {
  while (!abandoned) {
    try {
      return await post(path, body, { expected: [409] });
    } catch (error) {
      if (REFUSED.includes(error.status)) throw new Error(`Not saved. ${error.message}`);
      announce({ trouble: error.message });
      await pause(RETRY_MILLISECONDS);
    }
  }
  throw new Error("The unsaved changes were discarded.");
}

addEventListener("beforeunload", (event) => outbox.waiting && event.preventDefault());
