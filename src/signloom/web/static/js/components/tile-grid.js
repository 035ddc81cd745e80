import { clamp, h } from "../lib/dom.js";

/** Tiles with a cursor that the arrow keys move, as a menu would. */
export function tileGrid(selector = "ul.tiles") {
  const element = h(selector);
  const move = (across, down) => () => {
    const buttons = [...element.querySelectorAll("button")];
    const index = buttons.indexOf(document.activeElement);
    const columns = getComputedStyle(element).gridTemplateColumns.split(" ").length;
    buttons[index < 0 ? 0 : clamp(index + across + down * columns, 0, buttons.length - 1)]?.focus();
  };
  const actions = [
    { key: "ArrowLeft", label: "Previous tile", run: move(-1, 0) },
    { key: "ArrowRight", label: "Next tile", run: move(1, 0) },
    { key: "ArrowUp", label: "Tile above", run: move(0, -1) },
    { key: "ArrowDown", label: "Tile below", run: move(0, 1) },
  ];
  return { element, actions: actions.map((action) => ({ ...action, repeats: true })) };
}
