// What the user has typed, kept in the browser from one visit to the next. Each file or address of
// the page keeps its own. Nothing leaves the computer.

/** @param {string} name */
function storageKey(name) {
  return `bingo:${location.pathname}:${name}`;
}

/**
 * What was saved under a name. This tab's own copy comes before that of another tab.
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function loadSaved(name, otherwise) {
  try {
    const text = sessionStorage.getItem(storageKey(name)) ?? localStorage.getItem(storageKey(name));
    return text === null ? otherwise : JSON.parse(text);
  } catch {
    return otherwise; // The browser forbids storage, as in a mail preview.
  }
}

/**
 * @param {string} name
 * @param {unknown} value Anything that JSON can hold.
 */
export function save(name, value) {
  try {
    const text = JSON.stringify(value);
    sessionStorage.setItem(storageKey(name), text);
    localStorage.setItem(storageKey(name), text);
  } catch {
    // Storage is forbidden or full. The page goes on, and holds the text while it is open.
  }
}
