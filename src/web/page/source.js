// The solver's source, with the line that acted, and the variables at it.
import { find, keepInView, make, setText } from "./dom.js";
/** @import {Frame, Run} from "./types.js" */

const KEYWORDS = `bool break case char const continue do else enum false for goto if int long return
  sizeof static struct switch true typedef unsigned void while`.split(/\s+/);

/** The room that a line's number and margins take, in characters. */
const GUTTER = 7;

/** Each group is named for the class that colours it. Together they match all of any text. */
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>/\*[^]*?(?:\*/|$)|//.*)`,
    String.raw`(?<literal>"(?:\\.|[^"\\\n])*"|\d\w*)`,
    String.raw`(?<macro>TRACE_\w+)`,
    String.raw`(?<keyword>#\w+|(?:${KEYWORDS.join("|")})\b)`,
    String.raw`\w+|\s+|[^]`,
  ].join("|"),
  "g",
);

/** @param {string} source */
function colouredLines(source) {
  const lines = [make("li", "")];
  for (const match of source.replace(/\n$/, "").matchAll(TOKEN)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0];
    match[0].split("\n").forEach((text, at) => {
      if (at > 0) {
        lines.push(make("li", ""));
      }
      lines[lines.length - 1].append(kind ? make("span", kind, text) : text);
    });
  }
  return lines;
}

export class Source {
  /**
   * @param {HTMLElement} root
   * @param {Run} run
   */
  constructor(root, run) {
    this.run = run;
    this.box = find(".code", root);
    this.variables = find(".variables", root);
    this.lines = colouredLines(run.source);
    this.lines.forEach((line) => this.box.append(line));
    this.box.normalize();
    setText(find(".file", root), run.file);
  }

  /** @param {Frame} frame */
  drawLines(frame) {
    this.box.querySelectorAll("li[class]").forEach((line) => line.removeAttribute("class"));
    const line = this.lines[frame.line - 1];
    const cause = frame.atFault ? this.lines[this.run.fault.line - 1] : undefined;
    line?.classList.add("current");
    cause?.classList.add("cause");
    const start = this.lines.find((each) => each.textContent?.startsWith("void solve("));
    for (const wanted of [cause, line ?? start]) {
      if (wanted) {
        keepInView(this.box, wanted);
      }
    }
    if (line) {
      this.#scrollAcross(line);
    }
  }

  /**
   * In a narrow box, a long line gives up as much of its indent as it must to be read.
   * @param {HTMLElement} line
   */
  #scrollAcross(line) {
    const text = line.textContent ?? "";
    const range = document.createRange();
    range.selectNodeContents(line);
    const charWidth = range.getBoundingClientRect().width / (text.length || 1);
    const excess = (GUTTER + text.length) * charWidth - this.box.clientWidth;
    this.box.scrollLeft = Math.min(excess, text.search(/\S|$/) * charWidth);
  }

  /** @param {Frame} frame */
  drawVariables(frame) {
    const pairs = frame.variables.map(([name, value]) =>
      make("div", "", make("dt", "", name), make("dd", "", value)),
    );
    this.variables.replaceChildren(...pairs);
  }
}
