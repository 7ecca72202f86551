// From the rows of a result to moments of the replay.
/** @import {Result} from "./result.js" */
/** @import {Cell, DatabaseRun} from "./types.js" */

const RUN_COLUMNS = ["run", "only_in_run"];

/** @param {string} name Such as `step`, `last_step` or `min(step)`. */
const isStepColumn = (name) => /^(\w+_)?step$|^(min|max)\((\w+\.)?step\)$/i.test(name);

/**
 * The one run that a query's text picks out, as with `run = 2` or `solver = 'flag'`.
 * @param {string} sql
 * @param {DatabaseRun[]} runs
 */
export function runNamedIn(sql, runs) {
  const code = sql.replace(/--.*/g, "");
  const numbers = [...code.matchAll(/\brun\s*==?\s*(\d+)/gi)].map(([, run]) => Number(run));
  const solvers = [...code.matchAll(/\bsolver\s*==?\s*['"]([^'"]*)/gi)].map(([, name]) => name);
  const named = runs.filter((run) => numbers.includes(run.run) || solvers.includes(run.solver));
  return named.length === 1 ? named[0] : undefined;
}

export class StepFinder {
  /** Whether some row did not say which run it is of. */
  usedFallback = false;

  /**
   * @param {Result} result
   * @param {DatabaseRun[]} runs
   * @param {DatabaseRun} fallback The run of a row that names none.
   */
  constructor(result, runs, fallback) {
    const names = result.names.map((name) => name.toLowerCase());
    this.result = result;
    this.runs = runs;
    this.fallback = fallback;
    this.runColumn = names.findIndex((name) => RUN_COLUMNS.includes(name));
    this.solverColumn = names.indexOf("solver");
    this.stepColumns = names.flatMap((name, column) => (isStepColumn(name) ? [column] : []));
  }

  /**
   * The moment that a cell stands for, if any.
   * @param {Cell[]} row
   * @param {number} column
   */
  momentOf(row, column) {
    if (!this.stepColumns.includes(column) || !/^[1-9]\d*$/.test(row[column].text)) {
      return null;
    }
    const run = this.#runOf(row);
    return run ? { run, step: Number(row[column].text) } : null;
  }

  /**
   * Adds all the steps of the result to those of their runs.
   * @param {Map<string, Set<number>>} found By the name of the run.
   */
  collect(found) {
    for (let index = 0; this.stepColumns.length > 0 && index < this.result.rowCount; index++) {
      const row = this.result.row(index);
      for (const column of this.stepColumns) {
        const moment = this.momentOf(row, column);
        if (moment) {
          const { name } = moment.run;
          found.set(name, (found.get(name) ?? new Set()).add(moment.step));
        }
      }
    }
  }

  /** @param {Cell[]} row */
  #runOf(row) {
    if (this.runColumn >= 0) {
      return this.runs.find(({ run }) => String(run) === row[this.runColumn].text);
    }
    const ofSolver = this.runs.filter(({ solver }) => solver === row[this.solverColumn]?.text);
    if (ofSolver.length === 1) {
      return ofSolver[0];
    }
    this.usedFallback = true;
    return this.fallback;
  }
}
