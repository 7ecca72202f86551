// Passes the user's wishes and the passing time to the player, which is C code in the engine, and
// has the result drawn. No rule about where a move leads is kept here.
import { clamp } from "./dom.js";
import { ReplayView } from "./view.js";
/** @import {Engine} from "./engine.js" */
/** @import {Game, Place, Status} from "./types.js" */

/** A hidden tab gets no frames. It goes on from where it was, and does not catch up. */
const LONGEST_FRAME = 250;

export class Playback {
  /** What the player last said of itself. */
  status = /** @type {Status} */ ({ step: 0, follow: 0, predict: false, macros: false });
  /** The game on show. @type {?Game} */
  #game = null;
  /** The animation frame that play waits for, or 0. */
  #request = 0;
  /** Called before each command. Returns whether there is a replay to take it. */
  prepare = () => true;
  /** Called when the status has changed. */
  onChange = () => {};
  /** Called when the other run has taken the lead. */
  onSwap = () => {};

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.view = new ReplayView(engine, this);
  }

  get isAtEnd() {
    return this.#game !== null && this.status.step === this.status.last;
  }

  /**
   * Starts the runs that have been added to the engine.
   * @param {Game} game
   * @param {{step: number, follow: number, predict: boolean, macros: boolean}} settings
   */
  open(game, settings) {
    const { speed } = this.status;
    this.#game = game;
    this.status = this.engine.start(settings);
    if (speed !== undefined) {
      this.status = { ...this.engine.command("set_speed", speed), notice: this.status.notice };
    }
    this.view.open(game);
    this.#update(this.status);
  }

  close() {
    this.#stopClock();
    this.view.close();
    this.#game = null;
  }

  /**
   * Does what a key does.
   * @param {string} key As in a KeyboardEvent.
   * @returns {string | undefined} The name of an action that the player leaves to the page.
   */
  press(key) {
    return this.#command("press", key)?.leftToPage;
  }

  swap() {
    this.press("s");
  }

  pause() {
    if (this.#game && this.status.plays) {
      this.#update(this.engine.command("press", " "));
    }
  }

  /** @param {number} step */
  seek(step) {
    this.#command("seek", step);
  }

  /** @param {number} turn */
  seekTurn(turn) {
    this.#command("seek_turn", turn);
  }

  /** @param {number} index Among the faults of the run being stepped. */
  seekFault(index) {
    this.#command("seek_fault", index);
  }

  /** @param {number} board 0 means none. */
  follow(board) {
    this.#command("follow", board);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#command("set_speed", speed);
  }

  /**
   * @param {number} file
   * @param {number} line 0 means whichever is current.
   */
  chooseLine(file, line) {
    this.#command("choose_line", file, line);
  }

  /** @param {Place} place */
  choosePlace(place) {
    this.#update(this.engine.choosePlace(place));
  }

  /** @param {string} name Of a value, in C. */
  chooseName(name) {
    this.#command("choose_name", name);
  }

  /** @param {number} index Of a piece of output. */
  chooseOutput(index) {
    this.#command("choose_output", index);
  }

  chooseNothing() {
    this.#command("choose_nothing");
  }

  /**
   * @param {string} name
   * @param {(number | string)[]} values
   */
  #command(name, ...values) {
    if (!this.prepare()) {
      return undefined;
    }
    this.#update(this.engine.command(name, ...values));
    return this.status;
  }

  /** @param {Status} status */
  #update(status) {
    const hasSwapped = status.lead !== this.status.lead;
    const needsNewPanels = hasSwapped || status.macros !== this.status.macros;
    this.status = status;
    if (hasSwapped) {
      this.onSwap();
    }
    if (needsNewPanels && this.#game) {
      this.view.open(this.#game);
    }
    if (!status.plays) {
      this.#stopClock();
    } else if (this.#request === 0) {
      this.#runClock(performance.now());
    }
    this.onChange();
    this.view.show(status);
  }

  /** @param {number} then The time up to which the player has played. */
  #runClock(then) {
    this.#request = requestAnimationFrame((now) => {
      const passed = Math.floor(Math.max(0, now - then));
      this.#runClock(then + passed);
      const status = this.engine.command("wait", clamp(passed, 0, LONGEST_FRAME));
      if (status.step !== this.status.step || !status.plays) {
        this.#update(status);
      }
    });
  }

  #stopClock() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }
}
