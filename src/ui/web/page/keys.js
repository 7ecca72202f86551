// The keys of the terminal replay, wherever the focus is outside a text box. The player's table
// says what each does. The few that depend on what is drawn come back here.
import { find, findAs, make, setText } from "./dom.js";
/** @import {Display} from "./display.js" */
/** @import {Playback} from "./playback.js" */

/** The keys that move about in a field, once the user has clicked or typed there. */
const CARET_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];

/** The keys that always belong to a field for a number. */
const NUMBER_KEYS = /^(\d|Backspace|Delete|Enter|Tab|Shift|Unidentified|Process)$/;

/**
 * Whether a key belongs to the control that has the focus. One reached with Tab keeps the keys
 * that work it. After a click they go to the replay, so that Space does not click again.
 * @param {Element} control
 * @param {string} key
 * @param {boolean} tabbed
 */
function keepsKey(control, key, tabbed) {
  if (key === "Tab") {
    return true;
  }
  if (key === "Enter") {
    return control.matches("a, select, summary") || (tabbed && control.matches("button"));
  }
  if (key === " ") {
    return tabbed && control.matches("button, select, summary");
  }
  if (key === "ArrowUp" || key === "ArrowDown") {
    return control.matches("select") || (tabbed && control.matches("#speed, [tabindex='0']"));
  }
  return tabbed && key.startsWith("Arrow") && control.matches("#speed");
}

export class Keys {
  /** The focus was last moved with Tab, and not with a pointer. */
  #tabbed = false;
  /**
   * A key has just opened a field, and nothing has been typed there. A clicker's "blank" button
   * sends `b`, so its other buttons must still work.
   */
  #fieldIsUntouched = false;

  /**
   * @param {Playback} playback
   * @param {Display} display
   */
  constructor(playback, display) {
    this.playback = playback;
    this.display = display;
    document.addEventListener("pointerdown", () => {
      this.#tabbed = false;
      this.#fieldIsUntouched = false;
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));
    find("#help-button").onclick = () => this.#showHelp();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target } = event;
    if (key === "Tab") {
      this.#tabbed = true;
    }
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (!(target instanceof HTMLElement) || isChord || document.querySelector("dialog[open]")) {
      return;
    }
    if (target.matches("textarea, input[type=text], input[type=search]")) {
      if (key === "Escape") {
        target.blur();
      }
      return;
    }
    if (target.matches("input[type=number]") && !this.#leavesField(target, event)) {
      return;
    }
    // Held down, these would flip something back and forth many times a second.
    const binding = this.#bindingOf(key);
    const flips = key === "Enter" || target.matches("select") || binding?.repeats === false;
    if (event.repeat && flips && key !== "Tab") {
      event.preventDefault();
      return;
    }
    const isOff = key.trim().length === 1 && !findAs("#letters", HTMLInputElement).checked;
    if (binding && !isOff && !keepsKey(target, key, this.#tabbed)) {
      event.preventDefault();
      this.#doForPage(this.playback.press(key), target);
    }
  }

  /** @param {string} key */
  #bindingOf(key) {
    const unshifted = key === "=" ? "+" : key;
    return this.playback.engine.keys().find((binding) => binding.keys.includes(unshifted));
  }

  /**
   * Any key that is no part of a number leaves a field, and then does what it does elsewhere.
   * @param {HTMLElement} field
   * @param {KeyboardEvent} event
   */
  #leavesField(field, event) {
    const movesCaret = CARET_KEYS.includes(event.key) && !this.#fieldIsUntouched;
    if (NUMBER_KEYS.test(event.key) || movesCaret) {
      this.#fieldIsUntouched = false;
      return false;
    }
    if (event.key.length === 1) {
      event.preventDefault();
    }
    field.blur();
    return true;
  }

  /**
   * @param {string | undefined} action What the player left to the page, if anything.
   * @param {HTMLElement} focused What had the focus when the key was pressed.
   */
  #doForPage(action, focused) {
    const [run] = this.playback.view.runs;
    /** The key that opened a field closes it again. */
    const ask = (/** @type {string} */ selector) => {
      if (!focused.matches(selector)) {
        find(selector).focus();
        this.#fieldIsUntouched = true;
      }
    };
    /** @type {Record<string, () => void>} */
    const actions = {
      up: () => run.moveInPane(-1),
      down: () => run.moveInPane(1),
      pane: () => setText(find("#notice"), run.nextPane()),
      open: () => run.memory.toggleChosen(),
      history: () => {
        if (run.inspector.root.hidden) {
          setText(find("#notice"), "Click a value, or choose one with Up and Down.");
        }
        run.inspector.list.focus();
      },
      askStep: () => ask("#step"),
      askTurn: () => ask("#turn"),
      askBoard: () => ask("#follow"),
      askName: () => ask(".find-value input"),
      boards: () => find(".show-boards", run.element).click(),
      help: () => this.#showHelp(),
      quit: () => {
        this.playback.pause();
        this.display.setPresent(false);
      },
    };
    if (action) {
      actions[action]();
    }
  }

  #showHelp() {
    const bindings = this.playback.engine.keys().filter((binding) => binding.isOfUse);
    const rows = bindings.flatMap(({ label, meaning }) => {
      // In a page, Tab moves the focus, and there is nothing to quit.
      const keys = label.split(", ").filter((key) => key !== "Tab");
      return [
        make("dt", "", ...keys.flatMap((key) => [make("kbd", "", key), " "])),
        make("dd", "", label === "q" ? "pause, and stop presenting" : meaning),
      ];
    });
    find("#key-list").replaceChildren(...rows);
    findAs("#help", HTMLDialogElement).showModal();
  }
}
