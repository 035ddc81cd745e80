/** Make an element from "tag.class.class". Text only ever becomes text nodes, never markup. */
export function h(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (value == null) continue;
    if (name === "style") Object.entries(value).forEach((s) => element.style.setProperty(...s));
    else if (name.includes("-") || ["role", "list"].includes(name))
      element.setAttribute(name, value);
    else element[name] = value;
  }
  return fill(element, ...children);
}

/** Replace an element's children; lists are flattened, and false, null and "" are left out. */
export function fill(element, ...children) {
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  element.replaceChildren(...kept);
  return element;
}

/** People's own text, which may run from right to left. */
export const userText = (text, selector = "bdi") => h(selector, { dir: "auto" }, text);

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export function debounced(action, milliseconds) {
  let timer;
  return (...values) => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds, ...values);
  };
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Each call gives a signal, and aborts the one before, so that a late answer never wins. */
export function latestOnly(parent) {
  let controller;
  parent.addEventListener("abort", () => controller?.abort());
  return () => {
    controller?.abort();
    controller = new AbortController();
    if (parent.aborted) controller.abort();
    return controller.signal;
  };
}

/** Size a canvas to its box on this screen, and give a cleared context that works in CSS pixels. */
export function freshContext(canvas) {
  const scale = devicePixelRatio;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((n) =>
    Math.round(n * scale),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}

/** Call `draw` before every screen refresh, until the signal aborts. */
export function everyFrame(signal, draw) {
  const tick = () => {
    if (signal.aborted) return;
    draw();
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}
