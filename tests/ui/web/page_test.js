// The page in headless Chromium. The topics are files of their own, and share one browser.
import { after, afterEach, before, describe } from "node:test";
import { testAccess } from "./access.js";
import { launch, sample, writePage } from "./browser.js";
import { testInput } from "./input.js";
import { testPrograms } from "./programs.js";
import { testProjector } from "./projector.js";
import { testReplay } from "./replay.js";
import { testTyped } from "./typed.js";
import { Visitor } from "./visitor.js";

const TOPICS = [testReplay, testInput, testTyped, testProjector, testPrograms, testAccess];

const browser = await launch();
const visitor = await Visitor.arrive(browser);
const url = writePage("page.html", sample("classroom"), "--run", "skip-after-remove");

describe("the simulator", () => {
  after(() => browser.close());
  for (const topic of TOPICS) {
    describe(topic.name, () => {
      before(() => visitor.open(url));
      afterEach(() => visitor.assertUntroubled());
      topic(visitor, url);
    });
  }
});
