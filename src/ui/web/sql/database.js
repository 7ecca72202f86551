// One trace database, in a worker of its own. Ending the worker stops its query and frees it all.
import { asset } from "./assets.js";
/** @import {DatabaseRun} from "./types.js" */

const OWN_FILE = "runs.db";

/** What a request fails with when the user has stopped it. */
export class Stopped extends Error {}

export class Database {
  /** @type {DatabaseRun[]} */
  runs = [];
  /** The user's file that it was opened from, if any. @type {?File} */
  file = null;
  /** The text of that file's game. */
  game = "";
  isClosed = false;
  /** Takes advice while a query runs. @type {(note: string) => void} */
  onNote = () => {};
  /** @type {?Worker} */
  #worker = null;
  /** Answers come in the order of the requests. @type {((answer: any) => void)[]} */
  #waiting = [];

  /**
   * Calls a function of calls.h, or of worker.js.
   * @param {string} name
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  async ask(name, ...values) {
    if (!this.#worker) {
      await this.#start();
    }
    /** @type {any} */
    let answer = { isStopped: true };
    if (!this.isClosed) {
      this.#worker?.postMessage({ name, values });
      answer = await new Promise((resolve) => this.#waiting.push(resolve));
    }
    if (answer.isStopped) {
      throw new Stopped();
    }
    if (answer.isFatal) {
      this.close();
    }
    if (answer.refusal !== undefined) {
      throw new Error(answer.refusal);
    }
    return answer.reply;
  }

  close() {
    this.isClosed = true;
    this.#worker?.terminate();
    this.#waiting.splice(0).forEach((resolve) => resolve({ isStopped: true }));
  }

  /**
   * Fills it, in place of what it held. A run with no bytes is played by the solver of its name.
   * @param {string} game
   * @param {{name: string, packed?: Uint8Array}[]} runs
   */
  async fill(game, runs) {
    await this.ask("console_begin", OWN_FILE, game);
    this.runs = [];
    for (const { name, packed } of runs) {
      const added = packed
        ? await this.ask("console_add_packed", Number(name) || 0, packed)
        : await this.ask("console_add_solver", name);
      this.runs.push({ ...added, name });
    }
    await this.ask("console_commit");
  }

  /**
   * Opens a user's file, and checks all its runs.
   * @param {File} file
   */
  async open(file) {
    if (file.size === 0) {
      throw new Error(`${file.name} is empty`);
    }
    await this.ask("putFile", file.name, file);
    const { game, runs } = await this.ask("console_open", file.name);
    this.file = file;
    this.game = game;
    for (const run of runs) {
      this.runs.push(await this.loadRun(run, 0));
    }
  }

  /**
   * A run of that file for the replay: of a long one, the part around a step, or for 0 its end.
   * @param {number} run
   * @param {number} step
   * @returns {Promise<DatabaseRun>}
   */
  async loadRun(run, step) {
    return { ...(await this.ask("console_load_run", run, step)), name: String(run) };
  }

  /** The runs of which only a part can be queried. */
  get partialRuns() {
    return this.file ? [] : this.runs.filter((run) => run.total !== undefined);
  }

  /** The database as a file. */
  async contents() {
    return this.file ?? new Blob([await this.ask("getFile", OWN_FILE)]);
  }

  async #start() {
    const [script, ...modules] = await Promise.all(["worker", "sqlite", "store"].map(asset));
    if (this.isClosed) {
      return;
    }
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = new Worker(address);
    this.#worker.onmessage = ({ data }) => {
      if (data.note === undefined) {
        this.#waiting.shift()?.(data);
      } else {
        this.onNote(data.note);
      }
    };
    this.#worker.onerror = () => {
      this.#waiting.shift()?.({ refusal: "SQLite could not start here.", isFatal: true });
    };
    await this.ask("start", ...modules);
    URL.revokeObjectURL(address);
  }
}
