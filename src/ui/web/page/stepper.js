// A word between two buttons, which go back and on by that much: ‹ turn ›
import { cloneTemplate, find, setText } from "./dom.js";

/** By its word, each stepper's two buttons: what the button does, and the key that does that. */
const STEPPERS = {
  step: { "Previous step": "ArrowLeft", "Next step": "ArrowRight" },
  over: { "Step back over calls": "N", "Step over calls": "n" },
  out: { "Back to the call": "O", "Step out": "o" },
  line: { "Previous run of the line": "L", "Next run of the line": "l" },
  mark: { "Previous mark": "M", "Next mark": "m" },
  turn: { "Previous turn": "PageUp", "Next turn": "PageDown" },
  win: { "Previous win": "W", "Next win": "w" },
  change: { "Previous change": "C", "Next change": "c" },
};

/** @typedef {keyof typeof STEPPERS} StepperWord */

/** @param {StepperWord} word */
export function makeStepper(word) {
  const stepper = cloneTemplate("#stepper");
  setText(find("span", stepper), word);
  const buttons = stepper.querySelectorAll("button");
  Object.entries(STEPPERS[word]).forEach(([meaning, key], at) => {
    buttons[at].dataset.key = key;
    buttons[at].title = `${meaning} (${key.replace("Arrow", "").replace("Page", "Page ")})`;
    buttons[at].setAttribute("aria-label", meaning);
  });
  return stepper;
}
