// The winners so far, the two answers, and a way to any Nth winner.
import { find, findAs, make, onNumber, setText } from "./dom.js";
/** @import {Frame, Run, Winner} from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {Winner | undefined} answer
 */
function drawAnswer(root, answer) {
  const nobody = answer ? "nobody" : "–";
  root.classList.toggle("given", Boolean(answer));
  setText(find("b", root), answer?.board ? answer.score : nobody);
  setText(find("small", root), answer?.board ? `board ${answer.board}, turn ${answer.turn}` : "");
}

export class Winners {
  /**
   * @param {HTMLElement} root
   * @param {Run} run
   * @param {?(step: number) => void} seek Null for the run beside the one being stepped.
   */
  constructor(root, run, seek) {
    this.root = root;
    this.seek = seek;
    root.hidden = run.isProgram;
    this.list = find(".winners", root);
    /** What each row shows, to leave alone those that stay. @type {string[]} */
    this.rows = [];
    const form = find(".nth", root);
    form.hidden = !seek || run.ranking.length === 0;
    findAs("input", HTMLInputElement, form).max = String(run.ranking.length);
    setText(find(".of", form), `of ${run.ranking.length}`);
    this.picked = find(".picked", root);
    this.pickedStep = 0;
    onNumber(form, (nth) => this.#pick(run.ranking, nth));
  }

  /**
   * @param {Winner[]} ranking
   * @param {?number} nth
   */
  #pick(ranking, nth) {
    if (nth === null) {
      return;
    }
    if (nth < 1 || nth > ranking.length) {
      setText(this.picked, `There is no winner ${nth}.`);
      return;
    }
    const { board, turn, score, step } = ranking[nth - 1];
    setText(this.picked, `Winner ${nth} is board ${board}, on turn ${turn}, with ${score}.`);
    this.pickedStep = step;
    this.seek?.(step);
  }

  /** @param {Frame} frame */
  draw(frame) {
    if (frame.step !== this.pickedStep) {
      setText(this.picked, "");
    }
    drawAnswer(find(".first", this.root), frame.first);
    drawAnswer(find(".last", this.root), frame.last);
    const rows = frame.winners.map((winner) => JSON.stringify(winner));
    const grew = rows.length > this.rows.length;
    const changed = this.rows.findIndex((row, at) => row !== rows[at]);
    const kept = changed < 0 ? this.rows.length : changed;
    [...this.list.children].slice(kept).forEach((row) => row.remove());
    frame.winners.slice(kept).forEach((winner, at) => this.#addRow(winner, kept + at + 1));
    this.rows = rows;
    if (grew) {
      this.list.scrollTop = this.list.scrollHeight;
    }
  }

  /**
   * @param {Winner} winner
   * @param {number} rank
   */
  #addRow({ board, turn, score, step }, rank) {
    const row = make(
      this.seek ? "button" : "div",
      "winner",
      make("span", "rank", `★${rank} `),
      make("span", "", `Board ${board} `),
      make("span", "turn", `turn ${turn} `),
      make("b", "", score),
    );
    if (this.seek) {
      row.tabIndex = -1; // A keyboard has the field above, which spares it a stop for each winner.
      row.onclick = () => this.seek?.(step);
    }
    this.list.append(make("li", "", row));
  }
}
