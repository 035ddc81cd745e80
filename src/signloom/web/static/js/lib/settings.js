/** What this browser remembers. Storage belongs to one host and port, which a cookie does not. */
export const remembered = (name, otherwise = null) =>
  JSON.parse(localStorage.getItem(`signloom:${name}`)) ?? otherwise;

export const remember = (name, value) =>
  localStorage.setItem(`signloom:${name}`, JSON.stringify(value));

export const forget = (name) => localStorage.removeItem(`signloom:${name}`);

export const namesFrom = (prefix) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(`signloom:${prefix}`))
    .map((key) => key.slice("signloom:".length))
    .sort();

/** What the server says of itself; filled in before any page is shown. */
export const session = {};
