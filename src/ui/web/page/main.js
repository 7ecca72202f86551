// Puts the parts together, and opens on the link or on what the page was made from.
import { connectControls } from "./controls.js";
import { connectDisplay } from "./display.js";
import { find, setText } from "./dom.js";
import { loadEngine } from "./engine.js";
import { connectKeys } from "./keys.js";
import { showLink } from "./link.js";
import { Player } from "./player.js";
import { Setup } from "./setup.js";
import { Stage } from "./view.js";
/** @import {PageData} from "./types.js" */

async function main() {
  /** @type {PageData} */
  const data = JSON.parse(find("#data").textContent ?? "");
  const engine = await loadEngine(data.engine);
  const stage = new Stage(engine);
  const player = new Player(engine, stage);
  player.predict = Boolean(data.predict);
  const setup = new Setup(data, engine, player);
  connectDisplay(() => setup.link);
  connectControls(player);
  connectKeys(player);
  stage.onRest = () => showLink(setup.link);
  window.onhashchange = () => setup.followLink();
  setup.followLink();
}

main().catch((error) => {
  document.body.classList.add("refused");
  setText(find("#error"), `The simulator could not start: ${error.message}`);
});
