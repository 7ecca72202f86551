// A board's marks as a word, over the mask that is being set or tested.
import { make } from "./dom.js";
/** @import {Frame} from "./types.js" */

/**
 * @param {string} name
 * @param {string | undefined} hex
 * @param {number} side
 */
function bitRow(name, hex, side) {
  const digits = hex ? BigInt(hex).toString(2) : "";
  const bits = [...digits.padStart(side * side, hex ? "0" : "·")];
  const groups = [];
  while (bits.length > 0) {
    const group = bits.splice(0, side).map((bit) => make(bit === "1" ? "b" : "i", "", bit));
    groups.push(make("span", "", ...group));
  }
  return [make("span", "label", name), make("div", "row", ...groups), make("code", "", hex ?? "")];
}

/**
 * @param {HTMLElement} root
 * @param {Frame} frame
 * @param {number} side
 */
export function drawBits(root, { bits }, side) {
  root.hidden = !bits;
  if (bits) {
    root.replaceChildren(
      ...bitRow(`Board ${bits.board}`, bits.word, side),
      ...bitRow("Mask", bits.mask, side),
    );
  }
}
