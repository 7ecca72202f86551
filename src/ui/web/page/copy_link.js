// The button that copies a link to the moment on show.
import { find, showStatus } from "./dom.js";
/** @import {Address} from "./address.js" */
/** @import {Setup} from "./setup.js" */

/** @param {Setup} setup */
function whyNoLink(setup) {
  if (!setup.isPlaying) {
    return "There is no link to a game that cannot start.";
  }
  if (setup.playsOpenedFile) {
    return "A link cannot reach a database that you opened. Send that file.";
  }
  return "This game is too long for a link. Send its file.";
}

/**
 * @param {Setup} setup
 * @param {Address} address
 * @returns {Promise<string>} What to tell the user.
 */
async function copyLink(setup, address) {
  setup.startIfEdited();
  const fragment = await address.fragment();
  if (!fragment) {
    return whyNoLink(setup);
  }
  const link = new URL(fragment, location.href);
  const isLocal = link.protocol === "file:";
  const caveat = isLocal ? " It leads to this file, so the receiver needs the file too." : "";
  try {
    await navigator.clipboard.writeText(link.href);
    return `Link copied.${caveat}`;
  } catch {
    return `Copy the link from the address bar.${caveat}`;
  }
}

/**
 * @param {Setup} setup
 * @param {Address} address
 */
export function connectCopyLink(setup, address) {
  const button = find("#link");
  button.onclick = async () => showStatus(await copyLink(setup, address));
  button.onblur = () => showStatus("");
}
