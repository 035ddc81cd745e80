import { toast } from "../components/toast.js";
import { save } from "./outbox.js";

/** A page's own decisions, to be undone last first. */
export class History {
  #done = [];
  #undoing = Promise.resolve();

  /** `restore` puts the page back, once the server has withdrawn the decisions. */
  add(saving, restore) {
    this.#done.push({ saving: saving.catch(() => null), restore });
    return saving;
  }

  action = {
    key: "z",
    label: "Undo",
    icon: "undo",
    run: () => {
      const entry = this.#done.pop();
      if (!entry) return toast("There is nothing to undo.");
      const undone = this.#undoing.then(() => undo(entry));
      this.#undoing = undone.catch(() => {});
      return undone;
    },
  };
}

async function undo({ saving, restore }) {
  const saved = await saving;
  if (saved?.decisions.length) await save("/undo", { decisions: saved.decisions });
  await restore();
}
