// All that the SQL console, which is a script of its own, can ask of the replay.
import { find } from "./dom.js";
import { decodeBase64 } from "./wasm.js";
/** @import {Address} from "./address.js" */
/** @import {Engine} from "./engine.js" */
/** @import {Playback} from "./playback.js" */
/** @import {Setup} from "./setup.js" */
/** @import {StoredRun} from "./types.js" */

export class ConsoleHost {
  /** By a run's name, the steps that a query has found. @type {Map<string, number[]>} */
  #found = new Map();
  /** The game that those steps belong to. */
  #gameOfFound = "";
  #filesOpened = 0;

  /**
   * @param {Engine} engine
   * @param {Playback} playback
   * @param {Setup} setup
   * @param {Address} address
   */
  constructor(engine, playback, setup, address) {
    this.engine = engine;
    this.playback = playback;
    this.setup = setup;
    this.address = address;
    playback.view.onOpen.push(() => this.#drawFound());
  }

  /**
   * The runs to query, each under the name that a link gives it. There are none while the game is
   * refused. `key` changes when the game or the runs do, and `shown` is the run being stepped.
   */
  runs() {
    const { setup } = this;
    if (!setup.startIfEdited()) {
      return { key: "", game: "", runs: [], shown: 0 };
    }
    const game = setup.editor.game.text;
    const onShow = setup.runsOnShow().map((run) => run.value);
    const runs = setup.runsToQuery().map(({ value, stored }) => {
      const packed = stored?.packed ?? this.engine.pack(onShow.indexOf(value));
      return {
        name: value,
        get packed() {
          return typeof packed === "string" ? decodeBase64(packed) : packed;
        },
      };
    });
    const names = runs.map((run) => run.name);
    const key = JSON.stringify([this.#filesOpened, names.toSorted(), game]);
    return { key, game, runs, shown: names.indexOf(onShow[0]) };
  }

  /**
   * @param {string} name
   * @param {number} step
   * @param {string} game The text of the run's game, which may no longer be on show.
   */
  goTo(name, step, game) {
    this.setup.goTo(name, step, game);
    find("#runs").scrollIntoView({ block: "nearest" });
  }

  /**
   * Marks steps on the timeline whenever that run is being stepped.
   * @param {string} name
   * @param {number[]} steps
   */
  markSteps(name, steps) {
    this.#forgetOtherGame();
    this.#found.set(name, steps);
    this.#drawFound();
  }

  /**
   * Puts the runs of a database in place of the page's own.
   * @param {string} name Of the file.
   * @param {string} text Of its game, or "".
   * @param {Omit<StoredRun, "ofKit">[]} runs
   */
  openRuns(name, text, runs) {
    this.#filesOpened++;
    this.#found.clear();
    const stored = runs.map((run) => ({ ofKit: false, ...run }));
    this.setup.openRuns({ name, text }, stored);
  }

  /** @param {Record<string, string>} keys They go into the address, and into a copied link. */
  setLinkExtra(keys) {
    this.address.consoleKeys = keys;
    this.address.update();
  }

  #forgetOtherGame() {
    if (this.#gameOfFound !== this.setup.editor.game.text) {
      this.#gameOfFound = this.setup.editor.game.text;
      this.#found.clear();
    }
  }

  #drawFound() {
    this.#forgetOtherGame();
    const [lead] = this.setup.runsOnShow();
    this.playback.view.timeline.markSteps(this.#found.get(lead.value) ?? []);
  }
}

/** @param {ConsoleHost} host */
export function offerToConsole(host) {
  document.dispatchEvent(new CustomEvent("bingo-ready", { detail: host }));
}
