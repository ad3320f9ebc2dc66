// Other builds of the site than the one in dist, and what they stored.
import { siteFiles } from "../../../xtask/static-host.js";

/** The site as plain `trunk build` leaves it, which `cargo xtask check` does. */
export const plainModules = (under) => siteFiles("target/plain", under);

/** Stored data, with each activity's record put back from its migrated form into the first. */
export const asReleased = (stored) => JSON.parse(JSON.stringify(stored).replace(/fyda2:\d+::/g, "fyda1:"));

/** Stored data, with each record of answers as the bytes that `fydq2` holds, less its checksum. `fydq1` lacks the first zero. */
export const withAnswerBytes = (stored) =>
  JSON.parse(
    JSON.stringify(stored).replace(
      /fydq([12])-([\w-]+)/g,
      (_, version, code) =>
        (version === "1" ? "00" : "") + Buffer.from(code, "base64url").subarray(0, -4).toString("hex"),
    ),
  );
