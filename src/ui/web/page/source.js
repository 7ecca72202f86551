// The solver's source, with the line that acted, and the variables at it.
import { find, keepInView, make, setText } from "./dom.js";
/** @import {Frame, Run} from "./types.js" */

const KEYWORDS = `bool break case char const continue do else enum false for goto if int long return
  sizeof static struct switch true typedef unsigned void while`.split(/\s+/);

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

/**
 * Sets a line's indent apart, so that a narrow box can shrink it and wrap the line under it.
 * @param {HTMLElement} line
 */
function markIndent(line) {
  const first = line.firstChild;
  if (first instanceof Text && /^\s+$/.test(first.data)) {
    line.style.setProperty("--indent", String(first.data.replaceAll("\t", "    ").length));
    line.prepend(make("span", "indent", first));
  }
}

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
  for (const line of lines) {
    markIndent(line);
    line.normalize();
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
    this.start = this.lines.find((each) => each.textContent?.startsWith("void solve(")) ?? this.box;
    setText(find(".file", root), run.file);
    this.observer = new ResizeObserver(() => this.#scroll());
    this.observer.observe(this.box);
  }

  close() {
    this.observer.disconnect();
  }

  /** @param {Frame} frame */
  drawLines(frame) {
    this.box.querySelectorAll("li[class]").forEach((line) => line.removeAttribute("class"));
    this.current = this.lines[frame.line - 1];
    this.cause = frame.atFault ? this.lines[this.run.fault.line - 1] : undefined;
    this.current?.classList.add("current");
    this.cause?.classList.add("cause");
    this.#scroll();
  }

  /** Shows the current line, and with it the fault's cause if both fit. */
  #scroll() {
    const { current: line, cause } = this;
    if (cause && line) {
      const middle = (cause.offsetTop + line.offsetTop + line.offsetHeight) / 2;
      this.box.scrollTop = middle - this.box.clientHeight / 2;
    }
    keepInView(this.box, line ?? this.start);
  }

  /** @param {Frame} frame */
  drawVariables(frame) {
    const pairs = frame.variables.map(([name, value]) =>
      make("div", "", make("dt", "", name), make("dd", "", value)),
    );
    this.variables.replaceChildren(...pairs);
  }
}
