// A moment as the fragment of a URL: #game=classroom&solver=skip-after-remove&step=42
import { decodeBase64, Refusal } from "./wasm.js";
/** @import {GameText, Moment, PageData} from "./types.js" */

/** A game's text goes into a link as it is up to the first length, and packed up to the second. */
const LONGEST_PLAIN_TEXT = 2000;
const LONGEST_PACKED_TEXT = 200000;

/** The keys that are there, as `=1`, when a setting is on. */
const SWITCHES = /** @type {const} */ (["predict", "present", "macros"]);

/** @param {GameText} sample */
export function sampleName(sample) {
  return sample.name.replace(/\.txt$/, "");
}

/** @param {string} text Comes out deflated, in the Base64 of URLs. */
async function packText(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} packed
 * @param {number} maxText
 */
async function unpackText(packed, maxText) {
  let text = "";
  try {
    const bytes = decodeBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const reader = inflated.pipeThrough(new TextDecoderStream()).getReader();
    let part = await reader.read();
    while (!part.done && text.length <= maxText) {
      text += part.value;
      part = await reader.read();
    }
  } catch {
    throw new Refusal("the game in this link is damaged; perhaps the link was cut short");
  }
  if (text.length > maxText) {
    throw new Refusal("the game in this link is too large for a page");
  }
  return text;
}

/**
 * @param {URLSearchParams} link
 * @param {PageData} data
 * @param {number} maxText
 */
async function linkedGame(link, data, maxText) {
  const packed = link.get("packed");
  const text = packed === null ? link.get("text") : await unpackText(packed, maxText);
  if (text !== null) {
    return { name: "game", text };
  }
  const name = link.get("game");
  if (name === null) {
    return data.game;
  }
  const sample = data.samples.find((each) => sampleName(each) === name);
  if (!sample) {
    const names = data.samples.map(sampleName).join(", ");
    throw new Refusal(`the link asks for the game "${name}", but the samples are ${names}`);
  }
  return sample;
}

/**
 * @param {URLSearchParams} link
 * @param {string} key
 */
function linkedNumber(link, key) {
  const digits = link.get(key) ?? "0";
  if (!/^\d+$/.test(digits)) {
    throw new Refusal(`the link asks for the ${key} "${digits}", which is not a whole number`);
  }
  return Number(digits);
}

/**
 * What a link asks for. One that names no game, run or step opens what the page was made for.
 * @param {URLSearchParams} link
 * @param {PageData} data
 * @param {number} maxText
 * @returns {Promise<Moment>}
 */
export async function readMoment(link, data, maxText) {
  const [predict, present, macros] = SWITCHES.map((key) => link.get(key) === "1");
  const settings = { follow: linkedNumber(link, "follow"), predict, present, macros };
  if (!["game", "text", "packed", "solver", "against", "step"].some((key) => link.has(key))) {
    const { game, solver, against, step } = data;
    const given = { predict: predict || data.predict, macros: macros || data.macros };
    return { game, solver, against, step, ...settings, ...given };
  }
  const step = linkedNumber(link, "step");
  const game = await linkedGame(link, data, maxText);
  const solver = link.get("solver") ?? (game === data.game ? data.solver : "");
  return { game, solver, against: link.get("against") ?? "", step, ...settings };
}

/**
 * The keys by which a link names a game. The page's own game needs none.
 * @param {GameText} game
 * @param {PageData} data
 * @returns {Promise<?Record<string, string>>} Null if the game is too long for a link.
 */
export async function gameKeys({ text }, data) {
  const sample = data.samples.find((each) => each.text === text);
  if (sample) {
    return { game: sampleName(sample) };
  }
  if (text === data.game.text) {
    return {};
  }
  if (text.length <= LONGEST_PLAIN_TEXT) {
    return { text };
  }
  const packed = await packText(text);
  return packed.length <= LONGEST_PACKED_TEXT ? { packed } : null;
}

/**
 * @param {Record<string, string>} keysOfGame
 * @param {Moment} moment
 */
export function writeMoment(keysOfGame, moment) {
  const link = new URLSearchParams({ ...keysOfGame, solver: moment.solver });
  if (moment.against) {
    link.set("against", moment.against);
  }
  link.set("step", String(moment.step));
  if (moment.follow) {
    link.set("follow", String(moment.follow));
  }
  for (const key of SWITCHES.filter((each) => moment[each])) {
    link.set(key, "1");
  }
  return link;
}
