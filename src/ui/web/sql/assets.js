// The large parts of the console. They lie in the page packed, until the console is first opened.
import { find } from "../page/dom.js";
import { decodeBase64 } from "../page/wasm.js";

/** @type {Map<string, Promise<ArrayBuffer>>} */
const unpacked = new Map();

/** @param {string} name "worker", "sqlite", "store" or "exercises". */
export function asset(name) {
  let bytes = unpacked.get(name);
  if (!bytes) {
    const packed = new Blob([decodeBase64(find(`#sql-packed-${name}`).textContent ?? "")]);
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    bytes = new Response(stream).arrayBuffer();
    unpacked.set(name, bytes);
  }
  return bytes;
}
