// Finds what an audience could not read, or could misread.

/** Runs in the page. Returns a complaint for each clipped number, hidden line or tiny board. */
export function findIllegible() {
  const complaints = [];
  const all = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (element) => `${element.parentElement.className} "${element.textContent}"`;
  const fitsOnScreen = innerWidth >= 1000;

  function textBox(element) {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  }

  /** The part of the screen in which an element can be seen. */
  function windowOf(element) {
    const bottom = fitsOnScreen ? document.querySelector("#controls").offsetTop : Infinity;
    const seen = { left: 0, right: innerWidth, top: -scrollY, bottom };
    for (let box = element.parentElement; box !== document.body; box = box.parentElement) {
      if (getComputedStyle(box).overflow !== "visible") {
        const { left, right, top, bottom } = box.getBoundingClientRect();
        seen.left = Math.max(seen.left, left);
        seen.right = Math.min(seen.right, right);
        seen.top = Math.max(seen.top, top);
        seen.bottom = Math.min(seen.bottom, bottom);
      }
    }
    return seen;
  }

  const isNarrower = (box, seen) => box.left >= seen.left - 1.5 && box.right <= seen.right + 1.5;
  function isWhole(element) {
    const [box, seen] = [element.getBoundingClientRect(), windowOf(element)];
    return isNarrower(box, seen) && box.top >= seen.top - 1.5 && box.bottom <= seen.bottom + 1.5;
  }

  // A list may scroll a number out of sight, but must never cut digits off it.
  const numbers = `.winner > *, .answer b, .ball b, .chip, .facts b, .bits code, .enlarged i,
    .few i`;
  for (const number of all(numbers, document.querySelector("#runs"))) {
    const box = textBox(number);
    const own = number.getBoundingClientRect();
    const fits = isNarrower(box, windowOf(number)) && isNarrower(box, own);
    if (number.textContent && !fits) {
      complaints.push(`clipped: ${name(number)}`);
    }
  }
  for (const field of all("#controls input[type=number]")) {
    if (field.scrollWidth > field.clientWidth) {
      complaints.push(`clipped: the field ${field.id}`);
    }
  }
  for (const part of all(".answer b, .sentence, .note.question, .code .current")) {
    if (!isWhole(part)) {
      complaints.push(`hidden: ${name(part)}`);
    }
  }
  for (const source of all(".source")) {
    for (const sign of [".cause", ".trouble", ".differing"]) {
      const copies = all(sign, source);
      if (copies.length > 0 && !copies.some(isWhole)) {
        complaints.push(`hidden: the line ${sign}`);
      }
    }
    if (source.offsetWidth < 300) {
      complaints.push(`the source is ${source.offsetWidth} pixels wide`);
    }
  }
  for (const board of all(".few .board, .enlarged .board")) {
    const size = parseFloat(getComputedStyle(board.querySelector("i") ?? board).fontSize);
    if (!board.querySelector("i") || size < 9 || !isWhole(board)) {
      complaints.push(`board ${board.dataset.board} is too small or hidden: ${size} pixels`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) {
    complaints.push("the page scrolls sideways");
  }
  return complaints;
}
