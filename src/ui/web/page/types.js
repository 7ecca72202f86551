// The shapes of what C hands to the page: page.c writes PageData, and engine/ the rest.
// Boards, turns, ranks, lines and steps count from 1, and 0 means none. Files count from 0.

/**
 * @typedef {object} PageData
 * @property {string} engine The WebAssembly module, in Base64.
 * @property {GameText[]} samples
 * @property {GameText} game The game that the page was made from. Its text may be empty.
 * @property {StoredRun[]} runs The runs of that game, if it came from a database.
 * @property {string} solver What to open on: a solver's name or a stored run's number.
 * @property {string} against The same for the run beside it, or "".
 * @property {number} step
 * @property {boolean} predict
 * @property {boolean} macros
 */

/**
 * @typedef {object} StoredRun
 * @property {number} run
 * @property {string} solver
 * @property {boolean} pitfall
 * @property {boolean} ofKit One of the page's own solvers made it.
 * @property {string | Uint8Array} packed As pack.h describes, or that in Base64.
 */

/** @typedef {{name: string, text: string}} GameText */
/** @typedef {{name: string, idea: string, pitfall: boolean}} Solver */
/** @typedef {{maxText: number, solvers: Solver[]}} Catalog */
/** @typedef {{side: number, draws: number[], boards: number[][], summary: string}} Game */
/** @typedef {{board: number, turn: number, score: string, step: number}} Winner */
/** @typedef {{kind: string, label: string, text: string}} Note */

/**
 * @typedef {object} KeyBinding
 * @property {string[]} keys
 * @property {string} label
 * @property {string} meaning
 * @property {boolean} repeats
 * @property {boolean} isOfUse In the replay on show.
 */

/**
 * Where the player stands, and how it is set.
 * @typedef {object} Status
 * @property {number} step
 * @property {number} turn
 * @property {number} first The first step that the page holds.
 * @property {number} last The last.
 * @property {number} total The last of the whole run.
 * @property {number} lead It changes when the runs change places.
 * @property {boolean} plays
 * @property {number} speed
 * @property {number} topSpeed
 * @property {number} rate Steps a second.
 * @property {number} follow
 * @property {boolean} predict
 * @property {boolean} macros
 * @property {boolean} isProgram The run being stepped is.
 * @property {boolean} showsFuture Whether wins and faults that are yet to come may be marked.
 * @property {boolean} hasFault Either run has.
 * @property {boolean} isAtFault
 * @property {number} faultCount
 * @property {number} chosenFile
 * @property {number} chosenLine
 * @property {string} notice
 * @property {string} [leftToPage] The action of a key, if the player does not do it.
 */

/**
 * What holds for a whole run.
 * @typedef {object} Run
 * @property {string} solver
 * @property {{name: string, text: string}[]} files
 * @property {string} [excerpt] Says which part of a longer run this is.
 * @property {boolean} pitfall
 * @property {boolean} isProgram
 * @property {boolean} hasBoards
 * @property {boolean} hasMemory
 * @property {boolean} hasList
 * @property {number[]} faults The step at which each is best seen.
 * @property {number[]} wins The step of every win.
 * @property {Winner[]} ranking The winners of the pass that finds the most.
 */

/**
 * @typedef {object} Fault
 * @property {number} step The step that it names.
 * @property {number} shownStep Where it is best seen.
 * @property {number} file
 * @property {number} line
 * @property {boolean} blamed The line is the cause, and not only where the trouble shows.
 * @property {boolean} leadsToAnother Another fault made the wrong answer.
 * @property {number} board
 * @property {number} cell From 0, or -1.
 */

/**
 * @typedef {object} BoardFrame
 * @property {string} cells A hexadecimal digit each: 1 marked, 2 carried, 4 winning, 8 differs.
 * @property {number} rank
 * @property {boolean} out It has left the list.
 * @property {boolean} flag
 * @property {boolean} differs
 */

/**
 * One run at one step.
 * @typedef {object} Frame
 * @property {number} step
 * @property {boolean} isHeldBack Its step would give away the answer to a question.
 * @property {number} pass
 * @property {number} turn
 * @property {number} file
 * @property {number} line
 * @property {number} differingLine Where its source differs from that of the run beside it.
 * @property {number} board The one being worked on.
 * @property {number} focus The one to keep in sight.
 * @property {number} cell From 0, or -1.
 * @property {number[]} lane The cells under test.
 * @property {number[]} slots
 * @property {number} [index]
 * @property {string} [indexName] The variable that holds the index, if that is known.
 * @property {{board: number, word: string, mask?: string}} [bits]
 * @property {string} sentence
 * @property {{label: string, value: string}[]} facts
 * @property {Winner[]} winners
 * @property {Winner} [first]
 * @property {Winner} [last]
 * @property {Fault} [fault]
 * @property {{board: number, cell: number}[]} lost
 * @property {BoardFrame[]} boards
 */

/**
 * The MemoryPlace of memory/value.h.
 * @typedef {Record<"object" | "offset" | "type" | "bitOffset" | "bitSize", number>} Place
 */

/**
 * @typedef {object} Value
 * @property {Place} place
 * @property {string} [name] An element of an array has none.
 * @property {string} type
 * @property {string} text The value on one line.
 * @property {number} size In bytes.
 * @property {number} count Its elements or members.
 * @property {number} scalars How many scalars it holds, at any depth.
 * @property {boolean} [isArray]
 * @property {boolean} isString An array of `char` that holds text.
 * @property {boolean} [isRow] An array of numbers, whose elements can stand side by side.
 * @property {boolean} isSet
 * @property {boolean} isChanged
 * @property {boolean} isDangling It points at what is gone.
 * @property {Place} [target]
 * @property {boolean} [pointsAtHeap]
 * @property {number} [lastWrittenOffset] For an array, from the start of its object.
 */

/**
 * @typedef {object} CallFrame
 * @property {string} name
 * @property {number} file
 * @property {number} line
 * @property {boolean} isInnermost
 * @property {number} callsLeftOut Between the frame before and this one.
 * @property {Value[]} variables
 */

/**
 * A piece of what a program printed.
 * @typedef {object} Piece
 * @property {number} index
 * @property {string} text
 * @property {number} bytesLeftOut From its end.
 * @property {boolean} isError
 * @property {boolean} isNew
 */

/**
 * A run's memory at one step.
 * @typedef {object} MemoryFrame
 * @property {number} step
 * @property {Value[]} globals
 * @property {CallFrame[]} frames The outermost first.
 * @property {Value[]} blocks
 * @property {boolean} hasMoreBlocks
 * @property {Piece[]} output
 * @property {number} [bytesLeftOut] Of the output, before those pieces.
 */

/**
 * @typedef {object} Write
 * @property {number} step
 * @property {number} file
 * @property {number} line
 * @property {string} text What the chosen value held after it.
 * @property {boolean} isLatest
 * @property {boolean} isAhead
 */

/**
 * The chosen value or piece of output.
 * @typedef {object} Choice
 * @property {string} title
 * @property {Place} [place]
 * @property {number} output The index of the piece, or -1.
 * @property {Write[]} [writes] Those nearest to this step.
 * @property {number} [writesBefore]
 * @property {number} [writesAfter]
 * @property {string} [remark]
 */

/**
 * What a link holds.
 * @typedef {object} Moment
 * @property {GameText} game
 * @property {string} solver
 * @property {string} against
 * @property {number} step
 * @property {number} follow
 * @property {boolean} predict
 * @property {boolean} present
 * @property {boolean} macros
 */

export {};
