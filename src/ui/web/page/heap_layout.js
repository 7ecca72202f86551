// Arranges heap blocks so that the arrows between them are short. A chain, such as a linked list,
// runs downwards. Where a block leads to several, as in a tree, they stand on its right.
import { make } from "./dom.js";

/**
 * @typedef {object} DrawnBlock
 * @property {number} object
 * @property {HTMLElement} element
 * @property {number[]} targets The objects that its pointers lead to, in their order.
 */

/**
 * @param {DrawnBlock[]} blocks
 * @returns {HTMLElement[]} A group for each block that no other leads to, and for each ring.
 */
export function arrangeBlocks(blocks) {
  const unplaced = new Map(blocks.map((block) => [block.object, block]));

  /** @param {number[]} objects Takes those that have no place yet. */
  function claim(objects) {
    return objects.flatMap((object) => {
      const block = unplaced.get(object);
      unplaced.delete(object);
      return block ?? [];
    });
  }

  /**
   * @param {DrawnBlock} block
   * @returns {HTMLElement}
   */
  function group(block) {
    const children = claim(block.targets).map(group);
    if (children.length <= 1) {
      return make("div", "chain", block.element, ...children);
    }
    return make("div", "fork", block.element, make("div", "branches", ...children));
  }

  const isLedTo = (/** @type {DrawnBlock} */ block) =>
    blocks.some((other) => other !== block && other.targets.includes(block.object));
  const starts = [...blocks.filter((block) => !isLedTo(block)), ...blocks];
  return starts.flatMap((block) => claim([block.object]).map(group));
}
