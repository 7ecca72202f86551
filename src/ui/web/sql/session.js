// Keeps a database of the runs on show, and leads from it back into the replay.
import { Database } from "./database.js";
/** @import {ConsoleHost} from "../page/console_host.js" */
/** @import {DatabaseRun} from "./types.js" */

export class Session {
  /** Solvers to play and ask about, in place of the runs on show. @type {string[]} */
  solvers = [];
  /** @type {?Database} */
  #database = null;
  /** What the database was made from. */
  #key = "";
  /** The names of its runs, in order. @type {string[]} */
  #order = [];
  /** The user's file, and the replay's key for as long as it shows that file's runs. */
  #opened = { file: /** @type {?File} */ (null), key: "" };
  /** The runs of that file, as the replay holds them. @type {DatabaseRun[]} */
  #handedOver = [];
  /** The databases that are at work. @type {Set<Database>} */
  #working = new Set();
  /** @type {Map<string, Set<number>>} */
  #marked = new Map();

  /** @param {ConsoleHost} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * The database of the runs on show, which is made again only when they change. With it come the
   * run being stepped, the text of the game, and a key that changes when the runs do.
   */
  async current() {
    const { key, game, runs, shown } = this.host.runs();
    const shownName = runs[shown]?.name;
    if (runs.length === 0) {
      throw new Error("There is no run to ask about. Mend the game, or choose a sample.");
    }
    const wanted = this.solvers.length > 0 ? JSON.stringify([game, this.solvers]) : key;
    if (!this.#database || this.#database.isClosed || this.#key !== wanted) {
      // The runs keep their numbers after Stop, even if they have changed sides in the replay.
      const order = this.#key === wanted ? this.#order : runs.map((run) => run.name);
      runs.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
      this.#order = order;
      this.#database?.close();
      this.#database = null;
      const { file } = this.#opened;
      const played = this.solvers.map((name) => ({ name }));
      this.#database = await this.#make((database) => {
        if (played.length > 0) {
          return database.fill(game, played);
        }
        return file && key === this.#opened.key ? database.open(file) : database.fill(game, runs);
      });
      this.#key = wanted;
    }
    const database = this.#database;
    const onShow = database.runs.find((run) => run.name === shownName);
    const shownRun = onShow ?? database.runs[database.runs.length - 1];
    return { database, shownRun, game, key: wanted };
  }

  /**
   * Does some work in a database of its own, which is then thrown away.
   * @template T
   * @param {(database: Database) => Promise<T>} work
   */
  async withSpare(work) {
    const database = new Database();
    this.#working.add(database);
    try {
      return await work(database);
    } finally {
      this.#working.delete(database);
      database.close();
    }
  }

  /** Ends whatever is running. The next query starts SQLite afresh. */
  stop() {
    this.#working.forEach((database) => database.close());
    this.#database?.close();
  }

  /**
   * Replays and queries a file. If it is refused, the runs on show stay.
   * @param {File} chosen
   */
  async openFile(chosen) {
    // A copy, since the browser refuses to read a file again once it has changed on disk.
    const file = new File([await chosen.arrayBuffer()], chosen.name);
    const database = await this.#make((each) => each.open(file));
    this.#database?.close();
    this.#database = database;
    this.solvers = [];
    this.#handedOver = database.runs;
    this.#marked = new Map();
    this.#handOver(database, file);
  }

  /**
   * Shows a step in the replay. Of a file's long run, that first gets the part around the step.
   * @param {DatabaseRun} run
   * @param {number} step
   * @param {string} game The text of the game that the run played.
   */
  async goTo(run, step, game) {
    this.host.goTo(run.name, step, game);
    const held = this.#handedOver.find(({ name }) => name === run.name);
    if (held && (step < (held.first ?? 0) || step > (held.last ?? Infinity))) {
      await this.#handOverPart(held, step);
      this.host.goTo(run.name, step, game);
    }
    this.mark(this.#marked);
  }

  /** @param {Map<string, Set<number>>} found By the name of a run, the steps to mark. */
  mark(found) {
    this.#marked.forEach((_, name) => this.host.markSteps(name, []));
    found.forEach((steps, name) => this.host.markSteps(name, [...steps]));
    this.#marked = found;
  }

  /** @param {(database: Database) => Promise<void>} prepare */
  async #make(prepare) {
    const database = new Database();
    this.#working.add(database);
    try {
      await prepare(database);
      return database;
    } catch (thrown) {
      database.close();
      throw thrown;
    } finally {
      this.#working.delete(database);
    }
  }

  /**
   * @param {DatabaseRun} held A part of a file's run, which is on show.
   * @param {number} step The part around it takes its place.
   */
  async #handOverPart(held, step) {
    const { database } = await this.current();
    if (database.file) {
      const part = await database.loadRun(held.run, step);
      this.#handedOver = this.#handedOver.map((each) => (each === held ? part : each));
      this.#handOver(database, database.file);
    }
  }

  /**
   * @param {Database} database
   * @param {File} file
   */
  #handOver(database, file) {
    const runs = this.#handedOver.map((run) => ({ ...run, packed: run.packed ?? "" }));
    this.host.openRuns(file.name, database.game, runs);
    this.#opened = { file, key: this.host.runs().key };
    this.#key = this.#opened.key;
  }
}
