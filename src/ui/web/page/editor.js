// The text of the game: typed, pasted, dropped or opened. And what is wrong with it.
import { find, findAs, setText } from "./dom.js";
import { Refusal } from "./wasm.js";
/** @import {GameText} from "./types.js" */

/**
 * @typedef {object} EditorListener
 * @property {(isAnother: boolean) => void} edited The user has changed the text, or replaced it.
 * @property {() => void} opened A file has been put in.
 * @property {(why: Refusal) => void} refuse
 * @property {(text: string) => boolean} isGame
 * @property {() => boolean} isUntouched Whether the text came with the page, and is unchanged.
 */

/** The parser's hints that name an option of the command line. */
const DRAWS_HINT = /\nhint: .*--draws.*/;

/** @param {Uint8Array} bytes A file: UTF-8, unless a byte-order mark says UTF-16. */
function decodeFile(bytes) {
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[mark] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * Whether one edit has left less than half of a text in place, and so made it another game.
 * @param {string} before
 * @param {string} after
 */
function isReplaced(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) {
    start++;
  }
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) {
    end++;
  }
  return start + end < before.length / 2;
}

export class Editor {
  #name = "game";
  #textBefore = "";
  /** The text is the draws alone or the boards alone, so the next file may complete it. */
  #isHalf = false;

  /**
   * @param {number} maxText The most bytes that it takes.
   * @param {EditorListener} listener
   */
  constructor(maxText, listener) {
    this.maxText = maxText;
    this.listener = listener;
    this.area = findAs("#game", HTMLTextAreaElement);
    this.area.oninput = () => this.#onInput();
    this.area.onpaste = (event) => this.#onPaste(event);
    // Folded to one line, the area shows the draws, unless it has a bad line to point at.
    this.area.onblur = () => {
      if (document.activeElement !== this.area && !document.body.matches(".refused")) {
        this.area.scrollTo(0, 0);
      }
    };
    this.#connectFiles();
  }

  /** @returns {GameText} */
  get game() {
    return { name: this.#name, text: this.area.value };
  }

  set game({ name, text }) {
    this.#name = name;
    this.area.value = text;
    this.area.setSelectionRange(0, 0);
    this.#textBefore = this.area.value;
  }

  /** Throws if the text is too long to parse. */
  checkSize() {
    if (this.area.value.length > this.maxText) {
      throw this.#tooLarge();
    }
  }

  /** @param {?Refusal} refusal Null takes the last one away. */
  showRefusal(refusal) {
    const message = refusal?.message ?? "";
    const hint = "\nhint: if the draws and the boards are in two files, open or drop both";
    this.#isHalf = Boolean(refusal?.line);
    document.body.classList.toggle("refused", Boolean(refusal));
    setText(find("#error"), message.replace(DRAWS_HINT, hint));
    this.area.setAttribute("aria-invalid", String(Boolean(refusal?.line)));
    if (refusal?.line) {
      this.#selectWord(refusal.line, refusal.column);
    }
    if (refusal) {
      find("#error").scrollIntoView({ block: "nearest" });
    }
  }

  #onInput() {
    const isAnother = isReplaced(this.#textBefore, this.area.value);
    this.#name = "game";
    this.#textBefore = this.area.value;
    this.listener.edited(isAnother);
  }

  /**
   * A whole game takes the place of what is there, and so does a list of numbers that is pasted
   * into an untouched sample. The browser does the pasting, so that Undo brings the old text back.
   * @param {ClipboardEvent} event
   */
  #onPaste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    // A browser takes very long to lay out a huge text, so that is refused before it goes in.
    if (!this.#admits(pasted.length)) {
      event.preventDefault();
      return;
    }
    const hasSelection = this.area.selectionStart !== this.area.selectionEnd;
    const isList = /\d\D+\d/.test(pasted);
    if (this.listener.isGame(pasted) || (isList && !hasSelection && this.listener.isUntouched())) {
      this.area.select();
    }
  }

  /**
   * Selects the word at a place, and scrolls it to the middle.
   * @param {number} lineNumber
   * @param {number} column
   */
  #selectWord(lineNumber, column) {
    const { area } = this;
    const lines = area.value.split("\n");
    const earlier = lines.slice(0, lineNumber - 1);
    const lineStart = earlier.reduce((sum, line) => sum + line.length + 1, 0);
    const line = lines[lineNumber - 1] ?? "";
    const before = [...line].slice(0, column - 1).join("");
    const word = line.slice(before.length).match(/^.?[^\s,;]*/u)?.[0] ?? "";
    area.focus();
    // At the end of a line, what is wrong is the line itself: it is too short.
    const start = word ? lineStart + before.length : lineStart;
    area.setSelectionRange(start, lineStart + before.length + word.length);

    const style = getComputedStyle(area);
    const ruler = document.createElement("canvas").getContext("2d");
    if (ruler) {
      ruler.font = `${style.fontSize} ${style.fontFamily}`;
      area.scrollLeft = ruler.measureText(before).width - area.clientWidth / 2;
    }
    area.scrollTop = lineNumber * parseFloat(style.lineHeight) - area.clientHeight / 2;
  }

  #tooLarge() {
    const most = `${this.maxText / 2 ** 20} MiB`;
    return new Refusal(`too large for a page, which takes up to ${most} of text`);
  }

  /** @param {number} size */
  #admits(size) {
    if (size > this.maxText) {
      this.listener.refuse(this.#tooLarge());
    }
    return size <= this.maxText;
  }

  #connectFiles() {
    const chooser = findAs("#file", HTMLInputElement);
    find("#open").onclick = () => chooser.click();
    chooser.onchange = async () => {
      await this.#open([...(chooser.files ?? [])]);
      chooser.value = "";
    };
    document.ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
      }
    };
    document.ondrop = (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) {
        event.preventDefault();
        this.#open(files);
      }
    };
  }

  /** @param {File[]} files A game; or its draws and its boards, together or one after the other. */
  async #open(files) {
    if (files.length === 0) {
      return;
    }
    if (files.length > 2) {
      this.listener.refuse(new Refusal("open one game file, or two: the draws and the boards"));
      return;
    }
    const parts = [];
    for (const file of files) {
      const part = await this.#read(file);
      if (!part) {
        return;
      }
      parts.push(part);
    }
    this.game = this.#gameOf(parts);
    this.listener.edited(true);
    this.listener.opened();
  }

  /** @param {File} file */
  async #read(file) {
    if (!this.#admits(file.size)) {
      return null;
    }
    try {
      return { name: file.name, text: decodeFile(new Uint8Array(await file.arrayBuffer())) };
    } catch {
      this.listener.refuse(new Refusal(`cannot read ${file.name}`));
      return null;
    }
  }

  /** @param {GameText[]} parts One or two files. */
  #gameOf(parts) {
    const { isGame } = this.listener;
    if (parts.length === 2) {
      const orders = bothOrders(parts[0], parts[1]);
      return orders.find((game) => isGame(game.text)) ?? orders[0];
    }
    if (this.#isHalf && !isGame(parts[0].text)) {
      return bothOrders(this.game, parts[0]).find((game) => isGame(game.text)) ?? parts[0];
    }
    return parts[0];
  }
}

/**
 * Two files joined into one game, both ways round. The shorter is more likely to hold the draws,
 * so that order comes first.
 * @param {GameText[]} parts
 */
function bothOrders(...parts) {
  const [short, long] = parts.toSorted((a, b) => a.text.length - b.text.length);
  return [
    [short, long],
    [long, short],
  ].map(([draws, boards]) => ({
    name: `${draws.name} + ${boards.name}`,
    text: `${draws.text.trimEnd()}\n\n${boards.text}`,
  }));
}
