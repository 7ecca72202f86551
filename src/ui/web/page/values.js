// A value as elements: a scalar in a box, an array as a row or a grid, a struct as a table.
//
// The engine gives one value at a time, so only what is drawn is ever looked up. A large array is
// folded down to the elements that matter now: the one last written, those that variables point
// at, and the chosen one. Each gap is a button that opens more.
import { make, makeButton } from "./dom.js";
/** @import {Place, Value} from "./types.js" */

/** An array with up to this many scalars in it is drawn whole. */
const SCALARS_DRAWN_WHOLE = 36;
/** Of a larger one, so many are drawn from its start, and so many from a pointer's target on. */
const SCALARS_AT_START = 6;
const SCALARS_AT_TARGET = 25;
/** About so many scalars are added by a click on a gap. */
const SCALARS_OPENED = 200;

/**
 * What the user has opened and folded. It lasts from step to step.
 * @typedef {object} Folds
 * @property {Map<string, Set<number>>} opened For an array, the elements asked for.
 * @property {Map<string, boolean>} folded For an array or a struct, whether it is one line.
 */

/** @typedef {{value: Value, element: HTMLElement}} DrawnValue */

/** @param {Place} place */
export function placeKey({ object, offset, type, bitOffset }) {
  return `${object}:${offset}:${type}:${bitOffset}`;
}

export class ValueDrawing {
  /** All that has been drawn, each value before its parts. @type {DrawnValue[]} */
  drawn = [];

  /**
   * @param {object} context
   * @param {(place: Place, index: number) => Value} context.child
   * @param {Folds} context.folds
   * @param {Place[]} context.targets Where variables point. They are drawn, if their object is.
   * @param {Place | undefined} context.chosen So is this.
   * @param {() => void} context.redraw
   */
  constructor({ child, folds, targets, chosen, redraw }) {
    this.child = child;
    this.folds = folds;
    this.targets = targets;
    this.chosen = chosen;
    this.redraw = redraw;
  }

  /**
   * A table of variables or members, each after its name.
   * @param {Value[]} values
   */
  table(values) {
    return make("div", "members", ...values.map((value) => this.#member(value.name ?? "", value)));
  }

  /**
   * @param {Value} value
   * @returns {HTMLElement}
   */
  draw(value) {
    const entry = { value, element: make("span", "") };
    this.drawn.push(entry);
    entry.element = this.#isOneLine(value) ? this.#box(value) : this.#parts(value);
    entry.element.dataset.place = placeKey(value.place);
    return entry.element;
  }

  /** @param {Value} value Folds it to one line, or opens it. */
  toggle(value) {
    if (value.count > 0) {
      this.folds.folded.set(placeKey(value.place), !this.#isOneLine(value));
      this.folds.opened.delete(placeKey(value.place));
      this.redraw();
    }
  }

  /** @param {Value} value */
  #isOneLine(value) {
    if (value.count === 0) {
      return true;
    }
    return this.folds.folded.get(placeKey(value.place)) ?? value.isString;
  }

  /**
   * @param {string} name
   * @param {Value} value
   */
  #member(name, value) {
    const label = make("span", "name", name);
    label.title = value.type;
    label.dataset.place = placeKey(value.place);
    const head = make("span", "member-name", label);
    if (value.count > 0) {
      const isFolded = this.#isOneLine(value);
      const fold = makeButton("fold", isFolded ? "▸" : "▾", () => this.toggle(value));
      fold.tabIndex = -1;
      fold.setAttribute("aria-label", `${isFolded ? "Open" : "Fold"} ${name}`);
      head.prepend(fold);
    }
    return make("div", "member", head, this.draw(value));
  }

  /** @param {Value} value */
  #box(value) {
    const box = make("span", "value", value.text);
    box.classList.toggle("changed", value.isChanged);
    box.classList.toggle("unset", !value.isSet);
    box.classList.toggle("points", Boolean(value.target));
    box.classList.toggle("to-heap", Boolean(value.pointsAtHeap));
    box.classList.toggle("dangling", value.isDangling);
    box.title = value.isSet ? value.type : `${value.type}, never set`;
    return box;
  }

  /** @param {Value} value */
  #parts(value) {
    if (!value.isArray) {
      const members = Array.from({ length: value.count }, (_, at) => this.child(value.place, at));
      return make("div", "struct", this.table(members));
    }
    const isRow = Boolean(value.isRow);
    const firstPart = this.drawn.length;
    const array = make("div", isRow ? "array row" : "array rows");
    let next = 0;
    for (const index of this.#indexesToDraw(value)) {
      array.append(...this.#gap(value, next, index), this.#element(value, index, isRow));
      next = index + 1;
    }
    array.append(...this.#gap(value, next, value.count));
    if (!isRow) {
      // The cells of a grid are all as wide as the widest, so that its columns line up.
      const cells = this.drawn.slice(firstPart).filter((part) => part.value.count === 0);
      const widest = cells.reduce((most, cell) => Math.max(most, cell.value.text.length), 2);
      array.style.setProperty("--widest", String(widest));
    }
    return array;
  }

  /**
   * @param {Value} array
   * @param {number} index
   * @param {boolean} isRow
   */
  #element(array, index, isRow) {
    const value = this.child(array.place, index);
    const label = make("span", "index", isRow ? String(index) : `[${index}]`);
    label.dataset.place = placeKey(value.place);
    return make("div", "element", label, this.draw(value));
  }

  /** @param {Value} array */
  #indexesToDraw(array) {
    const { count, scalars, size, place } = array;
    const indexes = new Set(this.folds.opened.get(placeKey(place)));
    /**
     * Adds the element at an offset of the object, and those after it up to so many scalars.
     * @param {number | undefined} offset
     * @param {number} wanted
     */
    const addFrom = (offset, wanted) => {
      if (offset === undefined || offset < place.offset || offset >= place.offset + size) {
        return;
      }
      const first = Math.floor((offset - place.offset) / (size / count));
      const end = Math.min(count, first + Math.max(1, Math.floor((wanted * count) / scalars)));
      for (let index = first; index < end; index++) {
        indexes.add(index);
      }
    };
    if (scalars <= SCALARS_DRAWN_WHOLE) {
      addFrom(place.offset, scalars);
    }
    for (const target of this.targets.filter((each) => each.object === place.object)) {
      addFrom(target.offset, SCALARS_AT_TARGET);
    }
    if (this.chosen?.object === place.object) {
      addFrom(this.chosen.offset, 1);
    }
    addFrom(array.lastWrittenOffset, 1);
    if (array.isRow || indexes.size === 0) {
      addFrom(place.offset, SCALARS_AT_START);
    }
    // A single element takes no more room than its gap would.
    for (const index of [...indexes]) {
      if (array.isRow && indexes.has(index + 2)) {
        indexes.add(index + 1);
      }
    }
    return [...indexes].sort((a, b) => a - b);
  }

  /**
   * The button for the elements that are left out, from `first` to before `end`; if any are.
   * @param {Value} array
   * @param {number} first
   * @param {number} end
   */
  #gap(array, first, end) {
    if (first === end) {
      return [];
    }
    const range = end - first === 1 ? `[${first}]` : `[${first}…${end - 1}]`;
    const button = makeButton("gap", range, () => {
      const key = placeKey(array.place);
      const opened = this.folds.opened.get(key) ?? new Set();
      const most = Math.ceil((SCALARS_OPENED * array.count) / array.scalars);
      for (let index = first; index < Math.min(end, first + most); index++) {
        opened.add(index);
      }
      this.folds.opened.set(key, opened);
      this.redraw();
    });
    button.title = "Show these elements";
    return [button];
  }
}
