// One board, at any size.
import { make, setText } from "./dom.js";
import { DotCells, LOOK, lookNames, NumberCells } from "./cell_styles.js";
/** @import {BoardFrame, Frame} from "./types.js" */

export class Board {
  /**
   * @param {number} number
   * @param {number[]} numbers
   * @param {boolean} asDots
   */
  constructor(number, numbers, asDots) {
    this.number = number;
    this.numbers = numbers;
    this.cells = this.#newCells(asDots);
    this.badge = make("span", "badge");
    const name = make("span", "name", make("span", "long", "Board "), String(number));
    this.element = make("div", "board", make("div", "head", name, this.badge));
    this.element.append(this.cells.element);
    this.element.dataset.board = String(number);
    this.element.setAttribute("role", "img");
    /** The looks of each cell, as they are on the screen. */
    this.codes = numbers.map(() => 0);
    /** What it was last given, to tell when there is nothing to do. */
    this.state = { cells: "", rank: 0 };
    this.picture = "";
  }

  /** @param {boolean} asDots */
  setDots(asDots) {
    if (asDots !== this.cells instanceof DotCells) {
      const old = this.cells.element;
      this.cells = this.#newCells(asDots);
      this.cells.paint(this.codes);
      old.replaceWith(this.cells.element);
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
    this.cells.paint(this.codes);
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
   * @param {{current: boolean, followed: boolean}} roles
   */
  draw(frame, { current, followed }) {
    const { fault } = frame;
    const state = frame.boards[this.number - 1];
    const faulty = fault?.board === this.number;
    const lost = frame.lost.filter((mark) => mark.board === this.number).map((mark) => mark.cell);
    const { rank: won, out, flag, differs } = state;
    const flags = Object.entries({ won, out, flag, differs, current, followed, faulty });
    const words = flags.filter(([, holds]) => holds).map(([word]) => word);
    const picked = [current && [frame.cell, frame.lane], faulty && fault.cell, lost];
    const picture = JSON.stringify([state.cells, won, words, picked]);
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
        (lost.includes(at) ? LOOK.lost : 0) |
        (faulty && fault.cell === at ? LOOK.wrong : 0),
    );
    this.cells.paint(this.codes);
    this.element.className = ["board", ...words].join(" ");
    const signs = [faulty && "!", differs && "≠", flag && "⚑", out && "✕", won && `★${won}`];
    setText(this.badge, signs.filter(Boolean).join(" "));
    this.#label(words);
  }

  /** @param {boolean} asDots */
  #newCells(asDots) {
    return asDots ? new DotCells(Math.sqrt(this.numbers.length)) : new NumberCells(this.numbers);
  }

  /** @param {string[]} words */
  #label(words) {
    const cells = this.numbers.map((value, at) => `${value} ${lookNames(this.codes[at])}`.trim());
    const title = [`Board ${this.number}`, ...words].join(", ");
    this.element.setAttribute("aria-label", `${title}: ${cells.join(", ")}`);
  }
}
