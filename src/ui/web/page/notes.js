// What the player has to say at a step: a question, its answer, a fault, or the result.
import { make, makeButton } from "./dom.js";
/** @import {Playback} from "./playback.js" */
/** @import {Frame, Note, Status} from "./types.js" */

/** @param {string} text What stands between backticks in it is code. */
function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 0 ? part : make("code", "", part)));
}

export class Notes {
  /** What is on show, to leave it alone while it holds. */
  #picture = "";

  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
    this.element = make("div", "notes");
    this.element.tabIndex = 0;
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", "Notes on this step");
  }

  /**
   * @param {Note[]} notes
   * @param {Frame} frame Of the run being stepped.
   * @param {Status} status
   */
  draw(notes, frame, status) {
    const offers = this.#offers(frame, status);
    const picture = JSON.stringify([notes, offers]);
    if (picture === this.#picture) {
      return;
    }
    this.#picture = picture;
    const elements = notes.map(({ kind, label, text }) =>
      make("div", `note ${kind}`, make("p", "", make("b", "", label), " ", ...withCode(text))),
    );
    const buttons = offers.map(([key, text]) =>
      makeButton("", text, () => this.playback.press(key)),
    );
    if (buttons.length > 0) {
      const fault = elements.findLast((each) => each.matches(".fault"));
      fault?.append(make("div", "offers", ...buttons));
    }
    const hadNotes = this.element.hasChildNodes();
    this.element.replaceChildren(...elements);
    if (hadNotes) {
      this.element.scrollTop = 0; // This lays out the page, which a first picture can do without.
    }
  }

  /**
   * The moves that lead on from a fault, each as its key and its label.
   * @param {Frame} frame
   * @param {Status} status
   */
  #offers({ fault }, status) {
    const offers = [];
    if (fault && fault.step !== fault.shownStep) {
      const named = fault.blamed ? "Its cause" : "Where it first shows";
      offers.push(["r", status.step === fault.shownStep ? named : "Its effect"]);
    }
    if (fault?.leadsToAnother) {
      offers.push(["F", "The fault that made the answer"]);
    }
    return offers;
  }
}
