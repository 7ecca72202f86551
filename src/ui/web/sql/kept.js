// What the console keeps in the browser, so that a reload or Back loses nothing that was typed.

const STORAGE_KEY = "bingo-sql";
const LONGEST_HISTORY = 30;

/**
 * @typedef {object} Kept
 * @property {Record<string, string>} typed By exercise; under "" the text that belongs to none.
 * @property {string} ran The query that ran last,
 * @property {string} linked and how the address spells it.
 * @property {string[]} history The latest first.
 */

/** @returns {Kept} */
function loadKept() {
  const empty = { typed: {}, ran: "", linked: "", history: [] };
  try {
    return { ...empty, ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") };
  } catch {
    return empty; // Storage may be turned off.
  }
}

export const kept = loadKept();

export function saveKept() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
  } catch {
    // Then it lasts as long as this visit.
  }
}

/** @param {string} sql Goes to the top of the history. */
export function addToHistory(sql) {
  if (sql.trim()) {
    kept.history = [sql, ...kept.history.filter((each) => each !== sql)].slice(0, LONGEST_HISTORY);
    saveKept();
  }
}
