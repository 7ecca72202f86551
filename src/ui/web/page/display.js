// What leaves the run alone: the theme, presenting, and whether a phone shows the form.
import { find, findAs } from "./dom.js";

function connectTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const setDark = (/** @type {boolean} */ wanted) => {
    document.documentElement.classList.toggle("dark", wanted);
    find("#theme").setAttribute("aria-pressed", String(wanted));
  };
  setDark(dark.matches);
  dark.onchange = () => setDark(dark.matches);
  find("#theme").onclick = () => setDark(!document.documentElement.classList.contains("dark"));
}

/** The site's copy of the page is told where the book is. */
function connectBook() {
  const { content } = findAs("meta[name=book]", HTMLMetaElement);
  if (content) {
    const link = findAs("#book", HTMLAnchorElement);
    link.href = content;
    link.hidden = false;
  }
}

export class Display {
  present = false;
  /** Called when `present` has changed. */
  onChange = () => {};

  constructor() {
    connectTheme();
    connectBook();
    find("#present").onclick = () => this.setPresent(!this.present);
    find("#form-button").onclick = () => this.showForm(!document.body.matches(".form-open"));
  }

  /** @param {boolean} wanted */
  setPresent(wanted) {
    this.present = wanted;
    document.documentElement.classList.toggle("presenting", wanted);
    find("#present").setAttribute("aria-pressed", String(wanted));
    this.onChange();
  }

  /** @param {boolean} wanted A wide screen always shows the form. A phone has no room to spare. */
  showForm(wanted) {
    document.body.classList.toggle("form-open", wanted);
    find("#form-button").setAttribute("aria-expanded", String(wanted));
  }
}
