// The menu of games: the page's own, the samples, and the last few that the user typed or opened.
import { findAs } from "./dom.js";
import { sampleName } from "./link.js";
import { loadSaved, save } from "./saved.js";
/** @import {GameText} from "./types.js" */

const DRAFTS_KEPT = 5;

export class GameMenu {
  /** The games that come with the page. @type {GameText[]} */
  #given = [];
  /** The user's own, latest first. @type {GameText[]} */
  #drafts = loadSaved("games", []);
  /** The draft that is in the text box, if one is. @type {?GameText} */
  #current = null;

  /** @param {(game: GameText) => void} onPick */
  constructor(onPick) {
    this.select = findAs("#sample", HTMLSelectElement);
    this.select.onchange = () => onPick(this.#all()[this.select.selectedIndex]);
  }

  /**
   * @param {GameText} own The game that the page's stored runs play.
   * @param {GameText[]} samples
   */
  offer(own, samples) {
    const isSample = samples.some((sample) => sample.text === own.text);
    this.#given = isSample ? samples : [own, ...samples];
  }

  /** Whether the text box holds a game that came with the page, untouched. */
  get showsGiven() {
    return this.#current === null;
  }

  /** @returns {{game?: GameText}} */
  latestDraft() {
    return this.#drafts.length > 0 ? { game: this.#drafts[0] } : {};
  }

  /**
   * Notes what is now in the text box, and keeps it if it is the user's own.
   * @param {GameText} game
   * @param {boolean} isAnother It is another game, and not a change to the one that was there.
   */
  show(game, isAnother) {
    const outdated = isAnother ? null : this.#current;
    this.#drafts = this.#drafts.filter((draft) => draft !== outdated && draft.text.trim() !== "");
    const given = this.#given.find((each) => each.text === game.text);
    this.#current = given ? null : game;
    if (!given) {
      const others = this.#drafts.filter((draft) => draft.text !== game.text);
      this.#drafts = [game, ...others].slice(0, DRAFTS_KEPT);
      save("games", this.#drafts);
    }
    const names = [
      ...this.#drafts.map((_, at) => (at === 0 ? "your own" : `your own, ${at} before`)),
      ...this.#given.map(sampleName),
    ];
    this.select.replaceChildren(...names.map((name) => new Option(name)));
    this.select.selectedIndex = this.#all().indexOf(given ?? game);
  }

  #all() {
    return [...this.#drafts, ...this.#given];
  }
}
