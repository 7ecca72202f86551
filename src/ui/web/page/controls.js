// The buttons, sliders and fields under the runs. A button with `data-key` does what that key does.
import { find, findAs, onNumber, setField, setText } from "./dom.js";
import { makeStepper } from "./stepper.js";
/** @import {Playback} from "./playback.js" */
/** @import {StepperWord} from "./stepper.js" */
/** @import {Status} from "./types.js" */

/**
 * @param {StepperWord} word
 * @param {string} [need] Its `data-for`, if it is of no use for some runs.
 */
function addStepper(word, need) {
  const stepper = makeStepper(word);
  const [previous, next] = stepper.querySelectorAll("button");
  previous.id = `previous-${word}`;
  next.id = `next-${word}`;
  if (need) {
    stepper.dataset.for = need;
  }
  find("#controls .ends").before(stepper);
}

/** @param {Status} status */
function faultLabel({ hasFault, isAtFault, faultCount, showsFuture, isProgram }) {
  if (!showsFuture) {
    return "Verdict"; // Whether there is a fault is part of the question.
  }
  if (!hasFault) {
    // Less can be seen of a program than a solver reports, so less is claimed.
    return isProgram ? "No fault seen" : "No fault";
  }
  return isAtFault && faultCount > 1 ? "Next fault" : "First fault";
}

/** @param {Status} status */
function drawControls(status) {
  const rate = `${status.rate} steps/s`;
  const speed = findAs("#speed", HTMLInputElement);
  speed.max = String(status.topSpeed);
  speed.value = String(status.speed);
  speed.setAttribute("aria-valuetext", rate);
  setText(find("#rate"), rate);
  setText(find("#play span"), status.plays ? "Pause" : "Play");
  find("#play").classList.toggle("playing", status.plays);
  find("#predict").setAttribute("aria-pressed", String(status.predict));
  find("#key-question").hidden = !status.predict;
  setField(findAs("#follow", HTMLInputElement), status.follow || "");
  setField(findAs("#turn", HTMLInputElement), status.turn);
  setText(find("#fault"), faultLabel(status));
  find("#fault").classList.toggle("found", status.hasFault && status.showsFuture);
  setText(find("#notice"), status.notice);
}

/**
 * Leaves the controls that are of use for a run. Each says in `data-for` what it needs.
 * @param {Playback} playback
 */
function offerControls(playback) {
  const { run } = playback.view.runs[0];
  /** @type {Record<string, boolean>} */
  const has = { boards: run.hasBoards, solver: !run.isProgram, program: run.isProgram };
  for (const control of document.querySelectorAll("#controls [data-for]")) {
    control.toggleAttribute("hidden", !has[control.getAttribute("data-for") ?? ""]);
  }
}

/** @param {Playback} playback */
export function connectControls(playback) {
  addStepper("step");
  addStepper("over", "program");
  addStepper("out", "program");
  addStepper("line", "program");
  addStepper("mark", "boards");
  addStepper("turn", "boards");
  addStepper("win", "solver");
  playback.onChange = () => drawControls(playback.status);
  playback.view.onOpen.push(() => offerControls(playback));
  document.addEventListener("click", ({ target }) => {
    const key = target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key");
    if (key) {
      playback.press(key);
    }
  });
  const speed = findAs("#speed", HTMLInputElement);
  speed.oninput = () => playback.setSpeed(speed.valueAsNumber);
  onNumber(find("#follow-form"), (board) => playback.follow(board ?? 0));
  onNumber(find("#turn-form"), (turn) => {
    if (turn !== null) {
      playback.seekTurn(turn);
    }
  });
  // A field that is left shows what holds, and not what was typed.
  for (const id of ["#follow", "#turn"]) {
    find(id).addEventListener("blur", () => drawControls(playback.status));
  }
  const more = find("#more");
  more.onclick = () => {
    const isOpen = find("#controls").classList.toggle("all");
    more.setAttribute("aria-expanded", String(isOpen));
  };
}
