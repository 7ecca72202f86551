// What a page of the site does beyond being read. The browser itself scrolls, and restores the
// reader's place after Back or a reload: this runs first, so that the page is as long as it was.
"use strict";

/** What this tab has kept under a key, or null. A browser may forbid keeping anything. */
function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The page works all the same, and only forgets.
  }
}

/** Reopens the folds that were open, and opens all of them while the page is being printed. */
function keepFolds() {
  const folds = [...document.querySelectorAll("details")];
  const key = `folds ${location.pathname}`;
  const show = (states) => folds.forEach((fold, k) => (fold.open = Boolean(states[k])));
  let states = recall(key) ?? [];
  let isPrinting = false;
  show(states);
  for (const fold of folds) {
    fold.addEventListener("toggle", () => {
      if (!isPrinting) {
        states = folds.map((each) => each.open);
        remember(key, states);
      }
    });
  }
  addEventListener("beforeprint", () => {
    isPrinting = true;
    show(folds.map(() => true));
  });
  addEventListener("afterprint", () => {
    show(states);
    isPrinting = false;
  });
}

/** Puts a switch under each excerpt of a solver. Any one of them switches the whole book. */
function addMacroSwitches() {
  const boxes = [];
  function show(isOn) {
    document.body.classList.toggle("with-macros", isOn);
    boxes.forEach((box) => (box.checked = isOn));
    remember("macros", isOn);
  }
  for (const excerpt of document.querySelectorAll("div.macros")) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox" });
    box.addEventListener("change", () => {
      const before = box.getBoundingClientRect().top;
      show(box.checked);
      scrollBy(0, box.getBoundingClientRect().top - before);
    });
    const label = Object.assign(document.createElement("label"), { className: "switch" });
    label.append(box, " Show the macros");
    excerpt.after(label);
    boxes.push(box);
  }
  show(recall("macros") ?? false);
}

/** Tints the lines that a link such as `file.html?to=20#l00010` has asked for. */
function tintLines() {
  const first = Number(location.hash.match(/^#l(\d+)$/)?.[1]);
  const last = Number(new URLSearchParams(location.search).get("to") ?? first);
  for (const anchor of document.querySelectorAll("div.line > a[id^='l']")) {
    const number = Number(anchor.id.slice(1));
    anchor.parentElement.classList.toggle("asked", number >= first && number <= last);
  }
}

/** Lets a line that is too long for the screen go on below its own start. */
function hangLines() {
  for (const line of document.querySelectorAll(".textblock div.line")) {
    line.style.setProperty("--indent", line.textContent.match(/^[+-]? */)[0].length);
  }
}

function markThisPage() {
  for (const link of document.querySelectorAll("nav.side a")) {
    if (link.pathname === location.pathname) {
      link.setAttribute("aria-current", "page");
      link.closest("nav").scrollTop = link.offsetTop - innerHeight / 2;
    }
  }
}

keepFolds();
addMacroSwitches();
hangLines();
tintLines();
markThisPage();
addEventListener("hashchange", tintLines);
