// The buttons, sliders and fields under the stage.
import { find, findAs, onNumber, setText } from "./dom.js";
import { STRIDES } from "./engine.js";
/** @import {Player} from "./player.js" */

/** @param {Player} player */
function drawControls(player) {
  const rate = `${player.rate < 10 ? player.rate.toFixed(1) : Math.round(player.rate)} steps/s`;
  const speed = findAs("#speed", HTMLInputElement);
  speed.value = String(player.speed);
  speed.setAttribute("aria-valuetext", rate);
  setText(find("#rate"), rate);
  setText(find("#play span"), player.playing ? "Pause" : "Play");
  find("#play").classList.toggle("playing", player.playing);
  find("#predict").setAttribute("aria-pressed", String(player.predict));
  const follow = findAs("#follow", HTMLInputElement);
  follow.max = String(player.boardCount);
  follow.value = String(player.follow || "");
  const fault = player.run?.fault;
  const atFault = fault?.kind && player.step === fault.shownStep && fault.step !== fault.shownStep;
  const label = atFault ? "Its cause" : "First fault";
  const found = Boolean(fault?.kind ?? player.beside?.fault.kind);
  setText(find("#fault"), found ? label : "No fault");
  find("#fault").classList.toggle("found", found);
}

/** @param {Player} player */
export function connectControls(player) {
  player.onChange = () => drawControls(player);
  for (const [name, stride] of Object.entries(STRIDES)) {
    find(`#previous-${name}`).onclick = () => player.move(stride, false);
    find(`#next-${name}`).onclick = () => player.move(stride, true);
  }
  find("#home").onclick = () => player.seek(0);
  find("#end").onclick = () => player.seek(player.steps);
  find("#play").onclick = () => player.togglePlay();
  find("#fault").onclick = () => player.showFault();
  find("#predict").onclick = () => player.togglePredict();
  const seek = findAs("#seek", HTMLInputElement);
  seek.oninput = () => player.seek(seek.valueAsNumber);
  const speed = findAs("#speed", HTMLInputElement);
  speed.oninput = () => player.setSpeed(speed.valueAsNumber);
  onNumber(find("#step-form"), (step) => player.seek(step));
  onNumber(find("#follow-form"), (board) => player.setFollow(board));
}
