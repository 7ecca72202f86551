// An arrow from each pointer that is drawn to what it points at.
import { clamp } from "./dom.js";
/** @import {Place} from "./types.js" */
/** @import {DrawnValue} from "./values.js" */

/** More arrows than this hide what they cross. Each pointer still names its target. */
const MOST_ARROWS = 60;

/** How far an arrow goes straight on, in pixels, as it leaves and as it arrives. */
const ARROW_BEND = 26;

/**
 * The element of a place; or, if that is folded away, of the smallest value that holds it.
 * @param {DrawnValue[]} drawn
 * @param {Place} target
 */
function elementOf(drawn, { object, offset, type }) {
  const holders = drawn.filter(
    ({ value: { place, size } }) =>
      place.object === object && place.offset <= offset && offset < place.offset + size,
  );
  const exact = holders.find(
    ({ value: { place } }) => place.offset === offset && place.type === type,
  );
  // A pointer to the start of a heap block stands for the whole block.
  const block = holders[0]?.element.closest(".block");
  if (block && offset === 0) {
    return block;
  }
  return (exact ?? holders.at(-1))?.element;
}

/**
 * A curve that leaves one box through its top or bottom, and enters another through the side that
 * faces it.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function uprightCurve(from, to) {
  const goesDown = to.top > from.top;
  const [startY, endY] = goesDown ? [from.bottom, to.top] : [from.top, to.bottom];
  const startX = from.left + from.width / 2;
  const margin = Math.min(to.width / 2, ARROW_BEND);
  const endX = clamp(startX, to.left + margin, to.right - margin);
  const middleY = (startY + endY) / 2;
  return `M${startX} ${startY}C${startX} ${middleY} ${endX} ${middleY} ${endX} ${endY}`;
}

/**
 * A curve from a pointer to a heap block.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function curveToHeap(from, to) {
  const [x, y] = [from.right, from.top + from.height / 2];
  const level = to.top + Math.min(to.height / 2, 10);
  if (to.left > x) {
    return `M${x} ${y}C${x + ARROW_BEND} ${y} ${to.left - ARROW_BEND} ${level} ${to.left} ${level}`;
  }
  if (to.top > from.bottom && to.top < from.bottom + 1.5 * ARROW_BEND) {
    return uprightCurve(from, to);
  }
  // Any other goes round by the right, clear of the blocks in between.
  const turn = Math.max(x, to.right) + 1.5 * ARROW_BEND;
  return `M${x} ${y}C${turn} ${y} ${turn} ${level} ${to.right} ${level}`;
}

/**
 * A curve from a pointer to a variable, or to a part of one.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function curveToVariable(from, to) {
  if (to.top > from.bottom || to.bottom < from.top) {
    return uprightCurve(from, to);
  }
  // The two stand on one line, so the arrow dips under it.
  const [startX, endX] = [from, to].map((box) => box.left + box.width / 2);
  const dip = Math.max(from.bottom, to.bottom) + ARROW_BEND / 2;
  return `M${startX} ${from.bottom}C${startX} ${dip} ${endX} ${dip} ${endX} ${to.bottom}`;
}

/**
 * @param {SVGSVGElement} svg It lies over the values, and scrolls with them.
 * @param {DrawnValue[]} drawn
 */
export function drawArrows(svg, drawn) {
  const origin = svg.getBoundingClientRect();
  const boxOf = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMRect(x - origin.x, y - origin.y, width, height);
  };
  const arrows = [];
  for (const { value, element } of drawn) {
    const target = value.target && arrows.length < MOST_ARROWS && elementOf(drawn, value.target);
    if (target) {
      const arrow = document.createElementNS(svg.namespaceURI, "path");
      const curve = value.pointsAtHeap ? curveToHeap : curveToVariable;
      arrow.setAttribute("d", curve(boxOf(element), boxOf(target)));
      arrow.setAttribute("class", value.isChanged ? "arrow changed" : "arrow");
      arrows.push(arrow);
      target.classList.add("pointed-at");
    }
  }
  svg.replaceChildren(...arrows);
}
