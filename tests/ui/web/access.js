// The page for a room full of people: flashing, screen readers, small screens and axe-core.
import assert from "node:assert/strict";
import { test } from "node:test";

/** Runs in the page: notes when each thing of the runs changes its look or its text. */
function watchChanges() {
  window.changes = new Map();
  window.watcher?.disconnect();
  window.watcher = new MutationObserver((records) => {
    for (const { target, type, oldValue } of records) {
      if (type === "childList" || oldValue !== target.getAttribute("class")) {
        const times = window.changes.get(target) ?? new Set();
        window.changes.set(target, times.add(performance.now()));
      }
    }
  });
  const what = { subtree: true, childList: true, attributeFilter: ["class"] };
  for (const root of document.querySelectorAll("#runs, #narration")) {
    window.watcher.observe(root, { ...what, attributeOldValue: true });
  }
}

/** Runs in the page: the most times that one element changed within a second. */
function mostChanges(selector) {
  const inSecondFrom = (start, _, times) => times.filter((t) => t >= start && t <= start + 1000);
  const counts = [...window.changes]
    .filter(([target]) => target.matches(selector))
    .flatMap(([, times]) => [...times].map(inSecondFrom).map((within) => within.length));
  return Math.max(...counts);
}

export function testAccess(visitor, url) {
  const { page } = visitor;

  /** Three flashes are six changes. The lower bound shows that the watcher sees them. */
  async function assertCalm(mostSpoken) {
    const most = await page.evaluate(mostChanges, "*");
    assert.ok(most >= 2 && most <= 6, `${most} changes in a second`);
    const spoken = await page.evaluate(mostChanges, "#narration");
    assert.ok(spoken >= 1 && spoken <= mostSpoken, `spoken ${spoken} times in a second`);
  }

  test("it opens paused under the warning, and narrates in a live region", async () => {
    assert.match(await visitor.text("#warning"), /Flashing/);
    assert.equal(await visitor.step(), 0);
    await visitor.press("m");
    assert.equal(await visitor.text("[aria-live]"), await visitor.text(".sentence"));
  });

  test("nothing flashes in play, at any speed", async () => {
    for (const speed of ["2", "3", "5", "11"]) {
      await visitor.follow("game=three-boards&solver=no-reset&against=index-removal");
      await page.fill("#speed", speed);
      await visitor.wait(3000);
      await page.evaluate(watchChanges);
      await visitor.press(" ");
      await visitor.wait(400);
      await assertCalm(1);
    }
  });

  test("nor when the timeline is shaken", async () => {
    await visitor.follow("game=three-boards&solver=flag");
    await visitor.wait();
    await page.evaluate(() => {
      const seek = document.querySelector("#seek");
      for (let shake = 0; shake < 40; shake++) {
        setTimeout(() => {
          seek.value = shake % 2 ? seek.max : shake;
          seek.dispatchEvent(new InputEvent("input"));
        }, shake * 37);
      }
    });
    await page.evaluate(watchChanges);
    await visitor.wait(2000);
    await assertCalm(3);
  });

  test("a game plays in ten seconds at top speed, and marks show as they are made", async () => {
    await visitor.follow("game=full-size&solver=index-removal");
    await page.fill("#speed", await page.getAttribute("#speed", "max"));
    await visitor.press(" ");
    const part = (await visitor.step()) / (await page.getAttribute("#seek", "max"));
    assert.ok(part > 0.095 && part < 0.25, `${part} of the run in a second`);
    const { marked } = await visitor.shown();
    await visitor.press(" ");
    assert.deepEqual((await visitor.shown()).marked, marked);
  });

  test("100 boards fit on a small projector, and a phone does not scroll sideways", async () => {
    const overflow = (selector) =>
      page.$eval(selector, (box) => [
        box.scrollWidth - box.clientWidth,
        box.scrollHeight - box.clientHeight,
      ]);
    assert.deepEqual([await overflow(".board-grid"), await overflow("html")].flat(), [0, 0, 0, 0]);
    await page.setViewportSize({ width: 1024, height: 768 });
    await page.focus("#game");
    await page.click("#start"); // The open text area must not cover it.
    await page.setViewportSize({ width: 320, height: 700 });
    await visitor.follow("game=three-boards&solver=bitmask&against=stray-break&step=50");
    assert.equal((await overflow("html"))[0], 0);
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  test("the current source line stays in view when the window changes", async () => {
    await visitor.follow("game=classroom&solver=skip-after-remove&step=47");
    await page.setViewportSize({ width: 390, height: 844 });
    const inView = () => {
      const [box, line] = [".code", ".code .current"].map((each) =>
        document.querySelector(each).getBoundingClientRect(),
      );
      return line.top >= box.top && line.bottom <= box.bottom;
    };
    await page.waitForFunction(inView, null, { timeout: 5000 });
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  test("the list slides, unless motion is to be reduced", async () => {
    await visitor.follow("game=tiny&solver=index-removal&step=3");
    const slide = () => page.$eval(".chip", (chip) => getComputedStyle(chip).transitionProperty);
    assert.equal(await slide(), "none");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    assert.equal(await slide(), "translate");
    await page.emulateMedia({ reducedMotion: "reduce" });
  });

  test("axe-core finds no violation", async () => {
    await visitor.open(`${url}#game=tiny&solver=skip-after-remove&against=bitmask`);
    await visitor.press("f", "p");
    await visitor.assertAccessible();
    await page.click("#theme");
    await visitor.assertAccessible();
    await visitor.start("1,2\n\nx");
    await visitor.assertAccessible();
    await page.click("#help-button");
    await visitor.assertAccessible();
  });
}
