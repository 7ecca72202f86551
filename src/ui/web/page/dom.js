// Small helpers for the document. Text only ever goes in as text, never as markup.

/**
 * The element that matches a selector, checked to be of a type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 */
export function findAs(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`the page has no ${selector}`);
  }
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export function find(selector, root = document) {
  return findAs(selector, HTMLElement, root);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) {
    element.className = className;
  }
  element.append(...children);
  return element;
}

/** @param {string} selector Of a template. Gives a copy of the element in it. */
export function cloneTemplate(selector) {
  const { content } = findAs(selector, HTMLTemplateElement);
  return document.importNode(find("*", content), true);
}

/**
 * Sets an element's text, unless it has that text already.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) {
    element.textContent = String(text);
  }
}

/**
 * Scrolls a box, and never the page, if a child of it is out of view.
 * @param {HTMLElement} box It is the child's offset parent.
 * @param {HTMLElement} child
 */
export function keepInView(box, child) {
  const top = child.offsetTop - box.scrollTop;
  const margin = Math.min(child.offsetHeight, box.clientHeight / 8);
  const bottom = top + child.offsetHeight;
  const fills = top < margin && bottom > box.clientHeight - margin;
  if (!fills && (top < margin || bottom > box.clientHeight - margin)) {
    box.scrollTop = child.offsetTop - (box.clientHeight - child.offsetHeight) / 2;
  }
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/**
 * @param {string} className
 * @param {string} text
 * @param {() => void} onClick
 */
export function makeButton(className, text, onClick) {
  const button = make("button", className, text);
  button.onclick = onClick;
  return button;
}

/**
 * Whether all of a child can be seen in a box that scrolls up and down.
 * @param {HTMLElement} box It is the child's offset parent.
 * @param {HTMLElement} child
 */
export function isInView(box, child) {
  const top = child.offsetTop - box.scrollTop;
  return top >= -1 && top + child.offsetHeight <= box.clientHeight + 1;
}

/** @param {string} message Stands under the form until the next one. "" takes it away. */
export function showStatus(message) {
  setText(find("#status"), message);
}

/**
 * Calls `action` with the number in a form's one field, whenever that is changed. Enter only
 * leaves the field.
 * @param {HTMLElement} form
 * @param {(number: ?number) => void} action An empty field gives null.
 */
export function onNumber(form, action) {
  const field = findAs("input", HTMLInputElement, form);
  field.addEventListener("focus", () => field.select());
  field.addEventListener("input", () => {
    if (/^\d*$/.test(field.value) && !field.validity.badInput) {
      action(field.value === "" ? null : Number(field.value));
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    field.blur();
  });
}

/**
 * Shows a number in a field, unless the user is typing there.
 * @param {HTMLInputElement} field
 * @param {number | string} value
 */
export function setField(field, value) {
  if (document.activeElement !== field) {
    field.value = String(value);
  }
}
