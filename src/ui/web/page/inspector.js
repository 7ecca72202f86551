// The chosen value or piece of output: who last wrote it, and all that it has held.
import { find, keepInView, make, makeButton, setText } from "./dom.js";
import { makeStepper } from "./stepper.js";
/** @import {Playback} from "./playback.js" */
/** @import {Choice, Run, Write} from "./types.js" */

export class Inspector {
  /**
   * @param {HTMLElement} root
   * @param {Run} run
   * @param {Playback} playback
   */
  constructor(root, run, playback) {
    this.root = root;
    this.run = run;
    this.playback = playback;
    this.list = find(".history", root);
    this.stepper = find(".inspector-moves", root).appendChild(makeStepper("change"));
    find(".close", root).onclick = () => playback.chooseNothing();
  }

  /** @param {?Choice} choice */
  draw(choice) {
    this.root.hidden = !choice;
    if (!choice) {
      return;
    }
    setText(find(".chosen-name", this.root), choice.title);
    this.stepper.hidden = choice.output >= 0;
    const { writes = [], writesBefore = 0, writesAfter = 0, remark } = choice;
    const rows = writes.map((write) => this.#row(write));
    if (writesBefore > 0) {
      rows.unshift(make("li", "left-out", `${writesBefore} earlier`));
    }
    if (writesAfter > 0) {
      rows.push(make("li", "left-out", `${writesAfter} later`));
    }
    if (choice.place && rows.length === 0) {
      rows.push(make("li", "left-out", "No step writes to it."));
    }
    if (remark) {
      rows.push(make("li", "left-out", remark));
    }
    this.list.replaceChildren(...rows);
    keepInView(this.list, rows.find((row) => row.matches(".latest")) ?? rows[0]);
  }

  /** @param {Write} write */
  #row({ step, file, line, text, isLatest, isAhead }) {
    const { files } = this.run;
    const button = makeButton("", "", () => this.playback.seek(step));
    button.tabIndex = -1; // A keyboard has the Change buttons, which spare it a stop for each row.
    button.append(
      make("span", "", `step ${step} `),
      make("span", "", files.length > 1 ? `${files[file].name}:${line} ` : `line ${line} `),
      make("b", "", text),
    );
    const row = make("li", "", button);
    row.classList.toggle("latest", isLatest);
    row.classList.toggle("ahead", isAhead);
    return row;
  }
}
