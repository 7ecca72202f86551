// What the console says under the query: how things stand, an error, and notes.
import { find, make } from "../page/dom.js";

/**
 * An error's excerpt of the query and the caret under it are indented, and must stay in line.
 * @param {HTMLElement} box
 * @param {string} text
 */
function appendLines(box, text) {
  for (const line of text.split("\n")) {
    box.append(make("div", line.startsWith("  ") ? "sql-unbroken" : "", line));
  }
  box.hidden = false;
}

export const messages = {
  clear() {
    for (const box of [find("#sql-error"), find("#sql-notes")]) {
      box.replaceChildren();
      box.hidden = true;
    }
    this.status("");
  },

  /** @param {string} text */
  status(text, isPass = false) {
    find("#sql-status").textContent = text;
    find("#sql-status").classList.toggle("sql-passed", isPass);
  },

  /** @param {string} text */
  error(text) {
    appendLines(find("#sql-error"), text);
  },

  /** @param {string} text */
  note(text) {
    appendLines(find("#sql-notes"), text);
  },
};
