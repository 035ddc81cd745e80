const PATHS = {
  overview: "M4 20V11M10 20V4M16 20v-6M21 20H3",
  videos: "M3 6h13v12H3zM16 10l5-3v10l-5-3",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  verify: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M8 12.5l3 3 5-6.5",
  align: "M3 6h10M8 12h13M5 18h9",
  clips: "M8 4H4v16h4M16 4h4v16h-4M10 9l5 3-5 3z",
  signers: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-4 3.5-6 8-6s8 2 8 6",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  theme: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 3v18M12 8h7M12 12h9M12 16h7",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  back: "M6 6v12M18 6l-8 6 8 6z",
  forward: "M18 6v12M6 6l8 6-8 6z",
  loop: "M4 12V8h15M16 5l3 3-3 3M20 12v4H5M8 13l-3 3 3 3",
  hand: "M8 13V6M12 12V4M16 13V6M20 10v5a6 6 0 0 1-6 6h-1c-4 0-6-4-9-8",
  sound: "M4 9v6h4l5 4V5L8 9zM17 9a4 4 0 0 1 0 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M3 6v12M21 6v12M7 12h10M10 9l-3 3 3 3M14 9l3 3-3 3",
  yes: "M5 12.5l5 5 9-11",
  no: "M6 6l12 12M18 6L6 18",
  unsure: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.8M12 19h.1",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h3",
  history: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  sources: "M3 5h6l2 3h10v11H3zM3 12h18",
  camera: "M6 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 10h.1M12 16v5M7 21h10",
  folder: "M3 5h6l2 3h10v11H3z",
  upload: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
  download: "M12 4v12M7 11l5 5 5-5M4 16v4h16v-4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  warning: "M12 4L2.5 20h19zM12 10v4M12 17h.1",
};

export function icon(name) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, path] = [make("svg"), make("path")];
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
