// Keeps the address bar leading back to what is on show, so that reload and Back lose nothing.
//
// A game that is playing is named by a link. One that is being typed, or has a typo, or is too long
// for a link, is kept with the entry in the browser's history, under the address #draft.
import { gameKeys, readMoment, writeMoment } from "./link.js";
import { Refusal } from "./wasm.js";
/** @import {Setup} from "./setup.js" */
/** @import {GameText, PageData} from "./types.js" */

const DRAFT = "#draft";
const CONSOLE_KEY = /^(sql|exercise|runs|set\..*)$/;

/**
 * Changes the address, and adds nothing to the history.
 * @param {string} fragment
 * @param {unknown} state
 */
function replaceAddress(fragment, state) {
  try {
    history.replaceState(state, "", fragment);
  } catch {
    // A sandboxed frame, such as a mail preview, may forbid it. The replay goes on without.
  }
}

export class Address {
  /** The keys of the SQL console, which go along with every link. @type {Record<string, string>} */
  consoleKeys = {};
  /** The keys of the game that was last linked. Packing takes time, so it is done once a game. */
  #linked = { text: "", keys: Promise.resolve(/** @type {?Record<string, string>} */ ({})) };
  /** Counts what has been asked of the address, so that a slow answer cannot undo a later one. */
  #requests = 0;

  /**
   * @param {PageData} data
   * @param {Setup} setup
   */
  constructor(data, setup) {
    this.data = data;
    this.setup = setup;
    setup.onDraft = () => this.#keepDraft();
    window.onhashchange = () => this.follow();
  }

  /** Opens what the address asks for. */
  async follow() {
    const { setup } = this;
    const request = ++this.#requests;
    const link = new URLSearchParams(location.hash.slice(1));
    this.consoleKeys = Object.fromEntries([...link].filter(([key]) => CONSOLE_KEY.test(key)));
    try {
      const moment = await readMoment(link, this.data, setup.editor.maxText);
      if (request !== this.#requests) {
        return;
      }
      if (location.hash === DRAFT) {
        Object.assign(moment, history.state?.draft ?? setup.games.latestDraft());
      }
      setup.open(moment);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) {
        throw thrown;
      }
      setup.refuse(thrown);
    }
  }

  /** The fragment that leads to the moment on show, or "" if none can. */
  async fragment() {
    const { setup } = this;
    const moment = setup.moment();
    if (!setup.isPlaying || setup.playsOpenedFile) {
      return "";
    }
    const keys = await this.#keysOf(moment.game);
    if (!keys) {
      return "";
    }
    const link = writeMoment(keys, moment);
    for (const [key, value] of Object.entries(this.consoleKeys)) {
      link.set(key, value);
    }
    return `#${link}`;
  }

  /** Brings the address up to the moment on show. */
  async update() {
    if (!this.setup.isPlaying) {
      return;
    }
    const request = ++this.#requests;
    const before = location.hash;
    const fragment = await this.fragment();
    if (request !== this.#requests || location.hash !== before) {
      return;
    }
    if (fragment) {
      replaceAddress(fragment, null);
    } else if (this.setup.playsOpenedFile) {
      replaceAddress("#", null);
    } else {
      this.#keepDraft();
    }
  }

  #keepDraft() {
    this.#requests++;
    replaceAddress(DRAFT, { draft: this.setup.moment() });
  }

  /** @param {GameText} game */
  #keysOf(game) {
    if (this.#linked.text !== game.text) {
      this.#linked = { text: game.text, keys: gameKeys(game, this.data) };
    }
    return this.#linked.keys;
  }
}
