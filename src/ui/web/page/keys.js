// The keys of the terminal replay, wherever the focus is outside a text field.
import { find, findAs } from "./dom.js";
import { STRIDES } from "./engine.js";
/** @import {Player} from "./player.js" */

/** Held down, these would flip something back and forth many times a second. */
const TOGGLES = ["Enter", " ", "p", "f"];

/**
 * @param {Player} player
 * @returns {Record<string, () => void>}
 */
function keyActions(player) {
  return {
    ArrowRight: () => player.move(STRIDES.step, true),
    ArrowLeft: () => player.move(STRIDES.step, false),
    PageDown: () => player.move(STRIDES.turn, true),
    PageUp: () => player.move(STRIDES.turn, false),
    m: () => player.move(STRIDES.mark, true),
    M: () => player.move(STRIDES.mark, false),
    w: () => player.move(STRIDES.win, true),
    W: () => player.move(STRIDES.win, false),
    Home: () => player.seek(0),
    End: () => player.seek(player.steps),
    g: () => find("#step").focus(),
    b: () => find("#follow").focus(),
    f: () => player.showFault(),
    p: () => player.togglePredict(),
    " ": () => player.togglePlay(),
    "+": () => player.setSpeed(player.speed + 1),
    "=": () => player.setSpeed(player.speed + 1),
    "-": () => player.setSpeed(player.speed - 1),
    "?": () => find("#help-button").click(),
    q: () => {
      player.seek(player.step);
      if (document.documentElement.classList.contains("presenting")) {
        find("#present").click();
      }
    },
  };
}

/**
 * Whether a key belongs to the control that has the focus. One reached with Tab keeps the keys
 * that work it. After a click they go to the replay, so that Space does not click again.
 * @param {Element} control
 * @param {string} key
 * @param {boolean} tabbed
 */
function keepsKey(control, key, tabbed) {
  if (key === " ") {
    return tabbed && control.matches("button, select");
  }
  return tabbed && key.startsWith("Arrow") && control.matches("#speed");
}

/** @param {Player} player */
export function connectKeys(player) {
  const actions = keyActions(player);
  let tabbed = false;
  document.addEventListener("pointerdown", () => (tabbed = false));
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    tabbed ||= key === "Tab";
    if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (target.matches("textarea, input[type=number]")) {
      if (key === "Escape") {
        target.blur();
      }
      return;
    }
    if (event.repeat && (TOGGLES.includes(key) || (target.matches("select") && key !== "Tab"))) {
      event.preventDefault();
      return;
    }
    const turnedOff = key.trim().length === 1 && !findAs("#letters", HTMLInputElement).checked;
    const busy = !player.run || document.querySelector("dialog[open]");
    if (Object.hasOwn(actions, key) && !turnedOff && !busy && !keepsKey(target, key, tabbed)) {
      event.preventDefault();
      actions[key]();
    }
  });
}
