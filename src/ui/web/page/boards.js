// All the boards of a run, as large as they fit, and the current one enlarged.
import { Board } from "./board.js";
import { find, keepInView } from "./dom.js";
/** @import {Frame, Game} from "./types.js" */

/** Up to this many boards are large enough as they stand. With more, one is also shown enlarged. */
const FEW_BOARDS = 6;

/** Up to this many shrink to fit. More scroll, once their numbers are too small to read. */
const BOARDS_ON_ONE_SCREEN = 150;

/** A board's height over its width. boards.css has the same. */
const BOARD_SHAPE = 1.2;

/** Sizes of a cell in pixels: the least worth drawing, and the least that holds two digits. */
const LEAST_CELL = 3;
const LEGIBLE_CELL = 13;

/**
 * The columns, and the width of each, that make `count` boards largest in a box.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
function bestFit(count, width, height) {
  let best = { columns: 1, size: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const size = Math.min(width / columns, height / Math.ceil(count / columns) / BOARD_SHAPE);
    if (size > best.size) {
      best = { columns, size };
    }
  }
  return best;
}

export class BoardGrid {
  /**
   * @param {HTMLElement} root
   * @param {Game} game
   * @param {(board: number) => void} onPick
   */
  constructor(root, game, onPick) {
    this.game = game;
    this.box = find(".board-grid", root);
    this.enlargedBox = find(".enlarged", root);
    this.enlargedBox.hidden = game.boards.length <= FEW_BOARDS;
    /** @type {Board[]} */
    this.boards = [];
    /** @type {?Board} */
    this.enlarged = null;
    /** The board to keep in sight. */
    this.focus = 1;
    const largest = game.boards.flat().reduce((a, b) => Math.max(a, b));
    this.digits = Math.max(2, String(largest).length);
    root.style.setProperty("--side", String(game.side));
    root.style.setProperty("--digits", String(this.digits));
    root.style.setProperty("--head-digits", String(String(game.boards.length).length));
    this.box.classList.toggle("few", this.enlargedBox.hidden);
    this.onPick = onPick;
    this.observer = new ResizeObserver(() => {
      const asDots = this.#fit();
      this.boards.forEach((board) => board.setDots(asDots));
      this.#keepFocusInView();
    });
  }

  /** Call this once the grid is in the document. It is measured while empty, which is quick. */
  mount() {
    const asDots = this.#fit();
    this.boards = this.game.boards.map((numbers, at) => new Board(at + 1, numbers, asDots));
    this.boards.forEach((board) => (board.element.onclick = () => this.onPick(board.number)));
    this.box.append(...this.boards.map((board) => board.element));
    this.observer.observe(this.box);
  }

  close() {
    this.observer.disconnect();
  }

  /** @param {Frame} frame */
  grow(frame) {
    this.boards.forEach((board, at) => board.grow(frame.boards[at]));
  }

  /**
   * @param {Frame} frame
   * @param {{follow: number, fast: boolean}} mode
   */
  draw(frame, mode) {
    const { focus } = frame;
    for (const board of this.boards) {
      const current = !mode.fast && board.number === frame.board;
      board.draw(frame, { current, followed: board.number === mode.follow });
    }
    if (!this.enlargedBox.hidden) {
      if (this.enlarged?.number !== focus) {
        this.enlarged = new Board(focus, this.game.boards[focus - 1], false);
        this.enlargedBox.replaceChildren(this.enlarged.element);
      }
      const current = !mode.fast && focus === frame.board;
      this.enlarged.draw(frame, { current, followed: focus === mode.follow });
    }
    if (!mode.fast) {
      this.focus = focus;
      this.#keepFocusInView();
    }
  }

  #keepFocusInView() {
    if (this.box.classList.contains("scrolls")) {
      keepInView(this.box, this.boards[this.focus - 1].element);
    }
  }

  /** Sizes the boards, and returns whether they are too small for their numbers. */
  #fit() {
    const { side, boards } = this.game;
    const { offsetWidth, offsetHeight } = this.box;
    const legible = (side * LEGIBLE_CELL * this.digits * 1.15) / 2;
    let { columns, size } = bestFit(boards.length, offsetWidth, offsetHeight);
    // Numbers may shrink to dots only where the enlarged copy shows them.
    const isEnlarged = this.enlargedBox.offsetWidth >= legible;
    const shrinks = isEnlarged && boards.length <= BOARDS_ON_ONE_SCREEN;
    const scrolls = size < (shrinks ? side * LEAST_CELL : legible);
    this.box.classList.toggle("scrolls", scrolls);
    if (scrolls) {
      columns = Math.max(1, Math.floor(this.box.clientWidth / legible));
      size = Math.max(legible, this.box.clientWidth / columns);
    }
    this.box.classList.toggle("small", size < 100);
    this.box.style.setProperty("--columns", String(columns));
    this.box.style.setProperty("--size", `${Math.floor(size)}px`);
    return size < legible;
  }
}
