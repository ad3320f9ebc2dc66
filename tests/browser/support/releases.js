// Other builds of the site than the one in dist, and what they stored.
import { siteFiles } from "../../../xtask/static-host.js";

/** The site as plain `trunk build` leaves it, which `cargo xtask check` does. */
export const plainModules = (under) => siteFiles("target/plain", under);

/** Stored data, with each activity's record put back from its migrated form into the first. */
export const asReleased = (stored) => JSON.parse(JSON.stringify(stored).replace(/fyda2:\d+::/g, "fyda1:"));
