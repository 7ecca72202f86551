// A run's source, with the line of this step, and under it the facts of a solver's step.
//
// The current line is always scrolled into view. A fault's line and the line that differs between
// two runs may be far from it, so when they do not fit, a copy is pinned under the box.
import { colouredLines } from "./colour.js";
import { find, findAs, isInView, keepInView, make, setText } from "./dom.js";
/** @import {Playback} from "./playback.js" */
/** @import {Frame, Run} from "./types.js" */

/** @typedef {{file: number, line: number}} LineOfFile */

/** Where to open a file before its first step. */
const ENTRY_POINT = /^(void solve|(int )?main) ?\(/;

export class Source {
  moveMeaning = "Up and Down scroll the source.";
  /** The lines of each file, made when it is first shown. @type {HTMLElement[][]} */
  #lines = [];
  #shownFile = -1;
  /** What the box was last scrolled for. */
  #moment = "";
  /** The lines that have a class at this step. @type {HTMLElement[]} */
  #styled = [];
  /** The line of this step. @type {HTMLElement | undefined} */
  #current;
  /** The other lines that must be seen at this step. @type {HTMLElement[]} */
  #wanted = [];

  /**
   * @param {HTMLElement} root
   * @param {Run} run
   * @param {Playback} playback
   * @param {boolean} leads Whether this is the run being stepped.
   */
  constructor(root, run, playback, leads) {
    this.run = run;
    this.playback = playback;
    this.leads = leads;
    this.box = find(".code", root);
    this.pinned = find(".pinned", root);
    this.facts = find(".facts", root);
    this.facts.hidden = run.isProgram;
    this.menu = findAs(".files", HTMLSelectElement, root);
    this.menu.append(...run.files.map((file) => new Option(file.name)));
    this.menu.hidden = run.files.length === 1;
    this.menu.onchange = () => this.#showFile(this.menu.selectedIndex);
    this.title = find(".file", root);
    this.title.hidden = !this.menu.hidden;
    const macros = find(".macros", root);
    macros.hidden = run.isProgram || !leads;
    macros.setAttribute("aria-pressed", String(playback.status.macros));
    macros.onclick = () => playback.press("x");
    this.box.onclick = (event) => this.#onClick(event);
    this.#showFile(0);
    this.observer = new ResizeObserver(() => this.#scroll());
    this.observer.observe(root);
  }

  close() {
    this.observer.disconnect();
  }

  /** @param {Frame} frame */
  drawLines({ step, file, line, fault, differingLine }) {
    const { chosenFile, chosenLine } = this.playback.status;
    this.#styled.forEach((each) => each.removeAttribute("class"));
    this.#styled = [];
    this.#current = this.#style({ file, line }, "current");
    const faulty = fault && this.#style(fault, fault.blamed ? "cause" : "trouble");
    const differing = this.#style({ file: 0, line: differingLine }, "differing");
    this.#wanted = [...new Set([faulty, differing])].filter((each) => each !== undefined);
    if (this.leads) {
      this.#style({ file: chosenFile, line: chosenLine }, "chosen");
    }
    // Until there is something new to see, the box stays where the user has scrolled it.
    const moment = JSON.stringify([step, line, fault, differingLine]);
    if (moment !== this.#moment) {
      this.#moment = moment;
      this.#showFile(file);
      this.#scroll();
    }
  }

  /** @param {Frame} frame */
  drawFacts({ facts }) {
    const items = facts.map(({ label, value }) =>
      make("span", "", `${label} `, make("b", "", value)),
    );
    this.facts.replaceChildren(make("span", "label", "This step"), ...items);
  }

  /** The current line again, for a screen on which the box is far from the sentence. */
  copyOfCurrentLine() {
    return this.#current ? [this.#current.cloneNode(true)] : [];
  }

  /**
   * Shows a line that is not this step's, such as the one that a caller waits on.
   * @param {number} file
   * @param {number} line
   */
  visit(file, line) {
    const element = this.#style({ file, line }, "visited");
    if (element) {
      this.#showFile(file);
      keepInView(this.box, element);
    }
  }

  /** @param {number} direction */
  move(direction) {
    this.box.scrollTop += 2 * direction * parseFloat(getComputedStyle(this.box).lineHeight);
  }

  /** @param {number} file */
  #linesOf(file) {
    if (!this.#lines[file]) {
      const { name, text } = this.run.files[file];
      this.#lines[file] = colouredLines(text);
      this.#lines[file].forEach((line) => (line.dataset.file = name));
    }
    return this.#lines[file];
  }

  /**
   * @param {LineOfFile} place
   * @param {string} className
   * @returns {HTMLElement | undefined} The line, if there is one.
   */
  #style({ file, line }, className) {
    const element = this.#linesOf(file)[line - 1];
    if (element) {
      element.classList.add(className);
      this.#styled.push(element);
    }
    return element;
  }

  /** @param {number} file */
  #showFile(file) {
    if (file !== this.#shownFile) {
      this.#shownFile = file;
      this.box.replaceChildren();
      this.#linesOf(file).forEach((line) => this.box.append(line));
      this.menu.selectedIndex = file;
      setText(this.title, this.run.files[file].name);
    }
  }

  #scroll() {
    this.pinned.replaceChildren();
    this.#scrollTo(this.#wanted);
    const unseen = this.#wanted.filter(
      (line) => line !== this.#current && !(line.isConnected && isInView(this.box, line)),
    );
    if (unseen.length === 0) {
      return;
    }
    // Pinning takes height from the box, so every other wanted line is pinned too.
    for (const line of this.#wanted.filter((each) => each !== this.#current)) {
      const copy = /** @type {HTMLElement} */ (line.cloneNode(true));
      copy.classList.toggle("elsewhere", !line.isConnected);
      this.pinned.append(copy);
    }
    this.#scrollTo([]);
  }

  /** @param {HTMLElement[]} others They are shown with the current line, if all fit. */
  #scrollTo(others) {
    const { box } = this;
    const lines = [this.#current, ...others].flatMap((line) => (line?.isConnected ? [line] : []));
    if (lines.length === 0) {
      const all = this.#linesOf(this.#shownFile);
      keepInView(box, all.find((line) => ENTRY_POINT.test(line.textContent ?? "")) ?? all[0]);
      return;
    }
    const top = Math.min(...lines.map((line) => line.offsetTop));
    const bottom = Math.max(...lines.map((line) => line.offsetTop + line.offsetHeight));
    if (lines.length > 1 && bottom - top <= box.clientHeight) {
      box.scrollTop = (top + bottom - box.clientHeight) / 2;
    } else {
      keepInView(box, lines[0]);
    }
  }

  /** @param {MouseEvent} event A click on a line chooses it, and a second lets it go. */
  #onClick({ target }) {
    const element = target instanceof Element ? target.closest("li") : null;
    if (!element || !this.leads || !getSelection()?.isCollapsed) {
      return;
    }
    const line = element.matches(".chosen") ? 0 : Number(element.dataset.line);
    this.playback.chooseLine(this.#shownFile, line);
  }
}
