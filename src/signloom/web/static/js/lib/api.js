import { checkConnection, connection, NO_ANSWER, whenConnected } from "./connection.js";

const TRIES = 3;

export class ApiError extends Error {
  /** A status of 0 means that the server did not answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** For elements that fetch by themselves and so cannot send a header. */
export const withToken = (path) => address(path, { token: connection.token });

export const authorization = () => `Bearer ${connection.token}`;

/**
 * A request that changes nothing waits for a server that is away. Those are all GETs, and the
 * POSTs that have a signal. Any other fails at once, since it may not be safe to repeat.
 */
async function fetchFromServer(url, options) {
  const patient = !options.method || options.signal;
  for (let tries = 1; ; tries++) {
    const headers = { Authorization: authorization(), ...options.headers };
    const response = await fetch(url, { ...options, headers }).catch((error) => {
      if (error.name === "AbortError") throw error;
    });
    if (response && response.status !== 401) return response;
    if (patient) await whenConnected();
    const again = patient || ((await checkConnection()) && response);
    if (!again || tries === TRIES)
      throw new ApiError(connection.trouble ?? NO_ANSWER, response?.status ?? 0);
  }
}

export async function request(url, { expected = [], ...options } = {}) {
  const response = await fetchFromServer(url, options);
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
