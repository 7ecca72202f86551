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
    this.name = run.indexName;
    this.rail = find(".rail", root);
    this.places = find(".places", root);
    this.pointer = find(".pointer", root);
    /** @type {Map<number, HTMLElement>} */
    this.chips = new Map();
    root.hidden = !run.hasList;
  }

  /**
   * @param {Frame} frame
   * @param {number} faulty The board to flag, or 0.
   */
  draw({ slots, index, board }, faulty) {
    if (this.root.hidden) {
      return;
    }
    // The window moves half its width at a time, so that a slide is seen against still slots.
    const room = Math.max(4, Math.floor(this.rail.clientWidth / this.pointer.offsetWidth));
    const half = Math.floor(room / 2);
    const at = clamp(index ?? 0, -1, slots.length);
    const first = slots.length < room ? 0 : Math.max(0, Math.floor((at - 2) / half) * half);
    const shown = slots.slice(first, first + room);
    this.places.replaceChildren(...shown.map((_, k) => make("span", "", String(first + k))));
    this.#drawChips(shown, board, faulty);
    this.pointer.style.setProperty("--slot", String(at - first));
    this.pointer.classList.toggle("idle", index === undefined);
    setText(this.pointer, index === undefined ? "" : `${this.name}=${index}`);
    setText(find(".count", this.root), `${slots.length} board${slots.length === 1 ? "" : "s"}`);
    this.rail.setAttribute("aria-label", `From slot ${first}: boards ${shown.join(", ")}`);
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
      const chip = this.chips.get(board) ?? this.rail.appendChild(make("b", "chip", `${board}`));
      this.chips.set(board, chip);
      chip.style.setProperty("--slot", String(slot));
      chip.classList.toggle("current", board === current);
      chip.classList.toggle("faulty", board === faulty);
    });
  }
}
