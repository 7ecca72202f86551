// The shapes of what C hands to the page: page.c writes PageData, and engine/ the rest.
// Boards, turns, ranks and steps count from 1, and 0 means none. A Flag is 0 or 1.

/** @typedef {number} Flag */

/**
 * @typedef {object} PageData
 * @property {string} engine The WebAssembly module, in Base64.
 * @property {GameText[]} samples
 * @property {GameText} game The game that the page was made from.
 * @property {StoredRun[]} runs The runs of that game, if it came from a database.
 * @property {string} solver What to open on: a solver's name or a stored run's number.
 * @property {string} against The same for the run beside it, or "".
 * @property {number} step
 * @property {Flag} predict
 */

/** @typedef {{name: string, text: string}} GameText */
/** @typedef {{run: number, solver: string, pitfall: Flag, packed: string}} StoredRun */
/** @typedef {{name: string, idea: string, pitfall: Flag}} Solver */
/** @typedef {{maxText: number, solvers: Solver[]}} Catalog */
/** @typedef {{side: number, draws: number[], boards: number[][], summary: string}} Game */
/** @typedef {{board: number, turn: number, score: string, step: number}} Winner */

/**
 * @typedef {object} Fault
 * @property {?string} kind Null for a clean run.
 * @property {number} step The cause.
 * @property {number} shownStep Where it is best seen.
 * @property {number} line
 * @property {number} turn
 * @property {number} board
 * @property {number} cell From 0, or -1.
 * @property {string} story
 * @property {string} effect
 */

/**
 * @typedef {object} Run
 * @property {string} solver
 * @property {string} file
 * @property {string} source
 * @property {string} indexName
 * @property {number} steps
 * @property {Flag} pitfall
 * @property {Flag} hasList
 * @property {Flag} hasBits
 * @property {Fault} fault
 * @property {number[]} wins The step of every win.
 * @property {Winner[]} ranking The winners of the pass that finds the most.
 */

/**
 * @typedef {object} BoardFrame
 * @property {string} cells A hexadecimal digit each: 1 marked, 2 carried, 4 winning, 8 differs.
 * @property {number} rank
 * @property {Flag} out It has left the list.
 * @property {Flag} flag
 * @property {Flag} differs
 */

/**
 * One run at one step.
 * @typedef {object} Frame
 * @property {number} step
 * @property {number} pass
 * @property {number} turn
 * @property {number} line
 * @property {number} board The one being worked on.
 * @property {number} latest The latest that any step named.
 * @property {number} cell From 0, or -1.
 * @property {number[]} lane The cells under test.
 * @property {number[]} slots
 * @property {number} [index]
 * @property {string} [word]
 * @property {string} [mask]
 * @property {string} sentence
 * @property {[string, string][]} variables
 * @property {string} [question] About the next step.
 * @property {string} [reveal] The answer to the last step's question.
 * @property {Winner[]} winners
 * @property {Winner} [first]
 * @property {Winner} [last]
 * @property {Flag} atFault
 * @property {BoardFrame[]} boards
 */

/**
 * How the viewer wants a frame shown.
 * @typedef {{follow: number, predict: boolean, fast: boolean}} Mode
 */

/**
 * What a link holds.
 * @typedef {{game: GameText, solver: string, against: string, step: number}} Moment
 */

export {};
