import { address } from "./api.js";

export const link = (path, query) => `#${address(path, query)}`;

export const go = (path, query) => location.assign(link(path, query));

/** Note the page's state in the address, without showing the page again. */
export const note = (path, query) => history.replaceState(null, "", link(path, query));

export const momentLink = ({ video_id, start, end }) =>
  link(`/videos/${video_id}`, { start: start.toFixed(2), end: end?.toFixed(2) });

export function currentRoute() {
  const url = new URL(location.hash.slice(1).replace(/^\/*/, "/"), location.origin);
  return { path: url.pathname.split("/").filter(Boolean), query: url.searchParams };
}

export const showAgain = () => dispatchEvent(new HashChangeEvent("hashchange"));
