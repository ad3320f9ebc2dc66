// What importing a file that is not a script gives. xtask/bundler.js makes it so, and without Node, xtask/src/site.rs.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.svg" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const addressOrBytes: string | Uint8Array<ArrayBuffer>;
  export default addressOrBytes;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}
