// C source as coloured lines.
import { make } from "./dom.js";

const KEYWORDS = `bool break case char const continue default do double else enum extern false float
  for goto if inline int long return short signed sizeof static struct switch true typedef union
  unsigned void while`.split(/\s+/);

/** Each group is named for the class that colours it. Together they match all of any text. */
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>/\*[^]*?(?:\*/|$)|//.*)`,
    String.raw`(?<literal>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\d\w*)`,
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

/** @param {string} source Gives an element for each line. */
export function colouredLines(source) {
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
  lines.forEach((line, at) => {
    line.dataset.line = String(at + 1);
    markIndent(line);
    line.normalize();
  });
  return lines;
}
