import { emptyState } from "./components/controls.js";
import { applyTheme, markSection, sidebar, unsavedBanner } from "./components/shell.js";
import { showError, toasts } from "./components/toast.js";
import { leavePage, REDO, UNDO } from "./lib/actions.js";
import { checkConnection, connection } from "./lib/connection.js";
import { fill, h, latestOnly, pause } from "./lib/dom.js";
import { bindKeys } from "./lib/keys.js";
import { sendWaiting } from "./lib/outbox.js";
import { currentRoute } from "./lib/routes.js";
import { session } from "./lib/settings.js";

/** By the address's first part, the module of a section and that of one of its videos. */
const PAGES = {
  overview: ["overview"],
  videos: ["videos", "video"],
  search: ["search"],
  verify: ["verify"],
  align: ["doubts", "align"],
  clips: ["clips"],
  signers: ["signers"],
  history: ["history"],
  sources: ["sources"],
  api: ["reference"],
};
const FOR_LOOKING = ["search", "clips", "videos"];

/** The sections that this server offers. The first is the home page. */
function sections() {
  const unlisted = ["api", session.review_only && "sources"];
  const all = Object.keys(PAGES).filter((name) => !unlisted.includes(name));
  return session.read_only ? FOR_LOOKING : all;
}

const SAVING_PATIENCE_MILLISECONDS = 5000;

const main = h("main", { tabIndex: -1 });
const nextSignal = latestOnly(new AbortController().signal);

async function showPage() {
  const signal = nextSignal();
  const {
    path: [section = sections()[0], part],
    query,
  } = currentRoute();
  const root = h(".page");
  const title = (text) => (document.title = `${text} · ${session.name} · signloom`);
  fill(main, root).focus({ preventScroll: true });
  scrollTo(0, 0);
  markSection(section);
  leavePage();
  try {
    if (![...sections(), "api"].includes(section))
      throw new Error("There is no page at this address.");
    const module = await import(`./pages/${PAGES[section].at(part ? -1 : 0)}.js`);
    // A page should open with the edits that are on their way, unless the server cannot take them.
    await Promise.race([sendWaiting(), pause(SAVING_PATIENCE_MILLISECONDS)]);
    signal.throwIfAborted();
    await module.default({
      root,
      part,
      query,
      signal,
      title,
      keys: (actions) => bindKeys(actions, signal),
    });
  } catch (error) {
    if (!signal.aborted) fill(root, failure("This page cannot be shown", error));
  }
}

const failure = (title, error) => [
  h("h1.unseen", null, title),
  emptyState("warning", title, error.message),
];

// Whatever fails after a page has opened is shown, and never only logged.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
  else showError(event.reason?.message ?? String(event.reason));
});

async function start() {
  applyTheme();
  if (!(await checkConnection())) {
    const error = new Error(connection.trouble);
    return fill(document.body, fill(main, failure("The corpus cannot be opened", error)));
  }
  const skip = h("button.button.skip", { onclick: () => main.focus() }, "Skip to the page");
  const content = h(".content", null, unsavedBanner(), main);
  fill(document.body, skip, sidebar(sections()), content, toasts);
  addEventListener("hashchange", showPage);
  bindKeys([UNDO, REDO]);
  showPage();
}

start();
