// The C code, compiled to WebAssembly. engine/engine.h says what each call does.
/** @import {Catalog, Frame, Game, Run} from "./types.js" */

/** The Stride of player/navigate.h. */
export const STRIDES = { step: 0, turn: 1, mark: 2, win: 3 };

/** Something that the page will not play, and why. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} line The line of the game's text that is to blame, or 0.
   */
  constructor(message, line = 0) {
    super(message);
    this.line = line;
  }
}

/** Thrown through a solver to halt it. See engine/escape.c. */
class Halt extends Error {}

/** @param {string} base64 */
function decodeBase64(base64) {
  const chars = atob(base64);
  const bytes = new Uint8Array(chars.length);
  for (let at = 0; at < chars.length; at++) {
    bytes[at] = chars.charCodeAt(at);
  }
  return bytes;
}

/** @param {string} base64 The module. */
export async function loadEngine(base64) {
  const host = {
    /** @type {(solver: number, context: number) => void} */
    host_try(solver, context) {
      try {
        engine.c.host_enter(solver, context);
      } catch (thrown) {
        if (!(thrown instanceof Halt)) {
          throw thrown;
        }
      }
    },
    host_throw() {
      throw new Halt();
    },
  };
  // The C library links a few calls on files, which the engine never makes.
  const NOT_SUPPORTED = 52;
  const system = new Proxy({}, { get: () => () => NOT_SUPPORTED });
  const imports = { host, wasi_snapshot_preview1: system };
  const { instance } = await WebAssembly.instantiate(decodeBase64(base64), imports);
  const engine = new Engine(instance.exports);
  return engine;
}

export class Engine {
  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.c = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
    this.c._initialize();
    this.self = this.#check(this.c.engine_new());
    /** @type {Catalog} */
    this.catalog = this.#read(this.c.engine_catalog(this.self));
  }

  /**
   * @param {string} name
   * @param {string} text
   * @returns {Game}
   */
  load(name, text) {
    return this.#lend(name, (nameAt) =>
      this.#lend(text, (at, size) => this.#read(this.c.engine_load(this.self, nameAt, at, size))),
    );
  }

  /**
   * @param {number} track
   * @param {string} solver
   * @returns {Run}
   */
  record(track, solver) {
    return this.#lend(solver, (at) => this.#read(this.c.engine_record(this.self, track, at)));
  }

  /**
   * @param {number} track
   * @param {string} packed In Base64.
   * @returns {Run}
   */
  unpack(track, packed) {
    return this.#lend(decodeBase64(packed), (at, size) =>
      this.#read(this.c.engine_unpack(this.self, track, at, size)),
    );
  }

  /**
   * @param {number} step
   * @returns {Frame[]}
   */
  frames(step) {
    return this.#read(this.c.engine_frames(this.self, step));
  }

  /**
   * @param {number} step
   * @param {number} stride
   * @param {boolean} forward
   * @param {{follow: number, predict: boolean}} mode
   */
  move(step, stride, forward, { follow, predict }) {
    return this.c.engine_move(this.self, step, stride, Number(forward), follow, Number(predict));
  }

  /** @param {number} step */
  asks(step) {
    return Boolean(this.c.engine_asks(this.self, step));
  }

  /** @param {number} address */
  #check(address) {
    if (address === 0) {
      throw new Refusal("the page ran out of memory");
    }
    return address >>> 0;
  }

  /**
   * Copies text or bytes, and a zero, into C's memory for the length of a call.
   * @template T
   * @param {string | Uint8Array} data
   * @param {(address: number, size: number) => T} call
   */
  #lend(data, call) {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const address = this.#check(this.c.malloc(bytes.length + 1));
    // A view dies when the memory grows, so none is kept.
    const view = new Uint8Array(this.memory.buffer, address);
    view.set(bytes);
    view[bytes.length] = 0;
    try {
      return call(address, bytes.length);
    } finally {
      this.c.free(address);
    }
  }

  /** @param {number} address A reply. */
  #read(address) {
    const view = new Uint8Array(this.memory.buffer, this.#check(address));
    const reply = JSON.parse(new TextDecoder().decode(view.subarray(0, view.indexOf(0))));
    if (reply.error) {
      throw new Refusal(reply.error, reply.line);
    }
    return reply;
  }
}
