// Everything that is shown of one run.
import { drawBits } from "./bits.js";
import { BoardGrid } from "./boards.js";
import { cloneTemplate, find, make, setText } from "./dom.js";
import { Inspector } from "./inspector.js";
import { MemoryPicture } from "./memory.js";
import { Output } from "./output.js";
import { Slots } from "./slots.js";
import { Source } from "./source.js";
import { Winners } from "./winners.js";
/** @import {Playback} from "./playback.js" */
/** @import {Frame, Game, Run} from "./types.js" */

/** How many draws stand in the row under the heading. */
const DRAWS_SHOWN = 20;

export class RunView {
  /** The pane that Up and Down act on, as an index into the panes that are on show. */
  #paneIndex = 0;

  /**
   * @param {Game} game
   * @param {Run} run
   * @param {{at: number, isPair: boolean}} position `at` is 0 for the run being stepped.
   * @param {Playback} playback
   */
  constructor(game, run, { at, isPair }, playback) {
    this.element = cloneTemplate("#run");
    this.game = game;
    this.run = run;
    this.at = at;
    this.playback = playback;
    const leads = at === 0;
    const toggleFollow = (/** @type {number} */ board) =>
      playback.follow(board === playback.status.follow ? 0 : board);
    const seek = (/** @type {number} */ step) => playback.seek(step);
    this.boards = run.hasBoards ? new BoardGrid(this.#part(".boards"), game, toggleFollow) : null;
    this.slots = new Slots(this.#part(".slots"), run);
    this.source = new Source(this.#part(".source"), run, playback, leads);
    this.winners = new Winners(this.#part(".results"), run, leads ? seek : null);
    this.output = new Output(this.#part(".output"), playback, leads);
    this.memory = new MemoryPicture(this.#part(".memory"), playback, at, (file, line) =>
      this.source.visit(file, line),
    );
    this.inspector = new Inspector(this.#part(".inspector"), run, playback);
    this.#fillHeading(leads);
    this.#connectSwitches(isPair);
  }

  /** Call this once the element is in the document. */
  mount() {
    this.boards?.mount();
  }

  close() {
    this.boards?.close();
    this.source.close();
    this.memory.close();
  }

  /**
   * @param {Frame} frame
   * @param {{follow: number, fast: boolean}} mode
   */
  draw(frame, mode) {
    this.#drawHeading(frame);
    this.#drawDraws(frame);
    drawBits(this.#part(".bits"), frame, this.game.side);
    this.source.drawFacts(frame);
    this.#drawMemory(frame);
    // These measure their boxes, so they come after all that can resize one.
    this.boards?.draw(frame, mode);
    this.slots.draw(frame);
    this.winners.draw(frame);
    this.source.drawLines(frame);
    this.#part(".line-now").replaceChildren(...this.source.copyOfCurrentLine());
  }

  /** @param {number} direction 1 is down, and -1 up. */
  moveInPane(direction) {
    const panes = this.#panes();
    panes[this.#paneIndex % panes.length].move(direction);
  }

  /** Gives Up and Down to the next pane, and returns what they now do. */
  nextPane() {
    const panes = this.#panes();
    this.#paneIndex = (this.#paneIndex + 1) % panes.length;
    return panes[this.#paneIndex].moveMeaning;
  }

  #panes() {
    if (!this.element.matches(".with-memory")) {
      return [this.source];
    }
    if (this.run.isProgram) {
      return [this.memory, this.output, this.source];
    }
    return [this.memory, this.source];
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, this.element);
  }

  /** @param {boolean} leads */
  #fillHeading(leads) {
    const { run, element } = this;
    element.setAttribute("aria-label", `${leads ? "Run" : "Beside it"}: ${run.solver}`);
    element.classList.toggle("program", run.isProgram);
    element.classList.toggle("many", this.boards !== null && !this.boards.enlargedBox.hidden);
    setText(this.#part(".solver"), run.solver);
    this.#part(".ball").hidden = !run.hasBoards;
    this.#part(".pitfall").hidden = !run.pitfall;
    this.#part(".output").hidden = !run.isProgram;
    this.#part(".swap").hidden = leads;
    this.#part(".swap").onclick = () => this.playback.swap();
    setText(this.#part(".excerpt"), run.excerpt ?? "");
  }

  /**
   * A run with both boards and variables may show either, or both.
   * @param {boolean} isPair Two runs have no room for both.
   */
  #connectSwitches(isPair) {
    const { hasBoards, hasMemory } = this.run;
    const shown = { boards: hasBoards, memory: hasMemory && !(isPair && hasBoards) };
    const apply = () => {
      for (const [name, isShown] of Object.entries(shown)) {
        this.element.classList.toggle(`with-${name}`, isShown);
        this.#part(`.show-${name}`).setAttribute("aria-pressed", String(isShown));
      }
    };
    const pairs = /** @type {const} */ ([
      ["boards", "memory"],
      ["memory", "boards"],
    ]);
    for (const [name, other] of pairs) {
      this.#part(`.show-${name}`).onclick = () => {
        if (!hasBoards || !hasMemory) {
          return;
        }
        shown[name] = !shown[name];
        if (isPair || !shown[name]) {
          shown[other] = !shown[name];
        }
        apply();
        this.playback.view.show(this.playback.status);
      };
    }
    this.#part(".switches").hidden = !hasBoards || !hasMemory;
    apply();
  }

  /** @param {Frame} frame */
  #drawHeading({ pass, turn, sentence }) {
    const { draws } = this.game;
    const number = String(draws[turn - 1] ?? "–");
    const parts = [pass > 1 && `pass ${pass}`, `turn ${turn} of ${draws.length}`];
    setText(this.#part(".ball b"), number);
    this.#part(".ball").style.setProperty("--digits", String(Math.max(2, number.length)));
    setText(this.#part(".when"), this.run.hasBoards ? parts.filter(Boolean).join(" · ") : "");
    setText(this.#part(".sentence"), sentence);
  }

  /** @param {Frame} frame */
  #drawDraws({ turn }) {
    const first = Math.floor(Math.max(0, turn - 1) / DRAWS_SHOWN) * DRAWS_SHOWN;
    const shown = this.game.draws.slice(first, first + DRAWS_SHOWN);
    const balls = shown.map((number, k) => {
      const ball = make("i", "", String(number));
      ball.classList.toggle("past", first + k + 1 < turn);
      ball.classList.toggle("now", first + k + 1 === turn);
      return ball;
    });
    const row = this.#part(".draws");
    row.replaceChildren(...balls);
    row.setAttribute("aria-label", `Draws from turn ${first + 1}: ${shown.join(", ")}`);
  }

  /** @param {Frame} frame */
  #drawMemory(frame) {
    if (!this.run.hasMemory) {
      return;
    }
    const { engine } = this.playback;
    const memory = frame.isHeldBack ? null : engine.memory(this.at);
    const choice = this.at === 0 ? engine.choice() : null;
    this.inspector.draw(choice);
    this.output.draw(memory, choice);
    if (this.element.matches(".with-memory")) {
      this.memory.draw(memory, choice);
    }
  }
}
