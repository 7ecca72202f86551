// The text of the game: typed, pasted, dropped or opened. And what is wrong with it.
import { find, findAs, setText } from "./dom.js";
import { Refusal } from "./engine.js";
/** @import {GameText} from "./types.js" */

/** @param {Uint8Array} bytes A file, which may start with a byte-order mark. */
function decodeFile(bytes) {
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[mark] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export class Editor {
  /**
   * @param {number} maxText The most bytes that it takes.
   * @param {{edited: () => void, opened: () => void, refuse: (why: Refusal) => void}} listener
   */
  constructor(maxText, listener) {
    this.maxText = maxText;
    this.listener = listener;
    this.area = findAs("#game", HTMLTextAreaElement);
    this.name = "game";
    this.area.oninput = () => {
      this.name = "game";
      listener.edited();
    };
    // A browser takes very long to lay out a huge text, so that is refused before it goes in.
    this.area.onpaste = (event) => this.#admits(event.clipboardData?.getData("text").length ?? 0);
    // Folded to one line, the area shows the draws, unless it has a bad line to point at.
    this.area.onblur = () => {
      if (document.activeElement !== this.area && !document.body.matches(".refused")) {
        this.area.scrollTo(0, 0);
      }
    };
    const chooser = findAs("#file", HTMLInputElement);
    find("#open").onclick = () => chooser.click();
    chooser.onchange = () => this.#open(chooser.files?.[0]).then(() => (chooser.value = ""));
    document.ondragover = (event) => !event.dataTransfer?.types.includes("Files");
    document.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      this.#open(file);
      return !file;
    };
  }

  /** @returns {GameText} */
  get game() {
    return { name: this.name, text: this.area.value };
  }

  set game({ name, text }) {
    this.name = name;
    this.area.value = text;
    this.area.setSelectionRange(0, 0);
    this.listener.edited();
  }

  /** Throws if the text is too long to parse. */
  checkSize() {
    if (this.area.value.length > this.maxText) {
      throw this.#tooLarge();
    }
  }

  /** @param {?Refusal} refusal Null takes the last one away. */
  showRefusal(refusal) {
    document.body.classList.toggle("refused", Boolean(refusal));
    setText(find("#error"), refusal?.message ?? "");
    this.area.setAttribute("aria-invalid", String(Boolean(refusal?.line)));
    if (refusal?.line) {
      this.#selectLine(refusal.line);
    }
  }

  /** @param {number} number */
  #selectLine(number) {
    const lines = this.area.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
    this.area.focus();
    this.area.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
    const lineHeight = parseFloat(getComputedStyle(this.area).lineHeight);
    this.area.scrollTop = number * lineHeight - this.area.clientHeight / 2;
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

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file || !this.#admits(file.size)) {
      return;
    }
    const bytes = await file.arrayBuffer().catch(() => null);
    if (bytes) {
      this.game = { name: file.name, text: decodeFile(new Uint8Array(bytes)) };
      this.listener.opened();
    } else {
      this.listener.refuse(new Refusal(`cannot read ${file.name}`));
    }
  }
}
