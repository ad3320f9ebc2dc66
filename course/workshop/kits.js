// What each language needs: a starter, a worker, and the files that the worker is handed.

/** @typedef {"python" | "javascript"} Language */
/** @typedef {{ starter: string, worker: string, files: Record<string, { address: string, bytes: number }> }} Kit */

/** Set by `xtask/workshop.js`. @type {Record<Language, Kit>} */
export const KITS = JSON.parse(/** @type {ImportMeta & { kits: string }} */ (import.meta).kits);

export const LANGUAGES = {
  python: { title: "Python", file: "bot.py", runner: "python3", debug: "print(…, file=sys.stderr)" },
  javascript: { title: "JavaScript", file: "bot.js", runner: "node", debug: "console.error(…)" },
};

/** Hosts give the packed size or none, so the sizes come from the build. @param {Kit} kit @param {(done: number, all: number) => void} progressed */
export async function download({ files }, progressed) {
  const all = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const fetched = Object.entries(files).map(async ([name, { address }]) => {
    const { ok, status, body } = await fetch(address);
    if (!ok || !body) throw new Error(`${address.split("?")[0]} is missing (HTTP ${status}).`);
    const counted = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, stream) {
        done += chunk.length;
        progressed(done, all);
        stream.enqueue(chunk);
      },
    });
    return [name, await new Response(body.pipeThrough(counted)).blob()];
  });
  return /** @type {Record<string, Blob>} */ (Object.fromEntries(await Promise.all(fetched)));
}
