// The large parts of the console. They lie in the page packed, until the console is first opened.
import { find } from "../page/dom.js";

/** @type {Map<string, Promise<ArrayBuffer>>} */
const unpacked = new Map();

/** @param {string} name "worker", "sqlite", "store" or "exercises". */
export function asset(name) {
  let bytes = unpacked.get(name);
  if (!bytes) {
    const chars = atob(find(`#sql-packed-${name}`).textContent ?? "");
    const packed = new Blob([Uint8Array.from(chars, (char) => char.charCodeAt(0))]);
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    bytes = new Response(stream).arrayBuffer();
    unpacked.set(name, bytes);
  }
  return bytes;
}
