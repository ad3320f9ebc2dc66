// Where a match's server is.
import { isThisComputer } from "../../../common/www/address.js";

const DEFAULT_PORT = "65432";

/** @param {string} server As typed, or empty for the site's own. @param {string} code */
export function socketAddress(server, code) {
  const address = server ? typed(server, code) : new URL(`match/${code}`, location.href);
  const isSecure = /^(https|wss):$/.test(address.protocol);
  if (!isSecure && location.protocol === "https:" && !isThisComputer(address.hostname)) {
    throw new Error(
      `This page is encrypted, so browsers won't let it reach ${address.host}. Open that server's own page.`,
    );
  }
  return `${isSecure ? "wss" : "ws"}://${address.host}${address.pathname}`;
}

/** @param {string} server @param {string} code */
function typed(server, code) {
  const hasScheme = /^(http|ws)s?:\/\//i.test(server);
  try {
    if (/\s/.test(server) || server.length > 2000) throw new Error();
    const address = new URL(`/battleships/match/${code}`, hasScheme ? server : `ws://${server}`);
    if (!hasScheme && !/:\d+(\/|$)/.test(server)) address.port = DEFAULT_PORT;
    return address;
  } catch {
    throw new Error("That is not a server's address. One looks like 192.168.1.20:65432 or https://example.org.");
  }
}

/** What the friend opens. It holds no token, and ends in `&go`, to which a chat may add what it likes. @param {{ server: string, code: string }} seat */
export function invitation({ server, code }) {
  return new URL(`?${new URLSearchParams({ match: code, ...(server && { server }) })}&go`, location.href).href;
}
