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

// The replay's keys are for the replay. After a click on a step they work there, too.
find("#sql").addEventListener("keydown", (event) => {
  const isOnStep = event.target instanceof Element && event.target.matches("td .sql-link");
  if (!isOnStep || event.key === "Enter") {
    event.stopPropagation();
  }
});

takeDroppedDatabases(async (file) => (await openConsole()).openFile(file));
window.addEventListener("hashchange", (event) => followAddress(event.newURL));
followAddress(location.href);
