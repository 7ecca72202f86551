// A query's result as a table, a page of rows at a time.
import { make, makeButton } from "../page/dom.js";
/** @import {Cell, PackedResult} from "./types.js" */

const PAGE_ROWS = 100;
const LONGEST_CELL = 2000;
const CELL_CLASSES = new Map([
  ["n", "sql-number"],
  ["0", "sql-null"],
]);

/** @param {number} count */
export const spellCount = (count) => count.toLocaleString("en");

export class Result {
  #lines;

  /** @param {PackedResult} packed */
  constructor({ lines, isCut }) {
    this.#lines = lines.split("\n");
    this.isCut = isCut;
    this.rowCount = this.#lines.length - 1;
    this.names = this.row(-1).map((cell) => cell.text);
  }

  /**
   * From the text of store/query_result.h, in which exercises are judged.
   * @param {string} text
   */
  static ofJudged(text) {
    /** @param {string} value */
    const typed = (value) => {
      if (value === "\\N") {
        return "0";
      }
      return /^-?[\d.]+$/.test(value) ? `n${value}` : `t${value}`;
    };
    const lines = text.replace(/\n$/, "").split("\n");
    const typedLines = lines.map((line) => line.split("\t").map(typed).join("\t"));
    return new Result({ lines: typedLines.join("\n"), isCut: false });
  }

  /**
   * @param {number} index From 0.
   * @returns {Cell[]}
   */
  row(index) {
    const values = this.#lines[index + 1].split("\t");
    return values.map((value) => ({ type: value[0], text: value.slice(1) }));
  }
}

/**
 * What a click on a cell does, if anything.
 * @typedef {(row: Cell[], column: number) => ?(() => void)} Linker
 */

/**
 * @param {Cell} cell
 * @param {?(() => void)} follow
 */
function drawCell({ type, text }, follow) {
  const className = CELL_CLASSES.get(type) ?? "";
  if (follow) {
    const link = makeButton("sql-link", text, follow);
    link.title = `Go to step ${text}`;
    return make("td", className, link);
  }
  if (text.length > LONGEST_CELL) {
    return make("td", className, `${text.slice(0, LONGEST_CELL)}…`);
  }
  return make("td", className, type === "0" ? "NULL" : text);
}

/**
 * @param {Result} result
 * @param {number} first
 * @param {number} end
 * @param {Linker} linker
 */
function drawTable(result, first, end, linker) {
  const rows = Array.from({ length: end - first }, (_, at) => result.row(first + at));
  const names = result.names.map((name, column) => {
    const hasNumbers = rows.some((row) => row[column].type === "n");
    return make("th", hasNumbers ? "sql-number" : "", name);
  });
  const lines = rows.map((row) =>
    make("tr", "", ...row.map((cell, column) => drawCell(cell, linker(row, column)))),
  );
  const head = make("thead", "", make("tr", "", ...names));
  return make("table", "", head, make("tbody", "", ...lines));
}

/**
 * @param {Result} result
 * @param {number} first
 * @param {number} end
 */
function describePage({ rowCount, isCut }, first, end) {
  if (rowCount <= PAGE_ROWS && !isCut) {
    return rowCount === 1 ? "1 row" : `${rowCount || "No"} rows`;
  }
  const range = `Rows ${spellCount(first + 1)} to ${spellCount(end)}`;
  if (isCut) {
    return `${range} of the first ${spellCount(rowCount)}. There are more: Save CSV has them all`;
  }
  return `${range} of ${spellCount(rowCount)}`;
}

/**
 * A panel with a result's table, and buttons to turn its pages.
 * @param {Result} result
 * @param {string} title Stands before the count of rows.
 * @param {Linker} linker
 */
export function drawResult(result, title = "", linker = () => null) {
  const caption = make("span", "");
  const box = make("div", "sql-scroll");
  box.tabIndex = 0;
  const fadeEdge = () => {
    box.classList.toggle("sql-goes-on", box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
  };
  box.onscroll = fadeEdge;
  new ResizeObserver(fadeEdge).observe(box);
  let first = 0;
  const previous = makeButton("", "Previous rows", () => turnTo(first - PAGE_ROWS));
  const next = makeButton("", "Next rows", () => turnTo(first + PAGE_ROWS));

  /** @param {number} row */
  function turnTo(row) {
    first = row;
    const end = Math.min(first + PAGE_ROWS, result.rowCount);
    caption.textContent = title + describePage(result, first, end);
    previous.toggleAttribute("disabled", first === 0);
    next.toggleAttribute("disabled", end === result.rowCount);
    box.replaceChildren(drawTable(result, first, end, linker));
    box.scrollTop = 0;
    fadeEdge();
  }

  turnTo(0);
  const buttons = result.rowCount > PAGE_ROWS ? [previous, next] : [];
  return make("div", "sql-result panel", make("div", "sql-pager", caption, ...buttons), box);
}
