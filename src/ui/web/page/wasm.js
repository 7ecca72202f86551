// Calls into C that was compiled to WebAssembly. engine/host.h and engine/reply.h are the other
// side of this border.

/** Something that the page will not do, and why. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} line The line of the game's text that is to blame, or 0.
   * @param {number} column The place in that line, from 1.
   */
  constructor(message, line = 0, column = 0) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** C's memory is used up. What the module holds cannot be trusted after this. */
export class OutOfMemory extends Error {
  constructor() {
    super("The page ran out of memory. Reload it, and try a smaller game or a shorter run.");
  }
}

/** Thrown through a solver to halt it. See engine/escape.c. */
class Halt extends Error {}

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function decodeBase64(base64) {
  // The newest browsers have this, which is far quicker than the loop.
  if ("fromBase64" in Uint8Array && typeof Uint8Array.fromBase64 === "function") {
    return Uint8Array.fromBase64(base64);
  }
  const chars = atob(base64);
  const bytes = new Uint8Array(chars.length);
  for (let at = 0; at < chars.length; at++) {
    bytes[at] = chars.charCodeAt(at);
  }
  return bytes;
}

/** The C library links a few calls on files, which are never made. Each gives this error. */
const NOT_SUPPORTED = 52;

export class WasmModule {
  /** @type {Record<string, (...numbers: number[]) => number>} */
  functions = {};
  #memory = new WebAssembly.Memory({ initial: 0 });
  #decoder = new TextDecoder();
  /** The reply that is being built, then each object or array that is open in it. @type {any[]} */
  #open = [];
  /** Keys are string literals, so each address is decoded once. @type {Map<number, string>} */
  #keys = new Map();

  /**
   * It compiles at once. While a promise was pending, the browser would go on to read the rest of
   * the page, and the first picture would wait for that.
   * @param {BufferSource} bytes The module.
   * @param {WebAssembly.Imports} moreImports What it needs beyond host.h and reply.h.
   */
  start(bytes, moreImports = {}) {
    const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
      host: { ...this.#replyImports(), ...this.#hostImports() },
      wasi_snapshot_preview1: new Proxy({}, { get: () => () => NOT_SUPPORTED }),
      ...moreImports,
    });
    this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.functions = /** @type {typeof this.functions} */ (instance.exports);
    this.functions._initialize();
  }

  /**
   * Calls a C function, and returns its reply or throws its refusal. A string arrives in C as a
   * `const char *`, and bytes as two arguments: their address and their size.
   * @param {string} name
   * @param {(number | boolean | string | Uint8Array)[]} values
   * @returns {any}
   */
  call(name, ...values) {
    /** @type {number[]} */
    const copies = [];
    const numbers = values.flatMap((value) => {
      if (typeof value === "number" || typeof value === "boolean") {
        return [Number(value)];
      }
      const isText = typeof value === "string";
      const address = this.#copyIn(isText ? new TextEncoder().encode(value) : value);
      copies.push(address);
      return isText ? [address] : [address, value.length];
    });
    /** @type {any} */
    const reply = {};
    this.#open = [reply];
    this.functions[name](...numbers);
    copies.forEach((address) => this.functions.free(address));
    if (reply.refusal !== undefined) {
      throw new Refusal(reply.refusal, reply.line, reply.column);
    }
    return reply;
  }

  /**
   * A view of C's memory. It dies when the memory grows, so do not keep it.
   * @param {number} address
   * @param {number} [size] Without it, the view reaches to the end.
   */
  bytesAt(address, size) {
    return new Uint8Array(this.#memory.buffer, address >>> 0, size);
  }

  /** @param {number} address Of a C string. */
  stringAt(address) {
    const bytes = this.bytesAt(address);
    return this.#decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {Uint8Array} bytes They are followed by a zero. */
  #copyIn(bytes) {
    const address = this.functions.malloc(bytes.length + 1);
    if (address === 0) {
      throw new OutOfMemory();
    }
    const view = this.bytesAt(address, bytes.length + 1);
    view.set(bytes);
    view[bytes.length] = 0;
    return address;
  }

  /**
   * @template T
   * @param {number} key The address of the key, or 0 inside an array.
   * @param {T} value
   */
  #add(key, value) {
    const parent = this.#open.at(-1);
    if (key === 0) {
      parent.push(value);
      return value;
    }
    const name = this.#keys.get(key) ?? this.stringAt(key);
    this.#keys.set(key, name);
    parent[name] = value;
    return value;
  }

  /** @returns {Record<string, (...numbers: number[]) => void>} */
  #replyImports() {
    return {
      reply_open_object: (key) => this.#open.push(this.#add(key, {})),
      reply_open_array: (key) => this.#open.push(this.#add(key, [])),
      reply_close: () => this.#open.pop(),
      reply_number: (key, number) => this.#add(key, number),
      reply_bool: (key, truth) => this.#add(key, truth !== 0),
      reply_bytes: (key, at, size) => this.#add(key, this.bytesAt(at, size).slice()),
      reply_chars: (key, at, size) => this.#add(key, this.#decoder.decode(this.bytesAt(at, size))),
    };
  }

  /** @returns {Record<string, (...numbers: number[]) => void>} */
  #hostImports() {
    return {
      host_try: (action, context) => {
        try {
          this.functions.host_enter(action, context);
        } catch (thrown) {
          if (!(thrown instanceof Halt)) {
            throw thrown;
          }
        }
      },
      host_throw: () => {
        throw new Halt();
      },
      host_out_of_memory: () => {
        throw new OutOfMemory();
      },
    };
  }
}
