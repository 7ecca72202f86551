// Opens the console when it is asked for: by its button, a link or a dropped database. Until then
// nothing of it is unpacked or drawn.
import { find } from "../page/dom.js";
import { SqlConsole } from "./console.js";
import { takeDroppedDatabases } from "./files.js";
/** @import {ConsoleHost} from "../page/console_host.js" */

/** @type {Promise<ConsoleHost>} */
const hostIsReady = new Promise((resolve) => {
  document.addEventListener("bingo-ready", (event) => {
    resolve(/** @type {CustomEvent} */ (event).detail);
  });
});

/** @type {?SqlConsole} */
let sqlConsole = null;

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  find("#sql").hidden = !isOpen;
  find("#sql-open").ariaExpanded = String(isOpen);
}

async function openConsole() {
  const host = await hostIsReady;
  sqlConsole ??= new SqlConsole(host);
  setOpen(true);
  find("#sql").scrollIntoView({ block: "start" });
  return sqlConsole;
}

/** @param {string} address */
async function followAddress(address) {
  const link = new URLSearchParams(new URL(address).hash.slice(1));
  if (link.has("sql") || link.has("exercise")) {
    (await openConsole()).followLink(link);
  }
}

find("#sql-open").onclick = async () => {
  if (find("#sql").hidden) {
    (await openConsole()).warmUp();
    find("#sql-text").focus({ preventScroll: true });
  } else {
    setOpen(false);
    sqlConsole?.session.mark(new Map());
    sqlConsole?.host.setLinkExtra({});
  }
};

// In the console, the replay's keys work only after a click on a step. Esc leaves a text box.
find("#sql").addEventListener("keydown", (event) => {
  const isOnStep = event.target instanceof Element && event.target.matches("td .sql-link");
  if (event.key === "Enter" || !(isOnStep || event.key === "Escape")) {
    event.stopPropagation();
  }
});

takeDroppedDatabases(async (file) => (await openConsole()).openFile(file));
window.addEventListener("hashchange", (event) => followAddress(event.newURL));
followAddress(location.href);
