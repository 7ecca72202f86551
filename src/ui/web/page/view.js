// Puts a step on the screen, and keeps the screen from flashing.
//
// WCAG 2.3.1 allows three flashes a second, and a flash is two changes: there and back. Only a
// full picture can move a highlight or take a mark away, so full pictures are paced: under three
// a second in play, and at most five by hand. Between them, play only adds marks and wins.
import { find, setText } from "./dom.js";
import { Pacer } from "./pacer.js";
import { Timeline } from "./timeline.js";
import { Track } from "./track.js";
/** @import {Engine} from "./engine.js" */
/** @import {Actions} from "./track.js" */
/** @import {Game, Mode, Run} from "./types.js" */

/** The least milliseconds between two pictures, and between two things read aloud. */
const PICTURE_GAP = { playing: 350, byHand: 260 };
const SPEECH_GAP = { playing: 3000, byHand: 500 };

/** Above this many steps a second, not every step gets a picture. */
export const FAST_RATE = 1000 / PICTURE_GAP.playing;

export class Stage {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.root = find("#stage");
    this.timeline = new Timeline();
    /** @type {Track[]} */
    this.tracks = [];
    this.step = 0;
    /** @type {Mode} */
    this.mode = { follow: 0, predict: false, fast: false };
    this.playing = false;
    this.pictures = new Pacer(() => this.#draw());
    this.speech = new Pacer(() => this.#speak());
    /** Called after each picture of a run at rest. */
    this.onRest = () => {};
  }

  /**
   * @param {Game} game
   * @param {Run[]} runs
   * @param {Actions} actions
   */
  open(game, runs, actions) {
    this.tracks = runs.map((run, at) => new Track(game, run, actions, at === 0));
    this.root.classList.toggle("pair", runs.length > 1);
    this.root.classList.toggle("many", !this.tracks[0].wall.spotlight.hidden);
    this.root.replaceChildren(...this.tracks.map((track) => track.element));
    this.tracks.forEach((track) => track.wall.mount());
    this.timeline.open(runs[0]);
    // A new run starts with empty panels, so its first picture does not wait.
    this.pictures = new Pacer(() => this.#draw());
  }

  close() {
    this.pictures.cancel();
    this.speech.cancel();
    this.tracks.forEach((track) => track.close());
    this.tracks = [];
    this.root.replaceChildren();
  }

  /**
   * @param {number} step
   * @param {Mode} mode
   * @param {boolean} playing
   */
  show(step, mode, playing) {
    Object.assign(this, { step, mode, playing });
    this.timeline.draw(step);
    if (mode.fast) {
      this.engine.frames(step).forEach((frame, at) => this.tracks[at].wall.grow(frame));
    }
    const byHand = this.pictures.busy ? PICTURE_GAP.byHand : 0;
    this.pictures.request(playing ? PICTURE_GAP.playing : byHand);
  }

  #draw() {
    this.root.classList.toggle("fast", this.mode.fast);
    const { mode, tracks } = this;
    const frames = this.engine.frames(this.step);
    const faulty = tracks[0].draw(frames[0], mode, mode.follow);
    tracks[1]?.draw(frames[1], mode, mode.follow || faulty);
    this.root.dataset.step = String(this.step);
    this.speech.request(this.playing ? SPEECH_GAP.playing : SPEECH_GAP.byHand);
    if (!this.playing) {
      this.onRest();
    }
  }

  #speak() {
    const spoken = ".sentence, .verdict:not([hidden]) p, .quiz:not([hidden]) p";
    const parts = [...this.tracks[0].element.querySelectorAll(spoken)];
    setText(find("#narration"), parts.map((part) => part.textContent).join(" "));
  }
}
