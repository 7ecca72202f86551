// The menu of games: the page's own, the samples, and the last few that the user typed or opened.
import { findAs } from "./dom.js";
import { sampleName } from "./link.js";
import { SavedTexts } from "./saved.js";
/** @import {GameText} from "./types.js" */

const DRAFTS_KEPT = 5;

export class GameMenu {
  /** The games that come with the page. @type {GameText[]} */
  #given = [];
  /** The user's own. */
  #drafts = new SavedTexts("drafts", DRAFTS_KEPT);
  /** What the text box holds. */
  #text = "";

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
    return this.#given.some((game) => game.text === this.#text);
  }

  /** Adds the drafts of earlier visits. That takes a moment, so the first picture comes first. */
  listSavedDrafts() {
    this.#drafts.read();
    this.#draw();
  }

  /** @returns {{game?: GameText}} */
  latestDraft() {
    this.listSavedDrafts();
    return this.#drafts.texts.length > 0 ? { game: this.#all()[0] } : {};
  }

  /**
   * Notes what is now in the text box, and keeps it if it is the user's own.
   * @param {string} text
   * @param {boolean} isAnother It is another game, and not a change to the one that was there.
   */
  show(text, isAnother) {
    const outdated = isAnother ? null : this.#text;
    this.#text = text;
    if (!this.showsGiven) {
      this.#drafts.add(text, outdated);
    }
    this.#draw();
  }

  #draw() {
    const names = [
      ...this.#drafts.texts.map((_, at) => (at === 0 ? "your own" : `your own, ${at} before`)),
      ...this.#given.map(sampleName),
    ];
    this.select.replaceChildren(...names.map((name) => new Option(name)));
    this.select.selectedIndex = this.#all().findLastIndex((game) => game.text === this.#text);
  }

  /** @returns {GameText[]} In the order of the menu. */
  #all() {
    return [...this.#drafts.texts.map((text) => ({ name: "game", text })), ...this.#given];
  }
}
