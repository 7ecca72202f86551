// An arrow from each pointer that is drawn to what it points at.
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
 * A curve from the right side of one box to the nearest sensible side of another.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function curveBetween(from, to) {
  const [x, y] = [from.right, from.top + from.height / 2];
  const level = to.top + Math.min(to.height / 2, 10);
  const start = `M${x} ${y}C${x + ARROW_BEND} ${y}`;
  if (to.left >= x + 8) {
    return `${start} ${to.left - ARROW_BEND} ${level} ${to.left} ${level}`;
  }
  if (to.top > from.bottom + 8) {
    const middle = to.left + Math.min(to.width / 2, 40);
    return `${start} ${middle} ${to.top - 1.5 * ARROW_BEND} ${middle} ${to.top}`;
  }
  const turn = Math.max(x, to.right) + 1.5 * ARROW_BEND;
  return `M${x} ${y}C${turn} ${y} ${turn} ${level} ${to.right} ${level}`;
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
      arrow.setAttribute("d", curveBetween(boxOf(element), boxOf(target)));
      arrow.setAttribute("class", value.isChanged ? "arrow changed" : "arrow");
      arrows.push(arrow);
    }
  }
  svg.replaceChildren(...arrows);
}
