import { address, request } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { upload } from "../lib/upload.js";
import { acceptDrops, filePicker, iconButton } from "./controls.js";

/** Takes the files of a new batch, and lists them with any that were left `waiting` before. */
export class UploadZone {
  busy = 0;
  #cancelled = false;
  #state = h("div", { role: "status" });
  #list = h("ul.waiting");
  #failures = h("ul.error", { role: "alert" });

  constructor(waiting) {
    [this.earlier, this.names] = [new Set(waiting), new Set(waiting)];
    const run = (files) => this.#add(files);
    const picker = filePicker({ label: "Choose files", icon: "upload", run }, { multiple: true });
    const text = "Drop videos and their subtitles here. They are copied into the corpus.";
    const parts = [h("p", null, text), picker, this.#state, this.#list, this.#failures];
    this.element = acceptDrops(h(".dropzone", null, parts), run);
    this.#show();
  }

  /** Withdraw all that was added here, the file that is still on its way included. */
  async cancel() {
    this.#cancelled = true;
    for (const name of this.names) if (!this.earlier.has(name)) await this.#withdraw(name);
  }

  async #add(files) {
    this.busy++;
    for (const file of files) {
      if (this.#cancelled) break;
      const bar = h("progress", { "aria-label": "Copied" });
      fill(this.#state, h("small", null, "Copying ", userText(file.name)), bar);
      try {
        const sent = await upload("/sources", {}, file, (share) => (bar.value = share));
        this.names.add(decodeURIComponent(sent.getResponseHeader("Stored-As")));
      } catch (error) {
        this.#failures.append(userText(error.message, "li"));
      }
    }
    this.busy--;
    if (this.#cancelled) await this.cancel();
    this.#show();
  }

  async #withdraw(name) {
    await request(address("/api/sources/waiting", { name }), { method: "DELETE" });
    this.names.delete(name);
    this.#show();
  }

  #show() {
    const row = (name) => {
      const leave = { label: `Leave out ${name}`, icon: "no", run: () => this.#withdraw(name) };
      return h("li", null, userText(name), iconButton(leave));
    };
    const { size } = this.names;
    fill(this.#state, size > 0 && h("small", null, `${counted(size, "file")} added`));
    fill(this.#list, [...this.names].map(row));
  }
}
