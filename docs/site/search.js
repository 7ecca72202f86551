// The search page. docs/tools/search.py writes the entries, and lunr ranks them.
"use strict";

const MOST_RESULTS = 40;
const { lunr, searchEntries } = window;

// A word ends at anything that cannot be in a name of C. No word is too common: `for` and `if`
// are what a reader of this book may be looking for.
lunr.tokenizer.separator = /[^\p{L}\p{N}_]+/u;
const index = lunr(function () {
  this.pipeline.remove(lunr.stopWordFilter);
  this.field("title", { boost: 4 });
  this.field("text");
  this.field("name");
  searchEntries.forEach((entry, id) => this.add({ id, ...entry }));
});

/** The entries that hold every word. With `asPrefix`, the last word may be unfinished. */
function lookUp(words, asPrefix) {
  const presence = lunr.Query.presence.REQUIRED;
  const hits = index.query((query) => {
    words.forEach((word, k) => {
      if (asPrefix && k === words.length - 1) {
        query.term(word, { presence, wildcard: lunr.Query.wildcard.TRAILING, usePipeline: false });
      } else {
        query.term(word, { presence });
      }
    });
  });
  return hits.map((hit) => searchEntries[hit.ref]);
}

/** The best entries first: those that hold the words side by side, and then the others. */
function find(words, phrase) {
  let entries = lookUp(words, false);
  if (entries.length === 0) {
    entries = lookUp(words, true);
  }
  const hasPhrase = (entry) => phrase.test(`${entry.name ?? entry.title} ${entry.text ?? ""}`);
  return [...entries.filter(hasPhrase), ...entries.filter((entry) => !hasPhrase(entry))];
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** The text around the first of the patterns that matches, with the match marked. */
function snippet(text, patterns) {
  const match = patterns.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!match) {
    return element("p", text.slice(0, 200));
  }
  const end = match.index + match[0].length;
  const before = text.slice(0, match.index).replace(/^.+?(\s.{0,80})$/, "…$1");
  const after = text.slice(end).replace(/^(.{120}\S*).+/, "$1 …");
  return element("p", before, element("mark", match[0]), after);
}

function show(typed) {
  const words = lunr.tokenizer(typed).map(String);
  const count = document.getElementById("search-count");
  const list = document.getElementById("search-results");
  list.replaceChildren();
  if (words.length === 0) {
    count.textContent = "Type a word in the search box.";
    return;
  }
  const patterns = [words.join("\\W+"), ...words].map((source) => new RegExp(source, "i"));
  const entries = find(words, patterns[0]);
  count.textContent = `Found for “${typed}”: ${entries.length || "nothing"}.`;
  if (entries.length > MOST_RESULTS) {
    count.append(` These are the best ${MOST_RESULTS}.`);
  }
  for (const entry of entries.slice(0, MOST_RESULTS)) {
    const link = element("a", entry.name ?? entry.title);
    link.href = entry.address;
    const item = element("li", link);
    if (entry.page !== entry.title) {
      item.append(" ", element("small", entry.page));
    }
    if (entry.text) {
      item.append(snippet(entry.text, patterns));
    }
    list.append(item);
  }
}

const box = document.querySelector("input[name=q]");
box.value = new URLSearchParams(location.search).get("q") ?? "";
box.addEventListener("input", () => {
  history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`);
  show(box.value);
});
show(box.value);
