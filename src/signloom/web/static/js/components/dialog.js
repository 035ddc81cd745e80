import { h } from "../lib/dom.js";
import { button } from "./controls.js";

/**
 * Ask in a modal dialog, and give whether it was confirmed. With `cancel: null` there is no way
 * out but to confirm. `submit` may throw, and then the dialog stays and shows why.
 */
export function ask({
  title,
  body,
  confirm = "OK",
  cancel = "Cancel",
  tone = "primary",
  submit,
  insist,
}) {
  const error = h("p.error", { role: "alert" });
  const { promise, resolve } = Promise.withResolvers();
  let answer = null;
  const finish = (confirmed) => {
    answer = confirmed;
    dialog.close();
    dialog.remove();
    resolve(confirmed);
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      if (submit) await submit();
      finish(true);
    } catch (failure) {
      error.textContent = failure.message;
    }
  };
  const buttons = h(
    ".row.end",
    null,
    cancel && button({ label: cancel, run: () => finish(false) }),
    confirm && button({ label: confirm, tone }),
  );
  const form = h("form.stack", { onsubmit }, h("h2", null, title), body, error, buttons);
  const dialog = h("dialog", { "aria-label": title }, form);
  dialog.onclose = () => {
    if (answer === null && (insist || !cancel)) dialog.showModal();
    else if (answer === null) finish(false);
  };
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("input[type=text], textarea")?.select();
  return promise;
}

export const textInput = (value = "", properties = {}) =>
  h("input", { type: "text", dir: "auto", autocomplete: "off", value, ...properties });

/** A box of several lines for one paragraph. Enter confirms its dialog. */
export function textArea(value, properties) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  return h("textarea", { dir: "auto", rows: 3, value, onkeydown, ...properties });
}

/** What a box holds, as the server will store it. */
export const tidy = (input) => input.value.normalize().trim().split(/\s+/).join(" ");

/** For text that must hold more than spaces. */
export const REQUIRED = { required: true, pattern: ".*\\S.*" };
