import { remember, remembered } from "./settings.js";

export class ApiError extends Error {
  /** A status of 0 means that the server did not answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Keep the token of the address that `serve` printed, and take it out of the address bar. */
export function takeToken() {
  const token = new URLSearchParams(location.search).get("token");
  if (!token) return;
  remember("token", token);
  history.replaceState(null, "", `/${location.hash}`);
}

export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** For elements that fetch by themselves and so cannot send a header. */
export const withToken = (path) => address(path, { token: remembered("token") });

export const authorization = () => `Bearer ${remembered("token", "")}`;

export async function request(url, { expected = [], ...options } = {}) {
  let response;
  try {
    const headers = { Authorization: authorization(), ...options.headers };
    response = await fetch(url, { ...options, headers });
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new ApiError("signloom does not answer. Is it still running?", 0);
  }
  if (response.ok || expected.includes(response.status)) return response;
  const body = await response.json().catch(() => ({}));
  throw new ApiError(body.detail ?? `The server failed (${response.status}).`, response.status);
}

export const get = async (path, query, signal) =>
  (await request(address(`/api${path}`, query), { signal })).json();

export async function post(path, body = {}, options = {}) {
  const headers = { "Content-Type": "application/json" };
  const sent = { method: "POST", headers, body: JSON.stringify(body), ...options };
  return (await request(`/api${path}`, sent)).json();
}

// A browser opens six connections to a server. Conversions must leave some free for saving.
const MEDIA_CONNECTIONS = 3;
const waiting = [];
let open = 0;

/** Fetch a clip or a picture in its turn; null if there is nothing to show. */
export async function fetchMedia(url, signal) {
  if (open < MEDIA_CONNECTIONS) open++;
  else await new Promise((turn) => waiting.push(turn));
  try {
    const response = await request(url, { signal });
    return response.status === 204 ? null : await response.blob();
  } finally {
    if (waiting.length) waiting.shift()();
    else open--;
  }
}
