// Puts the parts together, and opens on the link or on what the page was made from.
import { Address } from "./address.js";
import { ConsoleHost, offerToConsole } from "./console_host.js";
import { connectControls } from "./controls.js";
import { connectCopyLink } from "./copy_link.js";
import { Display } from "./display.js";
import { find, setText } from "./dom.js";
import { loadEngine } from "./engine.js";
import { Keys } from "./keys.js";
import { Playback } from "./playback.js";
import { Setup } from "./setup.js";
import { OutOfMemory } from "./wasm.js";
/** @import {PageData} from "./types.js" */

/** @param {string} message Takes the place of the replay. The game's text stays. */
function giveUp(message) {
  document.body.classList.add("refused");
  setText(find("#error"), message);
}

/** @param {unknown} thrown */
function onUncaught(thrown) {
  if (thrown instanceof OutOfMemory) {
    giveUp(thrown.message);
  }
}

async function main() {
  const wholePageIsRead = new Promise((resolve) => {
    document.addEventListener("DOMContentLoaded", resolve);
  });
  /** @type {PageData} */
  const data = JSON.parse(find("#data").textContent ?? "");
  const engine = loadEngine(data.engine);
  const display = new Display();
  const playback = new Playback(engine);
  const setup = new Setup(data, engine, playback, display);
  const address = new Address(data, setup);
  new Keys(playback, display);
  connectControls(playback);
  connectCopyLink(setup, address);
  playback.view.onRest = () => address.update();
  display.onChange = () => address.update();
  await address.follow();
  await wholePageIsRead;
  setup.games.listSavedDrafts();
  offerToConsole(new ConsoleHost(engine, playback, setup, address));
}

window.addEventListener("error", (event) => onUncaught(event.error));
window.addEventListener("unhandledrejection", (event) => onUncaught(event.reason));
main().catch((error) => giveUp(`The simulator could not start: ${error.message}`));
