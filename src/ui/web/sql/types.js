// The shapes of what the console handles. There is no code here.

/**
 * @typedef {object} DatabaseRun
 * @property {number} run Its number in the database.
 * @property {string} solver
 * @property {boolean} pitfall
 * @property {string} name What the replay calls it.
 * @property {Uint8Array} [packed]
 * @property {number} [first] If only a part of it is at hand: the first step of that,
 * @property {number} [last] the last,
 * @property {number} [total] and how many the whole run has.
 */

/** @typedef {{lines: string, isCut: boolean}} PackedResult See console_query() in calls.h. */
/** @typedef {{type: string, text: string}} Cell */
/** @typedef {{name: string, question: string, sql: string}} StockQuery */

/**
 * @typedef {object} SqlExercise
 * @property {string} name
 * @property {string} title
 * @property {string} starter
 * @property {boolean} anyOrder
 * @property {string[]} runs The solvers whose runs it asks about.
 * @property {string[]} hints
 * @property {{game: string, wanted: string}[]} cases
 */

export {};
