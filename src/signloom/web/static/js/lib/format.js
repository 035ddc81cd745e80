export const FPS = 25;

export const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 1 });

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const snapped = (seconds) => Math.round(seconds * FPS) / FPS;

/** 1:05, or 1:02:05.40 with two decimals. */
export function clock(seconds, decimals = 0) {
  const unit = 10 ** decimals;
  const total = Math.floor(Math.max(seconds, 0) * unit + 1e-6) / unit;
  const hours = Math.floor(total / 3600);
  const minutes = String(Math.floor(total / 60) % 60);
  const rest = (total % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, "0");
  return hours ? `${hours}:${minutes.padStart(2, "0")}:${rest}` : `${minutes}:${rest}`;
}

export const range = ({ start, end }) => `${clock(start, 2)} – ${clock(end, 2)}`;

export function length(seconds) {
  if (seconds < 90) return `${Math.round(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${number(seconds / 3600)} h`;
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The text, label or name that an entry of the history is about. */
export const wordsOfEntry = ({ before, after }) =>
  [...new Set([before, after])].filter(Boolean).join(" → ");

export function describeEntry(entry) {
  const words = wordsOfEntry(entry);
  const quoted = words && `“${words.length > 60 ? `${words.slice(0, 60)}…` : words}”`;
  const place = entry.video && `in ${entry.video}`;
  const about = entry.records > 2 ? [`(${counted(entry.records, "record")})`] : [quoted, place];
  return [entry.title, ...about].filter(Boolean).join(" ");
}
