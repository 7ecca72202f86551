// What a program has printed so far. A piece of it can be chosen, to ask where it came from.
import { clamp, find, make } from "./dom.js";
/** @import {Playback} from "./playback.js" */
/** @import {Choice, MemoryFrame} from "./types.js" */

export class Output {
  moveMeaning = "Up and Down choose a piece of the output.";
  /** The indexes of the pieces on show. @type {number[]} */
  #shown = [];
  #chosen = -1;

  /**
   * @param {HTMLElement} root
   * @param {Playback} playback
   * @param {boolean} leads Whether this is the run being stepped.
   */
  constructor(root, playback, leads) {
    this.playback = playback;
    this.leads = leads;
    this.box = find("pre", root);
  }

  /**
   * @param {?MemoryFrame} memory
   * @param {?Choice} choice
   */
  draw(memory, choice) {
    const pieces = memory?.output ?? [];
    const hasGrown = pieces.at(-1)?.index !== this.#shown.at(-1);
    this.#shown = pieces.map((piece) => piece.index);
    this.#chosen = choice?.output ?? -1;
    const elements = pieces.map(({ index, text, bytesLeftOut, isError, isNew }) => {
      const element = make("span", "piece", text);
      if (bytesLeftOut > 0) {
        element.append(make("span", "left-out", `(and ${bytesLeftOut} more bytes)\n`));
      }
      element.classList.toggle("error", isError);
      element.classList.toggle("changed", isNew);
      element.classList.toggle("chosen", index === this.#chosen);
      if (this.leads) {
        element.onclick = () => this.playback.chooseOutput(index);
      }
      return element;
    });
    if (memory?.bytesLeftOut) {
      elements.unshift(make("span", "left-out", `(${memory.bytesLeftOut} bytes before this)\n`));
    }
    this.box.replaceChildren(...elements);
    if (hasGrown) {
      this.box.scrollTop = this.box.scrollHeight;
    }
  }

  /** @param {number} direction */
  move(direction) {
    const last = this.#shown.length - 1;
    const at = this.#shown.indexOf(this.#chosen);
    if (last >= 0) {
      this.playback.chooseOutput(this.#shown[at < 0 ? last : clamp(at + direction, 0, last)]);
    }
  }
}
