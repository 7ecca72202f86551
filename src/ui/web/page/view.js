// Puts a step on the screen, and keeps the screen from flashing.
//
// WCAG 2.3.1 allows three flashes a second, and a flash is two changes: there and back. Only a
// full picture can move a highlight or take a mark away, so full pictures are throttled: under
// three a second in play, and at most five by hand. Between them, play only adds marks and wins.
import { find, setText } from "./dom.js";
import { Notes } from "./notes.js";
import { RunView } from "./run_view.js";
import { Throttle } from "./throttle.js";
import { Timeline } from "./timeline.js";
/** @import {Engine} from "./engine.js" */
/** @import {Playback} from "./playback.js" */
/** @import {Game, Status} from "./types.js" */

/** The least milliseconds between two pictures, and between two things read aloud. */
const PICTURE_GAP = { playing: 350, byHand: 260 };
const SPEECH_GAP = { playing: 3000, byHand: 500 };

/** Above this many steps a second, not every step gets a picture. */
const FAST_RATE = 1000 / PICTURE_GAP.playing;

export class ReplayView {
  /** The run being stepped, and then the one beside it. @type {RunView[]} */
  runs = [];
  /** Called after each picture of a run at rest. */
  onRest = () => {};
  /** Each is called when the panels of other runs have been made. @type {(() => void)[]} */
  onOpen = [];
  #pictures = new Throttle(() => this.#draw());
  #speech = new Throttle(() => setText(find("#narration"), this.#spokenText()));

  /**
   * @param {Engine} engine
   * @param {Playback} playback
   */
  constructor(engine, playback) {
    this.engine = engine;
    this.playback = playback;
    this.root = find("#runs");
    this.timeline = new Timeline(playback);
    this.notes = new Notes(playback);
  }

  /** @param {Game} game */
  open(game) {
    this.close();
    const runs = this.engine.runs();
    const isPair = runs.length > 1;
    this.runs = runs.map((run, at) => new RunView(game, run, { at, isPair }, this.playback));
    this.root.classList.toggle("pair", isPair);
    this.root.replaceChildren(...this.runs.map((run) => run.element));
    // The notes speak of both runs, so they stand across both.
    const notesParent = isPair ? this.root : find(".details", this.root);
    notesParent.prepend(this.notes.element);
    this.runs.forEach((run) => run.mount());
    this.timeline.open(runs[0], this.playback.status);
    this.onOpen.forEach((listener) => listener());
    // A new run starts with empty panels, so its first picture does not wait.
    this.#pictures = new Throttle(() => this.#draw());
  }

  close() {
    this.#pictures.cancel();
    this.#speech.cancel();
    this.runs.forEach((run) => run.close());
    this.runs = [];
    this.root.replaceChildren();
  }

  /** @param {Status} status */
  show(status) {
    this.timeline.draw(status);
    if (this.#isFast()) {
      this.engine.frames().frames.forEach((frame, at) => this.runs[at].boards?.grow(frame));
    }
    const byHand = this.#pictures.busy ? PICTURE_GAP.byHand : 0;
    this.#pictures.request(status.plays ? PICTURE_GAP.playing : byHand);
  }

  #isFast() {
    const { plays, rate } = this.playback.status;
    return plays && rate > FAST_RATE;
  }

  #draw() {
    const { status } = this.playback;
    const fast = this.#isFast();
    const { frames, notes } = this.engine.frames();
    this.root.classList.toggle("fast", fast);
    this.notes.draw(notes, frames[0], status);
    this.runs.forEach((run, at) => run.draw(frames[at], { follow: status.follow, fast }));
    this.root.dataset.step = String(status.step);
    if (this.#spokenText() !== find("#narration").textContent) {
      this.#speech.request(status.plays ? SPEECH_GAP.playing : SPEECH_GAP.byHand);
    }
    if (!status.plays) {
      this.onRest();
    }
  }

  #spokenText() {
    const parts = [find(".sentence", this.root), ...this.root.querySelectorAll(".note p")];
    return parts.map((part) => part.textContent).join(" ");
  }
}
