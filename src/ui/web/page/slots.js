// The list of boards in play, and the loop's index under it. A board keeps its element from frame
// to frame, so when its slot changes the style sheet slides it there.
import { clamp, find, make, setText } from "./dom.js";
/** @import {Frame, Run} from "./types.js" */

export class Slots {
  /**
   * @param {HTMLElement} root
   * @param {Run} run
   */
  constructor(root, run) {
    this.root = root;
    this.row = find(".slot-row", root);
    this.places = find(".places", root);
    this.pointer = find(".pointer", root);
    /** @type {Map<number, HTMLElement>} */
    this.chips = new Map();
    root.hidden = !run.hasList;
  }

  /** @param {Frame} frame */
  draw({ slots, index, indexName, board, fault }) {
    if (this.root.hidden) {
      return;
    }
    // The window moves half its width at a time, so that a slide is seen against still slots.
    const width = Math.max(4, Math.floor(this.row.clientWidth / this.pointer.offsetWidth));
    const half = Math.floor(width / 2);
    const at = clamp(index ?? 0, -1, slots.length);
    const first = slots.length < width ? 0 : Math.max(0, Math.floor((at - 2) / half) * half);
    const shown = slots.slice(first, first + width);
    this.places.replaceChildren(...shown.map((_, k) => make("span", "", String(first + k))));
    this.#drawChips(shown, board, fault?.board ?? 0);
    this.pointer.style.setProperty("--slot", String(at - first));
    this.pointer.classList.toggle("idle", index === undefined);
    const prefix = indexName ? `${indexName}=` : "";
    setText(this.pointer, index === undefined ? "" : `${prefix}${index}`);
    setText(find(".count", this.root), `${slots.length} board${slots.length === 1 ? "" : "s"}`);
    this.row.setAttribute("aria-label", `From slot ${first}: boards ${shown.join(", ")}`);
  }

  /**
   * @param {number[]} shown
   * @param {number} current
   * @param {number} faulty
   */
  #drawChips(shown, current, faulty) {
    for (const [board, chip] of this.chips) {
      if (!shown.includes(board)) {
        chip.remove();
        this.chips.delete(board);
      }
    }
    shown.forEach((board, slot) => {
      const chip = this.chips.get(board) ?? this.row.appendChild(make("b", "chip", `${board}`));
      this.chips.set(board, chip);
      chip.style.setProperty("--slot", String(slot));
      chip.classList.toggle("current", board === current);
      chip.classList.toggle("faulty", board === faulty);
    });
  }
}
