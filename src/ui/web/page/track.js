// Everything that is shown of one run.
import { drawBits } from "./bits.js";
import { find, findAs, make, setText } from "./dom.js";
import { Slots } from "./slots.js";
import { Source } from "./source.js";
import { Wall } from "./boards.js";
import { Winners } from "./winners.js";
/** @import {Frame, Game, Mode, Run} from "./types.js" */

/**
 * @typedef {object} Actions
 * @property {(step: number) => void} seek
 * @property {(step: number) => void} swap
 * @property {(board: number) => void} toggleFollow
 */

/** How many draws stand in the row under the caller. */
const DRAWS_SHOWN = 20;

export class Track {
  /**
   * @param {Game} game
   * @param {Run} run
   * @param {Actions} actions
   * @param {boolean} leads Whether this is the run being stepped.
   */
  constructor(game, run, actions, leads) {
    const template = findAs("#track", HTMLTemplateElement).content;
    this.element = find(".track", document.importNode(template, true));
    this.element.setAttribute("aria-label", `${leads ? "Run" : "Beside it"}: ${run.solver}`);
    this.game = game;
    this.run = run;
    this.leads = leads;
    this.step = 0;
    this.wall = new Wall(this.#part(".boards"), game, (board) => actions.toggleFollow(board));
    this.slots = new Slots(this.#part(".slots"), run);
    this.source = new Source(this.#part(".source"), run);
    const seek = (/** @type {number} */ step) => actions.seek(step);
    this.winners = new Winners(this.#part(".results"), run, leads ? seek : null);
    setText(this.#part(".solver"), run.solver);
    this.#part(".pitfall").hidden = !run.pitfall;
    this.#part(".swap").hidden = leads;
    this.#part(".swap").onclick = () => actions.swap(this.step);
  }

  /**
   * @param {Frame} frame
   * @param {Mode} mode
   * @param {number} wanted The board to enlarge, or 0 for its own choice.
   * @returns {number} The board to blame at this step, or 0.
   */
  draw(frame, mode, wanted) {
    const { fault } = this.run;
    if (mode.predict && frame.question && frame.step < fault.shownStep) {
      frame.atFault = 0; // Its story would give the answer away.
    }
    this.step = frame.step;
    const faulty = frame.atFault ? fault.board : 0;
    this.#drawCaller(frame);
    this.#drawDraws(frame);
    this.#drawVerdict(frame);
    this.#drawQuiz(frame, mode.predict && this.leads);
    drawBits(this.#part(".bits"), frame, this.game.side);
    this.source.drawVariables(frame);
    // These measure their boxes, so they come after all that can resize one.
    this.wall.draw(frame, fault, mode, wanted || faulty || frame.latest);
    this.slots.draw(frame, faulty);
    this.winners.draw(frame);
    this.source.drawLines(frame);
    return faulty;
  }

  close() {
    this.wall.close();
    this.source.close();
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, this.element);
  }

  /** @param {Frame} frame */
  #drawCaller({ pass, turn, sentence }) {
    const { draws } = this.game;
    const number = String(draws[turn - 1] ?? "–");
    const parts = [pass > 1 && `pass ${pass}`, `turn ${turn} of ${draws.length}`];
    setText(this.#part(".ball b"), number);
    this.#part(".ball").style.setProperty("--digits", String(Math.max(2, number.length)));
    setText(this.#part(".when"), parts.filter(Boolean).join(" · "));
    setText(this.#part(".sentence"), sentence);
  }

  /** @param {Frame} frame */
  #drawDraws({ turn }) {
    const first = Math.floor(Math.max(0, turn - 1) / DRAWS_SHOWN) * DRAWS_SHOWN;
    const shown = this.game.draws.slice(first, first + DRAWS_SHOWN);
    const look = (/** @type {number} */ at) => (at === turn ? "now" : at < turn ? "past" : "");
    const row = this.#part(".draws");
    row.replaceChildren(...shown.map((number, k) => make("i", look(first + k + 1), `${number}`)));
    row.setAttribute("aria-label", `Draws from turn ${first + 1}: ${shown.join(", ")}`);
  }

  /** @param {Frame} frame */
  #drawVerdict(frame) {
    const { kind, story, effect } = this.run.fault;
    const verdict = this.#part(".verdict");
    verdict.hidden = !frame.atFault && frame.step < this.run.steps;
    verdict.classList.toggle("clean", !kind);
    setText(find("h3", verdict), kind ? `First fault: ${kind.replaceAll("-", " ")}` : "No fault");
    setText(find(".story", verdict), story);
    setText(find(".effect", verdict), effect);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} wanted
   */
  #drawQuiz({ question, reveal }, wanted) {
    const quiz = this.#part(".quiz");
    quiz.hidden = !wanted;
    const idle = reveal ? "" : "Go forward. The run stops wherever there is something to guess.";
    setText(find(".reveal", quiz), reveal ? `Answer: ${reveal}` : "");
    setText(find(".question", quiz), question ?? idle);
    quiz.classList.toggle("asking", Boolean(question));
  }
}
