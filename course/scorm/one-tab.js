// A platform gives each tab its own copy of the record, and keeps whichever is written last. So only one tab may play.
//
// A new tab asks the others. Unlike a lock, a channel works without HTTPS too.

/** In ms. How long a new tab waits for an answer. */
const PATIENCE = 400;

/**
 * Returns a function that gives the activity up, or nothing if another tab has it.
 * @param {() => void} onLost Hears if another tab turns out to be playing after all.
 * @returns {Promise<(() => void) | undefined>}
 */
export function claimActivity(onLost) {
  const channel = new BroadcastChannel(`find-your-dogs:${location.pathname}`);
  const release = () => channel.close();
  let isPlaying = false;
  return new Promise((answer) => {
    channel.onmessage = ({ data: askedAt }) => {
      // A tab that was frozen hears the question too late, when the asker has begun to play.
      if (askedAt !== "taken" && Date.now() - askedAt < PATIENCE) return channel.postMessage("taken");
      release();
      return isPlaying ? onLost() : answer(undefined);
    };
    channel.postMessage(Date.now());
    setTimeout(() => {
      isPlaying = true;
      answer(release);
    }, PATIENCE);
  });
}
