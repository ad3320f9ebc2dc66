// The engine's bytes. The single file has a module in this one's place, with the bytes inside.

/** Fetched here, so that a missing file is told apart from a browser that refuses to run it. */
export async function fetchWasm() {
  const response = await fetch(new URL("find_your_dogs_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`find_your_dogs_bg.wasm is missing (HTTP ${response.status})`);
  // It compiles as it arrives only under this media type, which some hosts don't know.
  return new Response(response.body, { headers: { "content-type": "application/wasm" } });
}
