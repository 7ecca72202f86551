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
export function drawBits(root, frame, side) {
  root.hidden = frame.word === undefined;
  if (!root.hidden) {
    root.replaceChildren(
      ...bitRow(`Board ${frame.latest}`, frame.word, side),
      ...bitRow("Mask", frame.mask, side),
    );
  }
}
