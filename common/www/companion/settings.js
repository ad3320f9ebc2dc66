// What a companion game does with settings that are wrong, or doubtful.
import { messageOf } from "../errors.js";
import { notify } from "./shell.js";

/**
 * What `start` makes of the settings. If it refuses them, says why and starts with none.
 * @template T @param {Record<string, string>} settings @param {(settings: Record<string, string>) => T} start
 */
export function startWith(settings, start) {
  try {
    if (/[.,;:!?)\]>"']$/.test(settings.seed ?? "") && !/&go\b/.test(location.search))
      notify(
        `The seed “${settings.seed}” ends in punctuation. If a chat or an email added that, take it off the address.`,
      );
    return start(settings);
  } catch (error) {
    notify(`A setting is wrong. ${messageOf(error)} These are the usual settings instead.`);
    return start({});
  }
}
