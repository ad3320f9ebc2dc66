// A plain static host on loopback, for the browser tests and the benchmarks.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

/** In bytes. Only Python is larger, and packing it well would take seconds. */
const QUICKLY_ABOVE = 1_000_000;

/** Packing a wasm takes longer than a page takes to start it. @type {WeakMap<Buffer, Buffer>} */
const packedFiles = new WeakMap();

/** @param {Buffer | string} file */
function packed(file) {
  if (typeof file === "string") return gzipSync(file);
  if (!packedFiles.has(file)) packedFiles.set(file, gzipSync(file, { level: file.length < QUICKLY_ABOVE ? 9 : 1 }));
  return packedFiles.get(file);
}

/** The files of a folder by address. @returns {Map<string, Buffer | string>} */
export function siteFiles(folder = "dist", under = "/") {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [under + name.replaceAll("\\", "/"), readFileSync(join(folder, name))]));
}

/**
 * Serves `files`, gzipped, as they are at the time of each request.
 * @param {Map<string, Buffer | string>} files @param {Record<string, string>} headers
 * @param {{ ms: number, bytesASecond: number }} [line] The delay and the speed of a slow one, which all requests share.
 */
export async function host(files, headers = {}, line = undefined) {
  let lineFreeAt = 0;
  const server = createServer(async (request, response) => {
    const path = String(request.url).split("?")[0].replace(/\/$/, "/index.html");
    const file = files.get(path);
    if (file === undefined) return void response.writeHead(404).end("Not found");
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    const body = packed(file);
    if (line) {
      lineFreeAt =
        Math.max(lineFreeAt, performance.now() + line.ms) + (1000 * Number(body?.length)) / line.bytesASecond;
      await wait(lineFreeAt - performance.now());
    }
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", ...headers });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${port}`, close };
}

/** How to start the browser that `cargo xtask` found, without its calls home. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-gpu",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
  ],
};
