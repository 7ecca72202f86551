// The two ways to draw a board's cells. Each is given a code for every cell, a bit for each look.
import { make } from "./dom.js";

/** The looks, from the lowest bit up. The first four are the engine's. */
const LOOKS = ["marked", "carried", "winning", "differs", "tested", "active", "lost", "wrong"];

/** The bit of each look, by its name. */
export const LOOK = Object.fromEntries(LOOKS.map((look, bit) => [look, 1 << bit]));

/** @param {number} code */
export function lookNames(code) {
  return code ? LOOKS.filter((look) => code & LOOK[look]).join(" ") : "";
}

/** An element for each cell, with its number. */
export class NumberCells {
  /** @param {number[]} numbers */
  constructor(numbers) {
    this.cells = numbers.map((value) => make("i", "", String(value)));
    this.element = make("div", "cells", ...this.cells);
  }

  /** @param {number[]} codes */
  paint(codes) {
    this.cells.forEach((cell, at) => {
      const className = lookNames(codes[at]);
      if (cell.className !== className) {
        cell.className = className;
      }
    });
  }
}

const SVG = "http://www.w3.org/2000/svg";

/** Paths from the top left corner of a cell. A round pen makes a dot of a line of no length. */
const DOT = "m.5 .5h0";
const SQUARE = "h1v1h-1z";
const CROSS = "m.2 .2l.6 .6m0-.6l-.6 .6";
const RING = "m.2 .5a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0";

/** From the back to the front. */
const LAYERS = {
  tested: SQUARE,
  winning: SQUARE,
  blank: DOT,
  marked: DOT,
  carried: RING,
  differs: SQUARE,
  lost: CROSS,
  wrong: SQUARE,
};

/** A path for each look, and no numbers. A browser draws a hundred of these many times faster. */
export class DotCells {
  /** @param {number} side */
  constructor(side) {
    this.side = side;
    this.element = document.createElementNS(SVG, "svg");
    this.element.setAttribute("viewBox", `0 0 ${side} ${side}`);
    this.element.setAttribute("class", "dots");
  }

  /** @param {number[]} codes */
  paint(codes) {
    const { side } = this;
    const paths = Object.entries(LAYERS).flatMap(([look, shape]) => {
      const outline = codes.reduce((sum, code, at) => {
        const wanted = look === "blank" || code & LOOK[look];
        return wanted ? `${sum}M${at % side} ${Math.floor(at / side)}${shape}` : sum;
      }, "");
      if (!outline) {
        return [];
      }
      const path = document.createElementNS(SVG, "path");
      path.setAttribute("class", look);
      path.setAttribute("d", outline);
      return [path];
    });
    this.element.replaceChildren(...paths);
  }
}
