// Waits for an engine that works in slices.

/** Asks between frames, until the answer is not undefined. @template T @param {() => T | undefined} ask */
export async function patiently(ask) {
  for (;;) {
    const answer = ask();
    if (answer !== undefined) return answer;
    await new Promise((resume) => setTimeout(resume));
  }
}

/** Asks without a pause, for work that is usually done already. @template T @param {() => T | undefined} ask */
export function insistently(ask) {
  for (;;) {
    const answer = ask();
    if (answer !== undefined) return answer;
  }
}
