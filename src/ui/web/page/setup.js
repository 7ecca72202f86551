// Choosing a game and its solvers, and starting them: from the form or from a link.
import { find, setText, showStatus } from "./dom.js";
import { Editor } from "./editor.js";
import { GameMenu } from "./game_menu.js";
import { SolverMenus } from "./solver_menus.js";
import { Refusal } from "./wasm.js";
/** @import {Display} from "./display.js" */
/** @import {Engine} from "./engine.js" */
/** @import {Playback} from "./playback.js" */
/** @import {GameText, Moment, PageData, StoredRun} from "./types.js" */

export class Setup {
  /** The text of the game that the engine is playing, or null. @type {?string} */
  #startedText = null;
  /** Whether the user has changed the text since it was last started or refused. */
  #isUntried = false;
  /** The game that the stored runs play, and whether they came from a file that was opened. */
  #recorded = { game: { name: "", text: "" }, wasOpened: false };
  /** Called when the form holds something that the address does not yet lead back to. */
  onDraft = () => {};

  /**
   * @param {PageData} data
   * @param {Engine} engine
   * @param {Playback} playback
   * @param {Display} display
   */
  constructor(data, engine, playback, display) {
    this.samples = data.samples;
    this.engine = engine;
    this.playback = playback;
    this.display = display;
    const { maxText, solvers } = engine.catalog();
    this.editor = new Editor(maxText, {
      edited: (isAnother) => this.#onEdit(isAnother),
      opened: () => this.#startFromForm(0),
      refuse: (refusal) => this.refuse(refusal),
      isGame: (text) => engine.isGame(text),
      isUntouched: () => this.games.showsGiven,
    });
    this.games = new GameMenu((game) => this.#onPickGame(game));
    this.menus = new SolverMenus(solvers, {
      // At the end of a run, another solver opens at its end too, to compare the answers.
      solver: (value) => this.#onPickRun(value, playback.isAtEnd ? Infinity : 0),
      against: (value) => this.#onPickRun(value, playback.status.step),
    });
    this.#offer(data.game, data.runs, false);
    this.#setGame(data.game);
    playback.onSwap = () => this.menus.swap();
    playback.prepare = () => this.startIfEdited();
    find("#setup").onsubmit = (event) => {
      event.preventDefault();
      this.#startFromForm(0);
      if (this.isPlaying) {
        display.showForm(false);
        find("#play").focus();
      }
    };
    find("#restore").onclick = () => this.#onPickGame(this.#recorded.game);
  }

  /** Whether the game in the text box is the one on show. */
  get isPlaying() {
    return this.#startedText === this.editor.game.text;
  }

  /** Whether a run on show is from a database that the user opened, which no link can reach. */
  get playsOpenedFile() {
    return this.#recorded.wasOpened && this.#storedOnShow().length > 0;
  }

  /** The runs as the menus name them, the one being stepped first. */
  runsOnShow() {
    const values = [this.menus.solver.value, this.menus.against.value].filter(Boolean);
    return values.map((value) => ({ value, stored: this.menus.storedRun(value) }));
  }

  /** The runs that a query can ask of: all that are stored if one is on show, and the others. */
  runsToQuery() {
    const stored = this.#storedOnShow().length > 0 ? this.menus.storedRuns : [];
    const played = this.runsOnShow().filter((run) => !run.stored);
    return [...stored.map((run) => ({ value: String(run.run), stored: run })), ...played];
  }

  /** @returns {Moment} */
  moment() {
    const { step, follow, predict, macros } = this.playback.status;
    const { present } = this.display;
    const [solver, against] = [this.menus.solver.value, this.menus.against.value];
    const place = this.isPlaying ? { step, follow } : { step: 0, follow: 0 };
    return { game: this.editor.game, solver, against, predict, present, macros, ...place };
  }

  /** @param {Moment} moment */
  open(moment) {
    this.#attempt(() => {
      this.playback.close();
      this.#startedText = null;
      this.display.setPresent(moment.present);
      this.#setGame(moment.game);
      this.menus.set(moment.solver, moment.against);
      this.#start(moment);
    });
  }

  /**
   * Puts the runs of a database in place of the page's own, and opens the last of them.
   * @param {GameText} game Its text is empty if the runs play no game.
   * @param {StoredRun[]} runs
   */
  openRuns(game, runs) {
    this.#offer(game, runs, true);
    const solver = String(runs.at(-1)?.run ?? "");
    this.open({ ...this.moment(), game, solver, against: "", step: 0, follow: 0 });
  }

  /**
   * Goes to a step of a run. A run that is not on show takes the place of the one being stepped,
   * and brings its game with it.
   * @param {string} run A solver's name, or a stored run's number.
   * @param {number} step
   * @param {string} text The game that the solver played.
   */
  goTo(run, step, text) {
    const { solver, against } = this.menus;
    const game = this.menus.storedRun(run) ? this.#recorded.game : { name: "game", text };
    if (!this.engine.isSameGame(game.text, this.editor.game.text)) {
      this.open({ ...this.moment(), game, solver: run, against: "", step, follow: 0 });
      return;
    }
    if (this.isPlaying && run === against.value && run !== solver.value) {
      this.playback.swap();
    }
    if (this.isPlaying && run === solver.value) {
      this.playback.seek(step);
    } else {
      this.open({ ...this.moment(), solver: run, step });
    }
  }

  /** Starts a game that has been changed since Start, and returns whether one is now on show. */
  startIfEdited() {
    if (!this.isPlaying && this.#isUntried) {
      this.#startFromForm(0);
    }
    return this.isPlaying;
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    this.playback.close();
    this.#startedText = null;
    this.#isUntried = false;
    this.#showEdited();
    setText(find("#summary"), "");
    this.editor.showRefusal(refusal);
  }

  /**
   * @param {GameText} game
   * @param {StoredRun[]} runs
   * @param {boolean} wasOpened
   */
  #offer(game, runs, wasOpened) {
    this.#recorded = { game, wasOpened };
    this.games.offer(game, this.samples);
    this.menus.offer(runs);
  }

  #storedOnShow() {
    return this.runsOnShow().flatMap(({ stored }) => stored ?? []);
  }

  /** @param {GameText} game */
  #setGame(game) {
    this.editor.game = game;
    this.games.show(this.editor.game.text, true);
  }

  /** @param {GameText} game */
  #onPickGame(game) {
    this.#setGame(game);
    if (this.#isRecordedGame()) {
      this.menus.restoreStoredRun();
    } else {
      this.menus.replayKitRuns();
      const dropped = this.menus.dropStoredRuns();
      if (dropped) {
        showStatus(`${dropped} was recorded on another game. This is the kit's own solver.`);
      }
    }
    this.#startFromForm(0);
  }

  /**
   * A stored run brings its game with it. The user's own text stays in the menu of games.
   * @param {string} value
   * @param {number} step
   */
  #onPickRun(value, step) {
    if (this.menus.storedRun(value) && !this.#isRecordedGame()) {
      this.#setGame(this.#recorded.game);
    }
    this.#startFromForm(step);
  }

  /** @param {boolean} isAnother */
  #onEdit(isAnother) {
    this.#isUntried = true;
    this.games.show(this.editor.game.text, isAnother);
    const dropped = isAnother ? this.menus.dropUnchosenPitfalls() : "";
    if (dropped) {
      showStatus(`${dropped} is wrong on purpose, so it was taken out. Choose it if you want it.`);
    }
    this.playback.pause();
    this.#showEdited();
    this.onDraft();
  }

  /** While the text is not what is playing, the old game's picture and numbers are put away. */
  #showEdited() {
    document.body.classList.toggle("edited", this.#startedText !== null && !this.isPlaying);
    const hasLeftRun = this.#storedOnShow().length > 0 && !this.isPlaying;
    find("#restore").hidden = !hasLeftRun || this.editor.game.text === this.#recorded.game.text;
  }

  /** Whether the text box holds the game of the stored runs, however it is spelt. */
  #isRecordedGame() {
    return this.engine.isSameGame(this.editor.game.text, this.#recorded.game.text);
  }

  /** @param {number} step */
  #startFromForm(step) {
    const moment = this.moment();
    if (!this.games.showsGiven) {
      this.onDraft();
    }
    this.#attempt(() => this.#start({ ...moment, step }));
  }

  /** @param {Moment} settings */
  #start(settings) {
    const { engine, editor, playback } = this;
    playback.close();
    this.#isUntried = false;
    editor.checkSize();
    const hasOnlyPrograms = editor.game.text === "" && this.#recorded.game.text === "";
    const game = hasOnlyPrograms ? engine.loadNoGame() : engine.load(editor.game);
    if (this.#storedOnShow().length > 0 && !this.#isRecordedGame()) {
      this.menus.replayKitRuns();
      this.#refuseStoredRuns();
    }
    for (const { value, stored } of this.runsOnShow()) {
      if (stored) {
        engine.addStoredRun(stored.packed);
      } else {
        engine.addSolverRun(value);
      }
    }
    this.#startedText = editor.game.text;
    this.#showEdited();
    editor.showRefusal(null);
    setText(find("#summary"), game.summary);
    playback.open(game, settings);
  }

  #refuseStoredRuns() {
    const [stored] = this.#storedOnShow();
    if (stored) {
      throw new Refusal(
        `Run ${stored.run}, ${stored.solver}, is a recording of another game, and the page ` +
          "cannot run its code again.\nGo back to the recorded game, or choose one of the " +
          "kit's solvers for this one.",
      );
    }
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) {
        throw thrown;
      }
      this.refuse(thrown);
    }
  }
}
