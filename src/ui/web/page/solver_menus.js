// The menus Solver and Against. A value is a solver's name, or the number of a stored run.
import { findAs, make } from "./dom.js";
import { Refusal } from "./wasm.js";
/** @import {Solver, StoredRun} from "./types.js" */

/**
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 */
function optionGroup(label, options) {
  const group = make("optgroup", "", ...options);
  group.setAttribute("label", label);
  return options.length > 0 ? [group] : [];
}

/** @param {Solver} solver */
function solverOption({ name, idea }) {
  const option = new Option(name, name);
  option.title = idea;
  return option;
}

/** @param {StoredRun} stored */
function storedOption({ run, solver, pitfall }) {
  return new Option(`run ${run}: ${solver}${pitfall ? " (wrong)" : ""}`, String(run));
}

export class SolverMenus {
  /** @type {StoredRun[]} */
  storedRuns = [];
  /** The menus that the user has set, and not a link or the page. @type {Set<HTMLElement>} */
  #chosen = new Set();
  /** The stored run that was being stepped until another game was picked, or "". */
  #droppedRun = "";

  /**
   * @param {Solver[]} solvers
   * @param {Record<"solver" | "against", (value: string) => void>} onPick
   */
  constructor(solvers, onPick) {
    this.solvers = solvers;
    this.solver = findAs("#solver", HTMLSelectElement);
    this.against = findAs("#against", HTMLSelectElement);
    for (const name of /** @type {const} */ (["solver", "against"])) {
      this[name].onchange = () => {
        this.#chosen.add(this[name]);
        this.#droppedRun = "";
        onPick[name](this[name].value);
      };
    }
  }

  /** @param {StoredRun[]} runs */
  offer(runs) {
    this.storedRuns = runs;
    const versions = this.solvers.filter((each) => !each.pitfall);
    const pitfalls = this.solvers.filter((each) => each.pitfall);
    const groups = () => [
      ...optionGroup("Recorded runs", runs.map(storedOption)),
      ...optionGroup("Versions", versions.map(solverOption)),
      ...optionGroup("Pitfalls: wrong on purpose", pitfalls.map(solverOption)),
    ];
    this.solver.replaceChildren(...groups());
    this.against.replaceChildren(new Option("nothing", ""), ...groups());
  }

  /** @param {string} value */
  storedRun(value) {
    return this.storedRuns.find((each) => String(each.run) === value);
  }

  /**
   * Sets both menus as a link asks.
   * @param {string} solver A solver's name, or a stored run's number or name; "" for the first.
   * @param {string} against The same; "" for nothing.
   */
  set(solver, against) {
    this.#chosen.clear();
    this.#droppedRun = "";
    this.#setOne(this.solver, solver || this.solvers[0].name);
    this.#setOne(this.against, against);
  }

  swap() {
    [this.solver.value, this.against.value] = [this.against.value, this.solver.value];
  }

  /** Takes out the pitfalls that the user did not choose. Returns the name of one, if any went. */
  dropUnchosenPitfalls() {
    let dropped = "";
    for (const menu of [this.against, this.solver]) {
      const solver = this.solvers.find((each) => each.name === this.#kitName(menu.value));
      if (solver?.pitfall && !this.#chosen.has(menu)) {
        this.#reset(menu);
        dropped = solver.name;
      }
    }
    return dropped;
  }

  /** For another game: a stored run of one of the kit's solvers gives way to that solver. */
  replayKitRuns() {
    for (const menu of [this.solver, this.against]) {
      menu.value = this.#kitName(menu.value) ?? menu.value;
    }
  }

  /** Takes out the stored runs. Returns the name of one, if any went. */
  dropStoredRuns() {
    if (this.storedRun(this.solver.value)) {
      this.#droppedRun = this.solver.value;
    }
    let dropped = "";
    for (const menu of [this.against, this.solver]) {
      const stored = this.storedRun(menu.value);
      if (stored) {
        this.#reset(menu);
        dropped = stored.solver;
      }
    }
    return dropped;
  }

  /** Puts that run back, now that its game is back. */
  restoreStoredRun() {
    if (this.#droppedRun) {
      this.solver.value = this.#droppedRun;
      this.#droppedRun = "";
    }
  }

  /** @param {string} value Gives undefined for a run of the learner's own code. */
  #kitName(value) {
    const stored = this.storedRun(value);
    if (!stored) {
      return value;
    }
    return stored.ofKit ? stored.solver : undefined;
  }

  /** @param {HTMLSelectElement} menu */
  #reset(menu) {
    menu.value = menu === this.solver ? this.solvers[0].name : "";
  }

  /**
   * @param {HTMLSelectElement} menu
   * @param {string} wanted
   */
  #setOne(menu, wanted) {
    const stored = this.storedRuns.findLast((each) => each.solver === wanted);
    const values = [...menu.options].map((option) => option.value);
    const value = [wanted, String(stored?.run)].find((each) => values.includes(each));
    if (value === undefined) {
      throw new Refusal(`the link asks for "${wanted}", which is no solver or run of this game`);
    }
    menu.value = value;
  }
}
