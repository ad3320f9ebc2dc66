// What a page's address says.

/** The named settings in the page's address, whatever their letter case. @param {string[]} names */
export function addressSettings(names) {
  const given = [...new URLSearchParams(location.search)].map(([key, value]) => [key.trim().toLowerCase(), value]);
  return /** @type {Record<string, string>} */ (Object.fromEntries(given.filter(([name]) => names.includes(name))));
}

/** @param {string} host */
export const isThisComputer = (host) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host);
