// The book's SQL exercises. An answer is judged by the same C, on the same games, as `bingo learn`.
import { make } from "../page/dom.js";
import { asset } from "./assets.js";
import { drawResult, Result } from "./result.js";
/** @import {Database} from "./database.js" */
/** @import {SqlExercise} from "./types.js" */

/** @returns {Promise<SqlExercise[]>} */
export async function loadExercises() {
  return JSON.parse(new TextDecoder().decode(await asset("exercises")));
}

/**
 * Tries an answer on each game, up to the first on which it is wrong.
 * @param {Database} database An empty one, to play the games in.
 * @param {SqlExercise} exercise
 * @param {string} sql
 * @returns {Promise<?{difference: string, panels: HTMLElement[]}>} Null for a pass.
 */
export async function findWrongCase(database, exercise, sql) {
  const runs = exercise.runs.map((name) => ({ name }));
  for (const { game, wanted } of exercise.cases) {
    await database.fill(game, runs);
    const verdict = await database.ask("console_judge", sql, wanted, exercise.anyOrder);
    if (verdict.difference) {
      const caption = make("div", "sql-pager", make("span", "", "On this game"));
      const panels = [
        drawResult(Result.ofJudged(verdict.given), "Yours: "),
        drawResult(Result.ofJudged(wanted), "Wanted: "),
        make("div", "sql-result panel", caption, make("pre", "", game)),
      ];
      return { difference: verdict.difference, panels };
    }
  }
  return null;
}
