import { h, userText } from "../lib/dom.js";
import { describeEntry, range } from "../lib/format.js";
import { ask } from "./dialog.js";

/** Show each conflict. If the author insists, give what to change in the request to send it again. */
export async function settleConflicts(path, { edits }, { conflicts, action }) {
  if (!edits) return (await insistsOnTurning(path, conflicts[0])) && { action, overrule: true };
  const again = await editsInsistedOn(path, edits, conflicts);
  return again.length > 0 && { edits: again };
}

function insistsOnTurning(path, { message, current }) {
  return ask({
    title: "This was changed meanwhile",
    body: [h("p", { dir: "auto" }, message), userText(describeEntry(current), "p")],
    cancel: "Leave it",
    confirm: path === "/undo" ? "Undo that too" : "Redo anyway",
    insist: true,
  });
}

async function editsInsistedOn(path, edits, conflicts) {
  const again = [];
  for (const { index, message, current } of conflicts) {
    const edit = edits[index];
    const sides = h(
      ".pair",
      null,
      side("In the corpus now", current),
      side("Yours", outcome(edit)),
    );
    const insists = await ask({
      title: "This was changed meanwhile",
      body: [h("p", { dir: "auto" }, message), sides],
      cancel: current ? "Keep theirs" : "Close",
      confirm: current ? "Use mine" : null,
      insist: true,
    });
    if (insists) again[index] = overruling(edit, current);
  }
  if (!path.endsWith("/join")) return again.filter(Boolean);
  const agreed = conflicts.every(({ index }) => again[index]);
  return agreed ? edits.map((edit, index) => again[index] ?? edit) : [];
}

function overruling(edit, current) {
  // A verdict is about the label that its author saw.
  const label = edit.seen.label && !edit.label ? { label: edit.seen.label } : {};
  return { ...edit, ...label, seen: current };
}

function outcome({ seen, span, ...changes }) {
  return { ...seen, ...changes, ...(span && { start: span[0], end: span[1] }) };
}

function side(title, record) {
  const facts = record
    ? [
        record.first
          ? `${record.first} | ${record.second}`
          : (record.text ?? record.label ?? record.name),
        "signer_id" in record && record.video,
        record.end && range(record),
        record.signed === false && "not signed",
        record.verdict,
        record.comment,
        record.deleted && "deleted",
      ]
    : ["deleted"];
  return h(
    ".card",
    null,
    h("h3", null, title),
    facts.filter(Boolean).map((fact) => userText(fact, "p")),
  );
}
