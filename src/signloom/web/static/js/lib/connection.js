/** The token, and finding the server again after an outage or a restart (see web/tickets.py). */
import { remember, remembered, session } from "./settings.js";

const RETRY_MILLISECONDS = 1000;
const TICKET_MILLISECONDS = 5 * 60_000;
export const NO_ANSWER = "signloom does not answer. Is it still running?";
const NO_TOKEN = "Open the address that signloom serve printed: it carries the token.";
const OTHER_CORPUS = "Another corpus is served at this address now.";

/** Announces "change" after each check. `trouble` says why the server cannot be used. */
export const connection = Object.assign(new EventTarget(), { trouble: null, token: takeToken() });

let checking = null;
let timer;

/** The token of the address that `serve` printed, which is then taken out of the address bar. */
function takeToken() {
  const token = new URLSearchParams(location.search).get("token");
  if (token) history.replaceState(null, "", `/${location.hash}`);
  return token ?? remembered("token", "");
}

/** Try to reach the server now, and give whether that worked. If not, it keeps trying. */
export function checkConnection() {
  checking ??= connect()
    .catch(() => NO_ANSWER)
    .then((trouble) => {
      checking = null;
      clearTimeout(timer);
      if (session.id)
        timer = setTimeout(checkConnection, trouble ? RETRY_MILLISECONDS : TICKET_MILLISECONDS);
      Object.assign(connection, { trouble }).dispatchEvent(new Event("change"));
      return !trouble;
    });
  return checking;
}

export async function whenConnected() {
  await checkConnection();
  while (connection.trouble)
    await new Promise((done) => connection.addEventListener("change", done, { once: true }));
}

/** Gives what is wrong, or null. Another tab may have been given the new token already. */
async function connect() {
  const tried = new Set();
  for (const candidate of [() => connection.token, tokenForTicket, () => remembered("token")]) {
    const token = await candidate();
    if (token === null || tried.has(token)) continue;
    tried.add(token);
    const headers = { Authorization: `Bearer ${token}` };
    const described = await answer("/api/session", { headers });
    if (!described) continue;
    if (session.id && described.id !== session.id) return OTHER_CORPUS;
    Object.assign(session, described);
    remember("token", (connection.token = token));
    sessionStorage.setItem("ticket", JSON.stringify(await answer("/api/ticket", { headers })));
    return null;
  }
  return NO_TOKEN;
}

/** The password goes only to a server that proves to be the one that gave the ticket. */
async function tokenForTicket() {
  const { name, proof, password } = JSON.parse(sessionStorage.getItem("ticket")) ?? {};
  const show = (ticket) =>
    answer("/api/resume", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(ticket),
    });
  if (!name || (await show({ name }))?.proof !== proof) return null;
  return (await show({ name, password }))?.token ?? null;
}

async function answer(url, options) {
  const response = await fetch(url, options);
  if (response.status >= 500) throw new Error(NO_ANSWER);
  return response.ok ? response.json() : null;
}
