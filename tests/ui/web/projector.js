// The page on a projector and on a phone, and with a clicker in the hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { json, sample } from "./browser.js";
import { findIllegible } from "./legible.js";

const SIZES = [[1024, 768], [1024, 650], [1280, 720], [1920, 1080], [390, 664]];

/** Links, each with the keys that lead to the moments that are looked at. */
const SCENES = [
  ["game=classroom&solver=skip-after-remove", ["f", "P", "End"]],
  ["game=classroom&solver=skip-after-remove&against=index-removal", ["f", "P", "PageDown", "End"]],
  ["game=three-boards&solver=no-reset&against=bitmask", ["w", "P", "f", "End"]],
  ["game=full-size&solver=stray-break&against=flag", ["f", "End"]],
];

export function testProjector(visitor) {
  const { page } = visitor;
  const classroom = sample("classroom");

  test("no number is clipped and no line hidden, in any mode at any size", async () => {
    const complaints = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      for (const [link, keys] of SCENES) {
        for (const present of width === 1024 ? [0, 1] : [Number(width > 1280)]) {
          await visitor.follow(`${link}&present=${present}`);
          for (const key of keys) {
            await visitor.press(key);
            const where = `${width}x${height} ${link}&present=${present} ${key}`;
            const found = await page.evaluate(findIllegible);
            complaints.push(...found.map((complaint) => `${where}: ${complaint}`));
          }
        }
      }
    }
    await page.setViewportSize({ width: 1280, height: 720 });
    assert.deepEqual(complaints, []);
  });

  test("the sweep sees a clipped score and a hidden line", async () => {
    await visitor.follow("game=classroom&solver=flag");
    await visitor.press("w");
    await page.$eval(".code", (code) => (code.scrollTop = 0));
    await page.$eval(".winner", (row) => (row.style.marginLeft = "1.2rem"));
    const found = (await page.evaluate(findIllegible)).join("\n");
    assert.match(found, /clipped: winner "84"/);
    assert.match(found, /hidden: code/);
  });

  test("both lines that differ are shown", async () => {
    await visitor.follow("game=classroom&solver=skip-after-remove&against=index-removal");
    await visitor.press("f");
    assert.match(await visitor.text(".code .cause"), /remove_at/);
    assert.match(await visitor.text(".run + .run .code .differing"), /i--/);
  });

  test("a click on the ! goes to the fault", async () => {
    await visitor.follow("game=full-size&solver=skip-after-remove");
    await visitor.click(".fault-flag");
    const step = await visitor.step();
    await visitor.press("Home", "f");
    assert.equal(step, await visitor.step());
  });

  test("a clicker's blank button traps no keys, and a field needs no Enter", async () => {
    await visitor.follow("game=classroom&solver=flag&step=5");
    await visitor.press("b", "ArrowRight", "b", "b", "ArrowRight");
    assert.equal(await visitor.step(), 7);
    await visitor.press("b", "PageDown");
    assert.ok((await visitor.step()) > 7);
    await visitor.press("g", "2", "0");
    assert.equal(await page.getAttribute("#runs", "data-step"), "20");
    await visitor.press("b", "2");
    assert.equal(await visitor.text(".board.followed .name"), "Board 2");
    await visitor.press("Escape");
  });

  test("a followed board keeps its own bits, and has a mask at its win", async () => {
    await visitor.follow("game=classroom&solver=bitmask&follow=2");
    await visitor.press("PageDown", "PageDown", "PageDown");
    assert.equal((await visitor.texts(".bits .label"))[0], "Board 2");
    await visitor.press("w");
    assert.equal((await visitor.texts(".bits .row"))[1], "010010010");
  });

  test("two right solvers do not differ", async () => {
    for (const [solver, against] of [["closed-form", "flag"], ["flag", "closed-form"]]) {
      const { length } = json("replay", classroom, "--run", solver).steps;
      for (const step of [length >> 1, length]) {
        await visitor.follow(`game=classroom&solver=${solver}&against=${against}&step=${step}`);
        assert.deepEqual(await visitor.texts(".board.differs"), []);
      }
    }
  });

  test("on a phone, a link shows the sentence, its line and the faulty board at once", async () => {
    await page.setViewportSize({ width: 390, height: 664 });
    for (const game of ["classroom", "full-size"]) {
      await visitor.follow(`game=${game}&solver=skip-after-remove`);
      await visitor.press("f");
      await visitor.reload();
      const { y: controlsTop } = await page.locator("#controls").boundingBox();
      for (const selector of [".sentence", ".line-now .current", ".board.faulty"]) {
        const { y, height } = await page.locator(selector).first().boundingBox();
        assert.ok(y >= 0 && y + height <= controlsTop, `${game} ${selector}`);
      }
    }
    await visitor.follow("game=classroom&solver=skip-after-remove&against=index-removal");
    await visitor.press("P");
    const question = await page.locator(".note.question").boundingBox();
    assert.ok(question.y + question.height <= (await page.locator("#controls").boundingBox()).y);
    await visitor.click("#form-button");
    assert.ok(await page.isVisible("#solver"));
    await page.setViewportSize({ width: 1280, height: 720 });
  });
}
