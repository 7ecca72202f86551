// The SQL console: what its buttons and its links do.
import { find, findAs } from "../page/dom.js";
import { loadSaved, save } from "../page/saved.js";
import { fillMenu, QueryEditor } from "./editor.js";
import { findWrongCase, loadExercises } from "./exercises.js";
import { saveFile } from "./files.js";
import { Jobs } from "./jobs.js";
import { messages } from "./messages.js";
import { drawResult, Result, spellCount } from "./result.js";
import { Session } from "./session.js";
import { runNamedIn, StepFinder } from "./steps.js";
/** @import {ConsoleHost} from "../page/console_host.js" */
/** @import {Database} from "./database.js" */
/** @import {DatabaseRun, PackedResult, SqlExercise} from "./types.js" */

/** In a link, `set.board=3` gives :board its value. */
const SETTING_PREFIX = "set.";

/** @param {DatabaseRun} run One of which the page holds only a part. */
function describePart({ run, first = 0, last = 0, total = 0 }) {
  const steps = `steps ${spellCount(first)} to ${spellCount(last)} of its ${spellCount(total)}`;
  return `run ${run} has only ${steps} in this page`;
}

export class SqlConsole {
  /** @type {?SqlExercise} */
  #exercise = null;
  #hintsGiven = 0;
  /** The database whose views are listed. @type {?Database} */
  #listed = null;
  /** The query whose result is on show, with the game and the key that Session.current() gave. */
  #asked = { sql: "", settings: "", game: "", key: "" };

  /** @param {ConsoleHost} host */
  constructor(host) {
    find("#sql").append(findAs("#sql-template", HTMLTemplateElement).content);
    this.host = host;
    this.session = new Session(host);
    this.jobs = new Jobs(() => this.session.stop());
    this.editor = new QueryEditor(() => this.runQuery());
    this.exercises = loadExercises();
    this.#connect();
  }

  /** Gets SQLite ready, and lists the views. */
  warmUp() {
    if (!this.jobs.latest && !this.#listed) {
      this.#prepare();
    }
  }

  /** @param {URLSearchParams} link It has `sql` or `exercise`. */
  async followLink(link) {
    const name = link.get("exercise");
    const exercise = (await this.exercises).find((each) => each.name === name) ?? null;
    this.#setExercise(exercise);
    if (name && !exercise) {
      messages.error(`The link asks for the exercise "${name}", which this page does not have.`);
      return;
    }
    const sql = link.get("sql");
    if (exercise || sql === null) {
      this.warmUp();
      return;
    }
    this.session.solvers = link.get("runs")?.split(",").filter(Boolean) ?? [];
    for (const [key, value] of link) {
      if (key.startsWith(SETTING_PREFIX)) {
        this.editor.parameters.values.set(key.slice(SETTING_PREFIX.length), value);
      }
    }
    // After a reload, the address has the query that last ran, and the box what was typed since.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const ran = loadSaved("ran", { text: "", linkText: "" });
    if (visit?.type !== "navigate" && sql === ran.linkText && this.editor.text !== ran.text) {
      this.warmUp();
    } else {
      this.editor.replace(sql);
      this.runQuery();
    }
  }

  runQuery() {
    this.jobs.start("Running…", async () => {
      this.#showResults([]);
      this.session.mark(new Map());
      const { database, shownRun, game, key } = await this.#database();
      this.editor.expandName();
      this.editor.remember();
      const sql = this.editor.text;
      const values = this.editor.parameters.settings(shownRun.run);
      const runOf = (/** @type {string | undefined} */ value) =>
        database.runs.findLast(({ run, solver }) => String(run) === value || solver === value);
      const lines = [...values].map(([name, value]) => {
        const run = name === "run" || name === "against" ? runOf(value) : undefined;
        return `${name}=${run?.run ?? value}`;
      });
      this.#asked = { sql, settings: lines.join("\n"), game, key };
      this.#updateLink();
      database.onNote = messages.note;
      const { results } = await database.ask("console_query", sql.trimEnd(), this.#asked.settings);
      const named = runOf(values.get("run")) ?? runNamedIn(sql, database.runs);
      this.#present(results, database, named, shownRun);
    });
  }

  /** @param {File} file */
  openFile(file) {
    this.jobs.start(`Opening ${file.name}…`, async () => {
      await this.session.openFile(file);
      this.#setExercise(null);
      const { database } = await this.#database();
      const count = database.runs.length;
      messages.status(`Opened ${file.name}, with ${count} ${count === 1 ? "run" : "runs"}.`);
    });
  }

  #connect() {
    const chooser = findAs("#sql-file", HTMLInputElement);
    chooser.onchange = () => {
      const [file] = chooser.files ?? [];
      if (file) {
        this.openFile(file);
      }
      chooser.value = "";
    };
    find("#sql-load").onclick = () => chooser.click();
    find("#sql-run").onclick = () => this.runQuery();
    find("#sql-check").onclick = () => this.#checkAnswer();
    find("#sql-csv").onclick = () => this.#saveCsv();
    find("#sql-save").onclick = () => this.#saveDatabase();
    find("#sql-hint").onclick = () => this.#giveHint();
    find("#sql-restart").onclick = () => this.editor.replace(this.#exercise?.starter ?? "");
    find("#sql-leave").onclick = () => this.#chooseExercise(null);
    this.exercises.then((exercises) => {
      /** @type {[string, () => void][]} */
      const choices = exercises.map((each) => [
        `${each.name}: ${each.title}`,
        () => this.#chooseExercise(each),
      ]);
      fillMenu("#sql-exercises", "Exercises…", choices);
    });
  }

  #prepare() {
    this.jobs.start("Starting SQLite…", async () => {
      await this.#database();
    });
  }

  async #database() {
    const current = await this.session.current();
    const { database } = current;
    if (this.#listed !== database) {
      this.editor.offer(await database.ask("console_catalogue"));
      const runs = database.runs.map(({ run, solver }) => `${run}  ${solver}`);
      find("#sql-runs").textContent = runs.join("\n");
      this.#listed = database;
    }
    return current;
  }

  /** @param {HTMLElement[]} panels */
  #showResults(panels, canSave = false) {
    find("#sql-results").replaceChildren(...panels);
    find("#sql-csv").toggleAttribute("disabled", !canSave);
  }

  /**
   * @param {PackedResult[]} results
   * @param {Database} database
   * @param {DatabaseRun | undefined} named The run that the query picks out.
   * @param {DatabaseRun} shownRun
   */
  #present(results, database, named, shownRun) {
    /** @type {Map<string, Set<number>>} */
    const found = new Map();
    const finders = results.map(
      (packed) => new StepFinder(new Result(packed), database.runs, named ?? shownRun),
    );
    const panels = finders.map((finder) => {
      finder.collect(found);
      return drawResult(finder.result, "", (row, column) => {
        const moment = finder.momentOf(row, column);
        return moment && (() => this.#goTo(moment.run, moment.step));
      });
    });
    this.#showResults(panels, results.length === 1);
    this.session.mark(found);
    panels[0]?.scrollIntoView({ block: "nearest" });
    for (const run of database.partialRuns) {
      messages.note(`This result is partial: ${describePart(run)}. Open its .db file for all.`);
    }
    if (!named && database.runs.length > 1 && finders.some((finder) => finder.usedFallback)) {
      const guess = `The rows do not name their run, so the steps lead into run ${shownRun.run}.`;
      messages.note(`${guess} Add the column run to the query.`);
    }
  }

  /**
   * @param {DatabaseRun} run
   * @param {number} step
   */
  async #goTo(run, step) {
    try {
      await this.jobs.latest;
      await this.session.goTo(run, step, this.#asked.game);
    } catch (thrown) {
      messages.error(/** @type {Error} */ (thrown).message);
    }
  }

  #updateLink() {
    if (this.#exercise) {
      this.host.setLinkExtra({ exercise: this.#exercise.name });
      return;
    }
    const { text, linkText } = this.editor;
    save("ran", { text, linkText });
    /** @type {Record<string, string>} */
    const keys = { sql: linkText };
    if (this.session.solvers.length > 0) {
      keys.runs = this.session.solvers.join(",");
    }
    for (const [name, value] of this.editor.parameters.typed()) {
      keys[SETTING_PREFIX + name] = value;
    }
    this.host.setLinkExtra(keys);
  }

  #saveCsv() {
    this.jobs.start("Saving…", async () => {
      const { database, key } = await this.#database();
      if (key !== this.#asked.key) {
        throw new Error("This result is of other runs than those on show. Run the query again.");
      }
      const { csv } = await database.ask("console_csv", this.#asked.sql, this.#asked.settings);
      saveFile("result.csv", new Blob([csv], { type: "text/csv" }));
      database.partialRuns.forEach((run) => messages.note(`It is partial: ${describePart(run)}.`));
    });
  }

  #saveDatabase() {
    this.jobs.start("Saving…", async () => {
      const { database } = await this.#database();
      const [partial] = database.partialRuns;
      if (partial) {
        throw new Error(`A database holds whole runs, and ${describePart(partial)}.`);
      }
      saveFile(database.file?.name ?? "runs.db", await database.contents());
    });
  }

  /** @param {?SqlExercise} exercise */
  #setExercise(exercise) {
    this.#exercise = exercise;
    this.#hintsGiven = 0;
    this.session.solvers = exercise?.runs ?? [];
    this.editor.switchExercise(exercise?.name ?? "", exercise?.starter ?? "");
    find("#sql-task").hidden = !exercise;
    find("#sql-check").hidden = !exercise;
    find("#sql-task-title").textContent = exercise ? `${exercise.name}: ${exercise.title}` : "";
    this.#showResults([]);
  }

  /** @param {?SqlExercise} exercise */
  #chooseExercise(exercise) {
    this.#setExercise(exercise);
    this.host.setLinkExtra(exercise ? { exercise: exercise.name } : {});
    this.#prepare();
  }

  #giveHint() {
    const hints = this.#exercise?.hints ?? [];
    this.#hintsGiven = Math.min(this.#hintsGiven + 1, hints.length);
    messages.clear();
    hints.slice(0, this.#hintsGiven).forEach((hint, index) => {
      messages.note(`Hint ${index + 1} of ${hints.length}: ${hint.replace(/\s+/g, " ")}`);
    });
  }

  #checkAnswer() {
    const exercise = this.#exercise;
    if (!exercise) {
      return;
    }
    this.jobs.start("Checking…", async () => {
      this.#showResults([]);
      this.editor.remember();
      const sql = this.editor.text;
      const wrong = await this.session.withSpare((spare) => findWrongCase(spare, exercise, sql));
      if (wrong) {
        messages.error(`Not yet. ${wrong.difference}`);
        this.#showResults(wrong.panels);
      } else {
        messages.status(`Passed: the right rows on all ${exercise.cases.length} games.`, true);
      }
    });
  }
}
