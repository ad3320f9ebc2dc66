// A platform gives each tab its own copy of the record, and keeps whichever is written last. So only one tab may play.

/** In ms. A page that is being reloaded needs a moment to let go. */
const PATIENCE = 1000;

/** Returns a function that gives the activity up, or nothing if another tab has it. @returns {Promise<(() => void) | undefined>} */
export function claimActivity() {
  return new Promise((answer) => {
    const signal = AbortSignal.timeout(PATIENCE);
    const hold = () => new Promise((release) => answer(() => release(0)));
    // There are no locks without HTTPS, or in a sandbox, and so no way to tell.
    const request =
      navigator.locks?.request(`find-your-dogs:${location.pathname}`, { signal }, hold) ?? Promise.reject();
    request.catch(() => answer(signal.aborted ? undefined : () => {}));
  });
}
