// One board, at any size.
import { make, setText } from "./dom.js";
/** @import {BoardFrame, Fault, Frame} from "./types.js" */

const MARKED = 1;
const CARRIED = 2;

/** What each bit of a cell's digit is called, in a style sheet and read aloud. */
const CELL_WORDS = ["marked", "carried", "winning", "differs"];

/** @param {string} digit */
function cellWords(digit) {
  return CELL_WORDS.filter((_, bit) => (parseInt(digit, 16) >> bit) & 1).join(" ");
}

export class Board {
  /**
   * @param {number} number
   * @param {number[]} numbers
   */
  constructor(number, numbers) {
    this.number = number;
    this.numbers = numbers;
    this.cells = numbers.map((value) => make("i", "", String(value)));
    this.badge = make("span", "badge");
    const name = make("span", "name", make("span", "long", "Board "), String(number));
    const head = make("div", "head", name, this.badge);
    this.element = make("div", "board", head, make("div", "cells", ...this.cells));
    this.element.dataset.board = String(number);
    this.element.setAttribute("role", "img");
    this.digits = "0".repeat(numbers.length);
    this.rank = 0;
    /** All that the last draw() showed, to tell when there is nothing to do. */
    this.drawn = "";
  }

  /**
   * Adds new marks and a new win, and takes nothing away. What only ever appears cannot blink,
   * so this may be called at any rate.
   * @param {BoardFrame} state
   */
  grow(state) {
    if (state.cells !== this.digits || state.rank !== this.rank) {
      this.cells.forEach((cell, at) => {
        const gained = parseInt(state.cells[at], 16) & ~parseInt(this.digits[at], 16);
        if (gained & (MARKED | CARRIED)) {
          cell.classList.add(gained & MARKED ? "marked" : "carried");
        }
      });
      if (state.rank && !this.rank) {
        this.element.classList.add("won");
        setText(this.badge, `★${state.rank}`);
      }
      this.digits = state.cells;
      this.rank = state.rank;
      this.drawn = "";
    }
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
    if (picture === this.drawn) {
      return;
    }
    this.drawn = picture;
    this.digits = state.cells;
    this.rank = state.rank;
    this.element.className = ["board", ...words].join(" ");
    this.cells.forEach((cell, at) => {
      const className = cellWords(state.cells[at]);
      if (cell.className !== className) {
        cell.className = className;
      }
    });
    if (current) {
      frame.lane.forEach((at) => this.cells[at].classList.add("tested"));
      this.cells[frame.cell]?.classList.add("active");
    }
    if (faulty) {
      this.cells[fault.cell]?.classList.add("wrong");
    }
    const signs = [faulty && "!", differs && "≠", flag && "⚑", out && "✕", won && `★${won}`];
    setText(this.badge, signs.filter(Boolean).join(" "));
    this.#label(state, words);
  }

  /**
   * @param {BoardFrame} state
   * @param {string[]} words
   */
  #label(state, words) {
    const cells = this.numbers.map((value, at) => `${value} ${cellWords(state.cells[at])}`.trim());
    const title = [`Board ${this.number}`, ...words].join(", ");
    this.element.setAttribute("aria-label", `${title}: ${cells.join(", ")}`);
  }
}
