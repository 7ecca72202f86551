// The bar to drag. It marks the wins, the faults, and any steps that a query has found.
import { find, findAs, onNumber, setField, setText } from "./dom.js";
/** @import {Playback} from "./playback.js" */
/** @import {Run, Status} from "./types.js" */

/** The width of the bar in the units of its drawing. */
const BAR_UNITS = 1000;

export class Timeline {
  /** The steps at the two ends of the bar. */
  #range = { first: 0, last: 0 };
  #hasFault = false;

  /** @param {Playback} playback */
  constructor(playback) {
    this.root = find("#timeline");
    this.slider = findAs("#seek", HTMLInputElement);
    this.field = findAs("#step", HTMLInputElement);
    this.flag = find(".fault-flag", this.root);
    this.slider.oninput = () => playback.seek(this.slider.valueAsNumber);
    this.flag.onclick = () => playback.seekFault(0);
    this.field.addEventListener("blur", () => (this.field.value = String(playback.status.step)));
    onNumber(find("#step-form"), (step) => {
      if (step !== null) {
        playback.seek(step);
      }
    });
  }

  /**
   * @param {Run} run
   * @param {Status} status
   */
  open({ wins, faults }, { first, last, total }) {
    this.#range = { first, last };
    this.slider.min = String(first);
    this.slider.max = String(last);
    this.field.style.width = `${Math.max(4, String(total).length + 3)}ch`;
    setText(find("#steps"), `of ${total}`);
    this.#drawTicks(".wins", wins);
    this.#drawTicks(".faults", faults.slice(1));
    this.markSteps([]);
    this.#hasFault = faults.length > 0 && faults[0] >= first;
    this.flag.style.left = `${100 * this.#part(faults[0] ?? 0)}%`;
  }

  /** @param {number[]} steps Of the run being stepped. They stay until another run opens. */
  markSteps(steps) {
    this.#drawTicks(".found", steps);
  }

  /** @param {Status} status */
  draw({ step, showsFuture }) {
    this.slider.value = String(step);
    find(".played", this.root).style.width = `${100 * this.#part(step)}%`;
    setField(this.field, step);
    this.root.classList.toggle("secret", !showsFuture);
    this.flag.hidden = !showsFuture || !this.#hasFault;
  }

  /**
   * @param {string} selector
   * @param {number[]} steps
   */
  #drawTicks(selector, steps) {
    const { first, last } = this.#range;
    const held = steps.filter((step) => step >= first && step <= last);
    const places = new Set(held.map((step) => Math.round(BAR_UNITS * this.#part(step))));
    const path = [...places].map((x) => `M${x} 0v10`).join("");
    findAs(`${selector} path`, SVGPathElement, this.root).setAttribute("d", path);
  }

  /** @param {number} step Gives how far along the bar that is, from 0 to 1. */
  #part(step) {
    const { first, last } = this.#range;
    return (step - first) / Math.max(1, last - first);
  }
}
