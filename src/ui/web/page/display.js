// The buttons that leave the run alone: the theme, presenting, the link and the help.
import { find, findAs, setText } from "./dom.js";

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

/** @param {string} link */
async function copyLink(link) {
  if (!link) {
    return "Only a sample, a small game or this page's own game fits in a link.";
  }
  try {
    await navigator.clipboard.writeText(new URL(link, location.href).href);
    return "Link copied.";
  } catch {
    return "Copy the link from the address bar.";
  }
}

/** @param {() => string} currentLink */
export function connectDisplay(currentLink) {
  connectTheme();
  const present = find("#present");
  present.onclick = () => {
    const presenting = document.documentElement.classList.toggle("presenting");
    present.setAttribute("aria-pressed", String(presenting));
  };
  find("#help-button").onclick = () => findAs("#help", HTMLDialogElement).showModal();
  find("#link").onclick = async () => setText(find("#status"), await copyLink(currentLink()));
  find("#link").onblur = () => setText(find("#status"), "");
}
