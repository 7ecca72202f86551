// What the user has typed, kept in the browser from one visit to the next. Each file or address of
// the page keeps its own. Nothing leaves the computer.
//
// Several tabs may show one page, and none may undo what another has saved. So each thing is saved
// under a name of its own, and a list is read afresh before it is changed.

/** @typedef {"sessionStorage" | "localStorage"} StorageName One tab's, or that of all tabs. */

/** @param {string} name */
function storageKey(name) {
  return `bingo:${location.pathname}:${name}`;
}

/**
 * @param {StorageName} storage
 * @param {string} name
 * @returns {any} Null if there is nothing, or the browser forbids storage, as in a mail preview.
 */
function readStored(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(storageKey(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {StorageName} storage
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} False if storage is forbidden or full.
 */
function writeStored(storage, name, value) {
  try {
    window[storage].setItem(storageKey(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** What has been saved in this visit. It holds without storage too. @type {Map<string, any>} */
const savedInVisit = new Map();

/**
 * What was saved under a name. This tab's own copy comes before that of another tab.
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function loadSaved(name, otherwise) {
  const own = savedInVisit.get(name) ?? readStored("sessionStorage", name);
  return own ?? readStored("localStorage", name) ?? otherwise;
}

/**
 * @param {string} name
 * @param {unknown} value Anything that JSON can hold.
 */
export function save(name, value) {
  savedInVisit.set(name, value);
  writeStored("sessionStorage", name, value);
  writeStored("localStorage", name, value);
}

/** Texts that all tabs add to, the latest first. */
export class SavedTexts {
  /** As they were last read or changed. @type {string[]} */
  texts = [];
  #isStored = true;

  /**
   * @param {string} name
   * @param {number} most How many are kept.
   */
  constructor(name, most) {
    this.name = name;
    this.most = most;
  }

  /**
   * Puts a text first, unless it is blank.
   * @param {string} text
   * @param {?string} outdated An earlier version of it, which goes.
   */
  add(text, outdated = null) {
    this.read();
    const others = this.texts.filter((each) => each !== text && each !== outdated);
    this.texts = [text, ...others].filter((each) => each.trim() !== "").slice(0, this.most);
    this.#isStored = writeStored("localStorage", this.name, this.texts);
  }

  /** Brings `texts` up to date. The first use of storage waits for the disk. */
  read() {
    if (this.#isStored) {
      this.texts = readStored("localStorage", this.name) ?? [];
    }
  }
}
