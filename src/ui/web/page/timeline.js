// The bar to drag, with the wins and the first fault marked on it.
import { find, findAs, setText } from "./dom.js";
/** @import {Run} from "./types.js" */

export class Timeline {
  constructor() {
    this.root = find("#timeline");
    this.slider = findAs("#seek", HTMLInputElement);
    this.field = findAs("#step", HTMLInputElement);
    this.steps = 0;
  }

  /** @param {Run} run */
  open({ steps, wins, fault }) {
    this.steps = steps;
    this.slider.max = this.field.max = String(steps);
    setText(find("#steps"), `of ${steps}`);
    const places = new Set(wins.map((step) => Math.round((1000 * step) / steps)));
    const path = [...places].map((x) => `M${x} 0v10`).join("");
    findAs("path", SVGPathElement, this.root).setAttribute("d", path);
    const flag = find(".fault-flag", this.root);
    flag.hidden = !fault.kind;
    flag.style.left = this.#percent(fault.shownStep);
  }

  /** @param {number} step */
  draw(step) {
    this.slider.value = String(step);
    find(".played", this.root).style.width = this.#percent(step);
    if (document.activeElement !== this.field) {
      this.field.value = String(step);
    }
  }

  /** @param {number} step */
  #percent(step) {
    return `${(100 * step) / Math.max(1, this.steps)}%`;
  }
}
