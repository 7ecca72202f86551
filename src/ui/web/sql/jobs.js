// The console does one thing at a time. Stop, or a new job, ends the one that is running.
import { find } from "../page/dom.js";
import { Stopped } from "./database.js";
import { messages } from "./messages.js";

/**
 * Does some work, and says how it ended unless the work has said so itself.
 * @param {string} doing
 * @param {() => Promise<void>} work
 */
async function perform(doing, work) {
  messages.clear();
  messages.status(doing);
  find("#sql-stop").hidden = false;
  let ending = "";
  try {
    await work();
  } catch (thrown) {
    if (thrown instanceof Stopped) {
      ending = "Stopped.";
    } else {
      messages.error(/** @type {Error} */ (thrown).message);
    }
  }
  find("#sql-stop").hidden = true;
  if (find("#sql-status").textContent === doing) {
    messages.status(ending);
  }
}

export class Jobs {
  /** The job that was started last, until it has ended. @type {?Promise<void>} */
  latest = null;

  /** @param {() => void} stop Makes the work that is running throw Stopped. */
  constructor(stop) {
    this.stop = stop;
    find("#sql-stop").onclick = stop;
  }

  /**
   * @param {string} doing What to say meanwhile.
   * @param {() => Promise<void>} work
   */
  start(doing, work) {
    const earlier = this.latest;
    if (earlier) {
      this.stop();
    }
    const takeTurn = async () => {
      await earlier;
      // While this job waited or worked, a newer one may have taken its place.
      if (this.latest === job) {
        await perform(doing, work);
      }
      if (this.latest === job) {
        this.latest = null;
        find("#sql").ariaBusy = "false";
      }
    };
    const job = takeTurn();
    this.latest = job;
    find("#sql").ariaBusy = "true";
  }
}
