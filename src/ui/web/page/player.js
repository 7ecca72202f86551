// Where the replay stands and how it moves. The engine says where a move leads.
import { clamp } from "./dom.js";
import { STRIDES } from "./engine.js";
import { FAST_RATE } from "./view.js";
/** @import {Engine} from "./engine.js" */
/** @import {Stage} from "./view.js" */
/** @import {Game, Run} from "./types.js" */

/** The speed goes from 0 to this. At the top a long run takes ten seconds. */
const TOP_SPEED = 20;
const SHORTEST_SECONDS = 10;

/** Steps a second: at the bottom, at the top for a short run, and at first. */
const SLOWEST_RATE = 0.5;
const LEAST_TOP_RATE = 100;
const FIRST_SPEED = 3;

export class Player {
  /**
   * @param {Engine} engine
   * @param {Stage} stage
   */
  constructor(engine, stage) {
    this.engine = engine;
    this.stage = stage;
    /** The run being stepped. @type {?Run} */
    this.run = null;
    /** The run beside it. @type {?Run} */
    this.beside = null;
    this.boardCount = 0;
    this.step = 0;
    this.speed = FIRST_SPEED;
    this.follow = 0;
    this.predict = false;
    /** The animation frame that play waits for, or 0. */
    this.request = 0;
    /** Called when anything but the step has changed. */
    this.onChange = () => {};
    /** Has the two runs change places, and goes to a step. @type {(step: number) => void} */
    this.swap = () => {};
  }

  get playing() {
    return this.request !== 0;
  }

  get steps() {
    return this.run?.steps ?? 0;
  }

  /** Steps a second. Each notch of the speed multiplies it by the same amount. */
  get rate() {
    const top = Math.max(LEAST_TOP_RATE, this.steps / SHORTEST_SECONDS);
    return SLOWEST_RATE * (top / SLOWEST_RATE) ** (this.speed / TOP_SPEED);
  }

  /**
   * @param {Game} game
   * @param {Run[]} runs
   * @param {number} step
   */
  open(game, runs, step) {
    this.run = runs[0];
    this.beside = runs[1] ?? null;
    this.boardCount = game.boards.length;
    this.stage.open(game, runs, this);
    this.seek(step);
  }

  close() {
    this.#stop();
    this.stage.close();
    this.run = this.beside = null;
    this.step = this.follow = 0;
  }

  /** @param {number} step Play stops there. */
  seek(step) {
    this.#stop();
    this.step = clamp(step, 0, this.steps);
    this.#changed();
  }

  /**
   * @param {number} stride
   * @param {boolean} forward
   */
  move(stride, forward) {
    this.seek(this.engine.move(this.step, stride, forward, this));
  }

  /** Goes to where the first fault is seen; from there, to its cause. */
  showFault() {
    const swaps = !this.run?.fault.kind && this.beside?.fault.kind;
    if (swaps) {
      this.swap(0);
    }
    const fault = this.run?.fault;
    if (fault?.kind) {
      this.follow = 0;
      this.seek(this.step === fault.shownStep ? fault.step : fault.shownStep);
    } else {
      this.seek(this.steps);
    }
  }

  togglePlay() {
    if (this.playing) {
      this.#stop();
    } else {
      this.step = this.step === this.steps ? 0 : this.step;
      this.#playFrom(performance.now(), 0.9);
    }
    this.#changed();
  }

  togglePredict() {
    this.predict = !this.predict;
    this.#changed();
  }

  /** @param {number} board 0, or the board being followed, means none. */
  toggleFollow(board) {
    this.setFollow(board === this.follow ? 0 : board);
  }

  /** @param {number} board */
  setFollow(board) {
    this.follow = clamp(board, 0, this.boardCount);
    this.#changed();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = clamp(speed, 0, TOP_SPEED);
    this.#changed();
  }

  #stop() {
    cancelAnimationFrame(this.request);
    this.request = 0;
  }

  #changed() {
    this.onChange();
    this.#show();
  }

  #show() {
    const { follow, predict, playing } = this;
    const fast = playing && this.rate > FAST_RATE;
    this.stage.show(this.step, { follow, predict, fast }, playing);
  }

  /**
   * @param {number} then The time of the last animation frame.
   * @param {number} owed The part of a step that was left over then.
   */
  #playFrom(then, owed) {
    this.request = requestAnimationFrame((now) => {
      // A hidden tab gets no frames. It goes on from where it was, and does not catch up.
      const due = owed + (clamp(now - then, 0, 250) / 1000) * this.rate;
      this.#playFrom(now, due % 1);
      if (due >= 1) {
        this.#advance(Math.floor(due));
      }
    });
  }

  /** @param {number} count */
  #advance(count) {
    for (let k = 0; k < count; k++) {
      this.step = this.engine.move(this.step, STRIDES.step, true, this);
      if (this.step === this.steps || (this.predict && this.engine.asks(this.step))) {
        this.seek(this.step);
        return;
      }
    }
    this.#show();
  }
}
