// The kit's C code, compiled to WebAssembly. The headers in engine/ say what each call does.
import { decodeBase64, Refusal, WasmModule } from "./wasm.js";
/** @import * as Types from "./types.js" */

/** C's `int` cannot hold more. Such a number is beyond any step or board too. */
const LARGEST_INT = 2 ** 31 - 1;

/** @param {string} base64 The module. */
export function loadEngine(base64) {
  const module = new WasmModule();
  module.start(decodeBase64(base64));
  return new Engine(module);
}

export class Engine {
  /** @param {WasmModule} module */
  constructor(module) {
    this.module = module;
  }

  /** @returns {Types.Catalog} */
  catalog() {
    return this.module.call("engine_catalog");
  }

  /** @param {string} text */
  isGame(text) {
    return this.#parse(text) !== null;
  }

  /**
   * Whether two texts spell one game.
   * @param {string} a
   * @param {string} b
   */
  isSameGame(a, b) {
    if (a === b) {
      return true;
    }
    const game = this.#parse(a);
    return game !== null && JSON.stringify(game) === JSON.stringify(this.#parse(b));
  }

  /**
   * @param {Types.GameText} game
   * @returns {Types.Game}
   */
  load({ name, text }) {
    return this.module.call("engine_load", name, new TextEncoder().encode(text));
  }

  /** @returns {Types.Game} */
  loadNoGame() {
    return this.module.call("engine_load_no_game");
  }

  /** @param {string} solver */
  addSolverRun(solver) {
    this.module.call("engine_add_solver_run", solver);
  }

  /** @param {string | Uint8Array} packed Bytes, or their Base64. */
  addStoredRun(packed) {
    const bytes = typeof packed === "string" ? decodeBase64(packed) : packed;
    this.module.call("engine_add_stored_run", bytes);
  }

  /**
   * @param {{step: number, follow: number, predict: boolean, macros: boolean}} settings
   * @returns {Types.Status}
   */
  start({ step, follow, predict, macros }) {
    const numbers = [step, follow].map((number) => Math.min(number, LARGEST_INT));
    return this.module.call("engine_start", ...numbers, predict, macros);
  }

  /**
   * Has the player do something. Each of these is `engine_` and its name in engine/commands.h.
   * @param {string} name
   * @param {(number | string)[]} values
   * @returns {Types.Status}
   */
  command(name, ...values) {
    const fitted = values.map((each) =>
      typeof each === "number" ? Math.min(each, LARGEST_INT) : each,
    );
    return this.module.call(`engine_${name}`, ...fitted);
  }

  /**
   * @param {Types.Place} place
   * @returns {Types.Status}
   */
  choosePlace({ object, offset, type, bitOffset, bitSize }) {
    return this.command("choose_place", object, offset, type, bitOffset, bitSize);
  }

  /**
   * @param {number} run 0 for the run being stepped, and 1 for the run beside it.
   * @returns {Uint8Array}
   */
  pack(run) {
    return this.module.call("engine_pack", run).packed;
  }

  /** @returns {Types.KeyBinding[]} */
  keys() {
    return this.module.call("engine_keys").keys;
  }

  /** @returns {Types.Run[]} */
  runs() {
    return this.module.call("engine_runs").runs;
  }

  /** @returns {{frames: Types.Frame[], notes: Types.Note[]}} */
  frames() {
    return this.module.call("engine_frames");
  }

  /**
   * @param {number} run 0 for the run being stepped, and 1 for the run beside it.
   * @returns {Types.MemoryFrame}
   */
  memory(run) {
    return this.module.call("engine_memory", run);
  }

  /**
   * @param {number} run
   * @param {Types.Place} place An array or a struct.
   * @param {number} index
   * @returns {Types.Value}
   */
  child(run, { object, offset, type }, index) {
    return this.module.call("engine_child", run, object, offset, type, index).child;
  }

  /** @returns {?Types.Choice} */
  choice() {
    return this.module.call("engine_choice").choice ?? null;
  }

  /** @param {string} text */
  #parse(text) {
    try {
      return this.module.call("engine_parse", new TextEncoder().encode(text));
    } catch (thrown) {
      if (thrown instanceof Refusal) {
        return null;
      }
      throw thrown;
    }
  }
}
