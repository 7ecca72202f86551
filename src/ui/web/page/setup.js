// Choosing a game and its solvers, and starting them: from the form or from a link.
import { find, findAs, make, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { Refusal } from "./engine.js";
import { readLink, sampleName, writeLink } from "./link.js";
/** @import {Engine} from "./engine.js" */
/** @import {Player} from "./player.js" */
/** @import {Moment, PageData, Solver} from "./types.js" */

/**
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 */
function optionGroup(label, options) {
  const group = make("optgroup", "", ...options);
  group.setAttribute("label", label);
  return options.length > 0 ? [group] : [];
}

/**
 * @param {Solver[]} solvers
 * @param {PageData} data
 */
function solverOptions(solvers, { runs }) {
  const named = (/** @type {Solver} */ { name, idea }) =>
    Object.assign(new Option(name, name), { title: idea });
  const stored = runs.map(({ run, solver, pitfall }) =>
    new Option(`run ${run}: ${solver}${pitfall ? " (wrong)" : ""}`, String(run)),
  );
  return [
    ...optionGroup("Recorded runs", stored),
    ...optionGroup("Versions", solvers.filter((each) => !each.pitfall).map(named)),
    ...optionGroup("Pitfalls: wrong on purpose", solvers.filter((each) => each.pitfall).map(named)),
  ];
}

export class Setup {
  /**
   * @param {PageData} data
   * @param {Engine} engine
   * @param {Player} player
   */
  constructor(data, engine, player) {
    this.data = data;
    this.engine = engine;
    this.player = player;
    /** What is on the stage. @type {?Moment} */
    this.started = null;
    this.editor = new Editor(engine.catalog.maxText, {
      edited: () => this.#matchPickersToText(),
      opened: () => this.#start(0),
      refuse: (refusal) => this.#refuse(refusal),
    });
    const isSample = data.samples.some((sample) => sample.text === data.game.text);
    this.games = isSample ? data.samples : [data.game, ...data.samples];
    this.sample = findAs("#sample", HTMLSelectElement);
    this.solver = findAs("#solver", HTMLSelectElement);
    this.against = findAs("#against", HTMLSelectElement);
    this.sample.append(...this.games.map((game) => new Option(sampleName(game))));
    this.solver.append(...solverOptions(engine.catalog.solvers, data));
    this.against.append(...solverOptions(engine.catalog.solvers, data));
    this.#connect();
  }

  /** The fragment that leads to the present moment, or "" if none can. */
  get link() {
    return this.started ? writeLink({ ...this.started, step: this.player.step }, this.data) : "";
  }

  followLink() {
    this.#attempt(() => this.#open(readLink(location.hash, this.data)));
  }

  /** @param {Moment} moment */
  #open({ game, solver, against, step }) {
    this.editor.game = game;
    this.#pick(this.solver, solver || this.engine.catalog.solvers[0].name);
    this.#pick(this.against, against);
    this.#start(step);
  }

  #connect() {
    const { player } = this;
    find("#setup").onsubmit = (event) => {
      event.preventDefault();
      this.#start(0);
      if (this.started) {
        find("#play").focus();
        find(".notice").scrollIntoView(); // On a phone, the boards start below the form.
      }
    };
    this.sample.onchange = () => {
      this.editor.game = this.games[this.sample.selectedIndex - 1];
      this.#start(0);
    };
    // At the end of a run, another solver opens at its end too, to compare the answers.
    this.solver.onchange = () => this.#start(player.step === (player.steps || -1) ? Infinity : 0);
    this.against.onchange = () => this.#start(player.step);
    player.swap = (step) => {
      if (this.started) {
        const { game, solver, against } = this.started;
        this.#open({ game, solver: against, against: solver, step });
        find("#play").focus();
      }
    };
  }

  /**
   * @param {HTMLSelectElement} picker
   * @param {string} wanted A solver's name, or a stored run's number or name.
   */
  #pick(picker, wanted) {
    const stored = this.data.runs.findLast((each) => each.solver === wanted);
    const usable = [...picker.options].filter((option) => !option.disabled);
    const choice = [wanted, String(stored?.run)].find((value) =>
      usable.some((option) => option.value === value),
    );
    if (choice === undefined) {
      throw new Refusal(`the link asks for "${wanted}", which is no solver or run of this game`);
    }
    picker.value = choice;
  }

  /** @param {string} value Of a picker. */
  #storedRun(value) {
    return this.data.runs.find((each) => String(each.run) === value);
  }

  /** Stored runs belong to the page's own game. With another, the solver of that name steps in. */
  #matchPickersToText() {
    const { text } = this.editor.game;
    const { solvers } = this.engine.catalog;
    this.sample.selectedIndex = 1 + this.games.findIndex((game) => game.text === text);
    for (const picker of [this.solver, this.against]) {
      for (const option of picker.options) {
        option.disabled = text !== this.data.game.text && Boolean(this.#storedRun(option.value));
      }
      if (picker.selectedOptions[0].disabled) {
        const name = this.#storedRun(picker.value)?.solver;
        picker.value = (solvers.find((each) => each.name === name) ?? solvers[0]).name;
      }
    }
  }

  /** @param {number} step */
  #start(step) {
    this.#attempt(() => {
      const { engine, editor, player } = this;
      const [solver, against] = [this.solver.value, this.against.value];
      player.close();
      editor.checkSize();
      const game = engine.load(editor.game.name, editor.game.text);
      const runs = [solver, against].filter(Boolean).map((value, track) => {
        const stored = this.#storedRun(value);
        return stored ? engine.unpack(track, stored.packed) : engine.record(track, value);
      });
      this.started = { game: editor.game, solver, against, step };
      editor.showRefusal(null);
      setText(find("#summary"), game.summary);
      player.open(game, runs, step);
    });
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) {
        throw thrown;
      }
      this.#refuse(thrown);
    }
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    this.player.close();
    this.started = null;
    setText(find("#summary"), "");
    this.editor.showRefusal(refusal);
  }
}
