// One board, at any size.
import { make, setText } from "./dom.js";
import { DotFace, LOOK, lookNames, NumberFace } from "./cell_styles.js";
/** @import {BoardFrame, Fault, Frame} from "./types.js" */

export class Board {
  /**
   * @param {number} number
   * @param {number[]} numbers
   * @param {boolean} asDots
   */
  constructor(number, numbers, asDots) {
    this.number = number;
    this.numbers = numbers;
    this.face = this.#newFace(asDots);
    this.badge = make("span", "badge");
    const name = make("span", "name", make("span", "long", "Board "), String(number));
    this.element = make("div", "board", make("div", "head", name, this.badge));
    this.element.append(this.face.element);
    this.element.dataset.board = String(number);
    this.element.setAttribute("role", "img");
    /** The looks of each cell, as they are on the screen. */
    this.codes = numbers.map(() => 0);
    /** What it was last given, to tell when there is nothing to do. */
    this.state = { cells: "", rank: 0 };
    this.picture = "";
  }

  /** @param {boolean} asDots */
  setFace(asDots) {
    if (asDots !== this.face instanceof DotFace) {
      const old = this.face.element;
      this.face = this.#newFace(asDots);
      this.face.paint(this.codes);
      old.replaceWith(this.face.element);
    }
  }

  /**
   * Adds new marks and a new win, and takes nothing away. What only ever appears cannot blink,
   * so this may be called at any rate.
   * @param {BoardFrame} state
   */
  grow(state) {
    if (state.cells === this.state.cells && state.rank === this.state.rank) {
      return;
    }
    const lasting = LOOK.marked | LOOK.carried | LOOK.winning;
    this.codes = this.codes.map((code, at) => code | (parseInt(state.cells[at], 16) & lasting));
    this.face.paint(this.codes);
    if (state.rank && !this.element.classList.contains("won")) {
      this.element.classList.add("won");
      setText(this.badge, `★${state.rank}`);
    }
    this.state = state;
    this.picture = "";
  }

  /**
   * Shows the board exactly as a frame has it.
   * @param {Frame} frame
   * @param {Fault} fault
   * @param {{current: boolean, followed: boolean}} roles
   */
  draw(frame, fault, { current, followed }) {
    const state = frame.boards[this.number - 1];
    const faulty = Boolean(frame.atFault) && fault.board === this.number;
    const { rank: won, out, flag, differs } = state;
    const flags = Object.entries({ won, out, flag, differs, current, followed, faulty });
    const words = flags.filter(([, holds]) => holds).map(([word]) => word);
    const picture = [state.cells, won, words, current && [frame.cell, frame.lane]].join();
    if (picture === this.picture) {
      return;
    }
    this.state = state;
    this.picture = picture;
    this.codes = [...state.cells].map(
      (digit, at) =>
        parseInt(digit, 16) |
        (current && frame.lane.includes(at) ? LOOK.tested : 0) |
        (current && frame.cell === at ? LOOK.active : 0) |
        (faulty && fault.cell === at ? LOOK.wrong : 0),
    );
    this.face.paint(this.codes);
    this.element.className = ["board", ...words].join(" ");
    const signs = [faulty && "!", differs && "≠", flag && "⚑", out && "✕", won && `★${won}`];
    setText(this.badge, signs.filter(Boolean).join(" "));
    this.#label(words);
  }

  /** @param {boolean} asDots */
  #newFace(asDots) {
    return asDots ? new DotFace(Math.sqrt(this.numbers.length)) : new NumberFace(this.numbers);
  }

  /** @param {string[]} words */
  #label(words) {
    const cells = this.numbers.map((value, at) => `${value} ${lookNames(this.codes[at])}`.trim());
    const title = [`Board ${this.number}`, ...words].join(", ");
    this.element.setAttribute("aria-label", `${title}: ${cells.join(", ")}`);
  }
}
