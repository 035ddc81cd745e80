/** The server's one long job: a build, an export, a deletion or a takedown. */
import { get, post } from "../lib/api.js";
import { fill, h, pause, userText } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { showAgain } from "../lib/routes.js";
import { button, notice } from "./controls.js";

const POLL_MILLISECONDS = 600;

export const isRunning = (job) => job?.state === "running";

export function jobStatus(job, signal) {
  const status = h(".stack", null, job && jobView(job));
  if (isRunning(job)) follow(status, signal);
  return status;
}

/** A button whose `run` gives whether it started a job. It rests while another one runs. */
export function jobButton(job, action) {
  const run = async () => (await action.run()) && showAgain();
  return Object.assign(button({ ...action, run }), { disabled: isRunning(job) });
}

function jobView({ title, state, task, progress, notes, outcome }) {
  const log =
    notes.length > 0 &&
    h(
      "ul.notes",
      { tabIndex: 0, "aria-label": "Notes" },
      notes.map((text) => userText(text, "li")),
    );
  if (state !== "running") {
    const result =
      state === "failed"
        ? notice(`${title} failed. `, userText(outcome))
        : h("p", { role: "status" }, userText(outcome));
    return [result, log];
  }
  const bar = h("progress", { "aria-label": title, value: progress });
  return [
    h("div", null, h("strong", null, capitalised(task || `${title} is starting`), "…"), bar),
    log,
  ];
}

/** Show a job's progress, and the whole page again once it has ended. */
async function follow(status, signal) {
  const view = h(".stack", null, [...status.children]);
  fill(status, view, h(".row", null, button({ label: "Stop", run: () => post("/job/stop") })));
  for (;;) {
    await pause(POLL_MILLISECONDS);
    const job = await get("/job", {}, signal);
    if (!isRunning(job)) return showAgain();
    fill(view, jobView(job));
  }
}
