// The page in headless Chromium. The topics are files of their own, and share one browser.
// Name the topics to run as arguments, or none for all.
import { after, afterEach, before, describe } from "node:test";
import { testAccess } from "./access.js";
import { launch, sample, writePage } from "./browser.js";
import { testInput } from "./input.js";
import { testPrograms } from "./programs.js";
import { testProjector } from "./projector.js";
import { testReplay } from "./replay.js";
import { testTyped } from "./typed.js";
import { Visitor } from "./visitor.js";

const TOPICS = {
  replay: testReplay,
  input: testInput,
  typed: testTyped,
  projector: testProjector,
  programs: testPrograms,
  access: testAccess,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TOPICS);

const browser = await launch();
const visitor = await Visitor.arrive(browser);
const url = writePage("page.html", sample("classroom"), "--run", "skip-after-remove");

describe("the simulator", () => {
  after(() => browser.close());
  for (const name of wanted) {
    describe(name, () => {
      before(() => visitor.open(url));
      afterEach(() => visitor.assertUntroubled());
      TOPICS[name](visitor, url);
    });
  }
});
