// A moment as the fragment of a URL: #game=classroom&solver=skip-after-remove&step=42
import { Refusal } from "./engine.js";
/** @import {GameText, Moment, PageData} from "./types.js" */

/** The longest text of a game that goes into a link. */
const LONGEST_LINKED_TEXT = 2000;

/** @param {GameText} sample */
export function sampleName(sample) {
  return sample.name.replace(/\.txt$/, "");
}

/**
 * @param {URLSearchParams} link
 * @param {PageData} data
 */
function linkedGame(link, data) {
  const text = link.get("text");
  const name = link.get("game");
  if (text !== null) {
    return { name: "game", text };
  }
  const game = name === null ? data.game : data.samples.find((each) => sampleName(each) === name);
  if (!game) {
    const names = data.samples.map(sampleName).join(", ");
    throw new Refusal(`the link asks for the game "${name}", but the samples are ${names}`);
  }
  return game;
}

/**
 * What a fragment asks for. An empty one asks for what the page was made to open on.
 * @param {string} fragment
 * @param {PageData} data
 * @returns {Moment}
 */
export function readLink(fragment, data) {
  const link = new URLSearchParams(fragment.slice(1));
  if (!["game", "text", "solver", "against", "step"].some((key) => link.has(key))) {
    return data;
  }
  const step = link.get("step") ?? "0";
  if (!/^\d+$/.test(step)) {
    throw new Refusal(`the link asks for the step "${step}", which is not a whole number`);
  }
  const game = linkedGame(link, data);
  const solver = link.get("solver") ?? (game === data.game ? data.solver : "");
  return { game, solver, against: link.get("against") ?? "", step: Number(step) };
}

/**
 * The fragment for a moment, or "" if its game is too long for a link.
 * @param {Moment} moment
 * @param {PageData} data
 */
export function writeLink({ game, solver, against, step }, data) {
  const link = new URLSearchParams();
  const sample = data.samples.find((each) => each.text === game.text);
  if (sample) {
    link.set("game", sampleName(sample));
  } else if (game.text !== data.game.text) {
    if (game.text.length > LONGEST_LINKED_TEXT) {
      return "";
    }
    link.set("text", game.text);
  }
  link.set("solver", solver);
  if (against) {
    link.set("against", against);
  }
  link.set("step", String(step));
  return `#${link}`;
}

/** @param {string} fragment Goes into the address bar, and adds nothing to the history. */
export function showLink(fragment) {
  try {
    history.replaceState(null, "", fragment || "#");
  } catch {
    // A sandboxed frame, such as a mail preview, may forbid it. The replay goes on without.
  }
}
