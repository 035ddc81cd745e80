import { h } from "../lib/dom.js";
import { iconButton } from "./controls.js";

export const toasts = h(".toasts");

/** A passing remark. */
export function toast(message) {
  toasts.querySelector("[role=status]")?.remove();
  const element = h(".toast", { role: "status", dir: "auto" }, message);
  toasts.append(element);
  setTimeout(() => element.remove(), 4000);
}

/** A failure, which stays until it is dismissed. */
export function showError(message) {
  if ([...toasts.children].some((shown) => shown.textContent === message)) return;
  const close = iconButton({ label: "Dismiss", icon: "no", run: () => element.remove() });
  const element = h(".toast.bad", { role: "alert" }, h("span", null, message), close);
  toasts.append(element);
}
