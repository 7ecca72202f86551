// The picture of a program's memory: globals and the call stack on the left, heap blocks on the
// right, and arrows between them.
import { drawArrows } from "./arrows.js";
import { clamp, find, findAs, make, makeButton } from "./dom.js";
import { arrangeBlocks } from "./heap_layout.js";
import { placeKey, ValueDrawing } from "./values.js";
/** @import {Playback} from "./playback.js" */
/** @import {CallFrame, Choice, MemoryFrame, Value} from "./types.js" */
/** @import {Folds} from "./values.js" */

/** The pixels kept free around a value that is scrolled to. */
const REVEAL_MARGIN = 24;

/**
 * How far a box must scroll to show something; to show its start, if all of it does not fit.
 * @param {number} start How far the thing starts after the box starts.
 * @param {number} end How far it ends after the box ends.
 */
function leastScroll(start, end) {
  return Math.min(start - REVEAL_MARGIN, Math.max(0, end + REVEAL_MARGIN));
}

export class MemoryPicture {
  moveMeaning = "Up and Down choose a value.";
  /** @type {Folds} */
  #folds = { opened: new Map(), folded: new Map() };
  /** @type {?ValueDrawing} */
  #drawing = null;
  /** @type {?MemoryFrame} */
  #memory = null;
  /** @type {?Choice} */
  #choice = null;

  /**
   * @param {HTMLElement} root
   * @param {Playback} playback
   * @param {number} run 0 for the run being stepped, whose values can be chosen.
   * @param {(file: number, line: number) => void} showLine
   */
  constructor(root, playback, run, showLine) {
    this.playback = playback;
    this.run = run;
    this.showLine = showLine;
    this.box = find(".memory-box", root);
    this.stack = find(".stack", root);
    this.heap = find(".heap", root);
    this.arrows = findAs(".arrows", SVGSVGElement, root);
    this.box.onclick = (event) => this.#onClick(event);
    const form = find(".find-value", root);
    form.hidden = run !== 0;
    form.onsubmit = (event) => {
      event.preventDefault();
      const field = findAs("input", HTMLInputElement, form);
      field.blur();
      playback.chooseName(field.value);
    };
    this.observer = new ResizeObserver(() => drawArrows(this.arrows, this.#drawing?.drawn ?? []));
    this.observer.observe(this.box);
  }

  close() {
    this.observer.disconnect();
  }

  /**
   * @param {?MemoryFrame} memory Null while it would give away the answer to a question.
   * @param {?Choice} choice
   */
  draw(memory, choice) {
    const hasMoved = memory?.step !== this.#memory?.step;
    const hasChosen = JSON.stringify(choice?.place) !== JSON.stringify(this.#choice?.place);
    this.#memory = memory;
    this.#choice = choice;
    this.#redraw();
    if (hasChosen && choice) {
      this.#reveal([".chosen"]);
    } else if (hasMoved) {
      this.#reveal([".value.changed", ".frame.innermost"]);
    }
  }

  /** @param {number} direction Chooses the value after or before the chosen one. */
  move(direction) {
    const drawn = this.#drawing?.drawn ?? [];
    const at = drawn.findIndex(({ element }) => element.matches(".chosen"));
    const innermost = drawn.findIndex(({ element }) => element.closest(".innermost"));
    const next = drawn[clamp(at < 0 ? innermost : at + direction, 0, drawn.length - 1)];
    if (next) {
      this.playback.choosePlace(next.value.place);
    }
  }

  /** Opens the chosen value, or folds it. */
  toggleChosen() {
    const chosen = this.#drawing?.drawn.find(({ element }) => element.matches(".chosen"));
    if (chosen) {
      this.#drawing?.toggle(chosen.value);
    }
  }

  #redraw() {
    const { globals = [], frames = [], blocks = [], hasMoreBlocks } = this.#memory ?? {};
    const variables = [...globals, ...frames.flatMap((frame) => frame.variables)];
    const chosen = this.#choice?.place;
    const drawing = new ValueDrawing({
      child: (place, index) => this.playback.engine.child(this.run, place, index),
      folds: this.#folds,
      targets: variables.flatMap((each) => each.target ?? []),
      chosen,
      redraw: () => this.#redraw(),
    });
    this.#drawing = drawing;

    const stack = [];
    if (globals.length > 0) {
      stack.push(make("div", "frame", make("p", "frame-name", "Globals"), drawing.table(globals)));
    }
    stack.push(...frames.flatMap((frame) => this.#frame(drawing, frame)));
    if (frames.length === 0 && this.#memory) {
      stack.push(make("p", "left-out", "No function is running."));
    }
    this.stack.replaceChildren(...stack);
    this.heap.replaceChildren(...arrangeBlocks(blocks.map((each) => this.#block(drawing, each))));
    if (hasMoreBlocks) {
      this.heap.append(make("p", "left-out", "More blocks lie further on. Find one by its name."));
    }
    const key = chosen && placeKey(chosen);
    this.#drawnAt(key)?.element.classList.add("chosen");
    drawArrows(this.arrows, drawing.drawn);
  }

  /**
   * @param {ValueDrawing} drawing
   * @param {CallFrame} frame
   */
  #frame(drawing, { name, file, line, isInnermost, callsLeftOut, variables }) {
    const title = makeButton("frame-name", `${name}()`, () => this.showLine(file, line));
    title.append(make("small", "", `line ${line}`));
    title.title = "Show this line";
    const frame = make("div", "frame", title, drawing.table(variables));
    frame.classList.toggle("innermost", isInnermost);
    if (callsLeftOut > 0) {
      return [make("p", "left-out", `${callsLeftOut} more calls`), frame];
    }
    return [frame];
  }

  /**
   * @param {ValueDrawing} drawing
   * @param {Value} block
   */
  #block(drawing, block) {
    const title = make("p", "block-name", block.name ?? "", " ", make("small", "", block.type));
    title.dataset.place = placeKey(block.place);
    const firstPart = drawing.drawn.length;
    const element = make("div", "block", title, drawing.draw(block));
    const targets = drawing.drawn.slice(firstPart).flatMap(({ value }) => value.target ?? []);
    return { object: block.place.object, element, targets: targets.map((each) => each.object) };
  }

  /** @param {string[]} selectors Scrolls the box, and not the page, to the first that matches. */
  #reveal(selectors) {
    const element = selectors.map((each) => this.box.querySelector(each)).find(Boolean);
    if (!element) {
      return;
    }
    const [box, wanted] = [this.box, element].map((each) => each.getBoundingClientRect());
    this.box.scrollTop += leastScroll(wanted.top - box.top, wanted.bottom - box.bottom);
    this.box.scrollLeft += leastScroll(wanted.left - box.left, wanted.right - box.right);
  }

  /** @param {string | null | undefined} key Of a place. */
  #drawnAt(key) {
    return this.#drawing?.drawn.find(({ element }) => element.dataset.place === key);
  }

  /** @param {MouseEvent} event */
  #onClick({ target }) {
    if (this.run !== 0 || !(target instanceof HTMLElement) || target.closest("button")) {
      return;
    }
    const key = target.closest("[data-place]")?.getAttribute("data-place");
    const clicked = this.#drawnAt(key);
    if (clicked) {
      this.playback.choosePlace(clicked.value.place);
    }
  }
}
