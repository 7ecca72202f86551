// A learner's own program in the page: its memory, its output, and the moves through it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { bingo, json, sample, writePage } from "./browser.js";
import { findIllegible } from "./legible.js";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Runs in the page: for each arrow, the heap block on whose edge it ends. */
function blocksPointedAt() {
  const origin = document.querySelector(".arrows").getBoundingClientRect();
  return [...document.querySelectorAll(".arrow")].map((arrow) => {
    const tip = arrow.getPointAtLength(arrow.getTotalLength());
    const [x, y] = [origin.x + tip.x, origin.y + tip.y];
    const block = [...document.querySelectorAll(".block")].find((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      return x > left - 2 && x < right + 2 && y > top - 2 && y < bottom + 2;
    });
    return block?.querySelector(".block-name").firstChild.textContent;
  });
}

export function testPrograms(visitor) {
  const { page } = visitor;
  const options = { skip: process.env.HAS_RECORDER === "0" && "this build has no recorder" };
  const mainLines = readFileSync(pathOf("programs/lists/main.c"), "utf8").split("\n");
  const currentLine = async () => (await visitor.text(".code .current")).trim();
  const valueOf = (name) => `.innermost .member-name:has(:text-is("${name}")) + .value`;

  /** Goes to the first run of the line of main.c that holds a text. */
  async function goToLine(text) {
    await visitor.press("Home");
    await page.click(`.code li[data-line="${1 + mainLines.findIndex((l) => l.includes(text))}"]`);
    await visitor.press("l");
    assert.ok((await currentLine()).includes(text));
  }

  test("a program with no game shows its frames, in the right file", options, async () => {
    bingo("trace", "--source", pathOf("programs/lists"), "-o", "lists.db");
    await visitor.open(writePage("lists.html", "lists.db"));
    assert.equal(await page.isVisible(".boards"), false);
    await goToLine("Node *head = NULL");
    assert.equal(await visitor.text(`${valueOf("total")}.unset`), "?");
    assert.equal(await visitor.text(`${valueOf("head")}.changed`), "NULL");
    assert.deepEqual(await visitor.texts(".rows > :last-child .value"), ["4", "5", "600"]);

    await goToLine("head = push");
    while ((await currentLine()) !== "node->value = value;") {
      await visitor.press("ArrowRight");
    }
    assert.match(await page.inputValue(".files"), /list\.c$/);
    const { frames } = json("replay", "lists.db", "--step", String(await visitor.step()));
    const titles = frames.reverse().map((frame) => `${frame.function}()line ${frame.line}`);
    assert.deepEqual(await visitor.texts("button.frame-name"), titles);
    assert.equal(await visitor.text(valueOf("value")), "10");
    await visitor.click("#next-out");
    assert.match(await page.inputValue(".files"), /main\.c$/);
  });

  test("arrows show a linked list and a shallow copy", options, async () => {
    await goToLine("copy.scores[1] =");
    const targets = (await page.evaluate(blocksPointedAt)).sort();
    assert.deepEqual(targets, ["block#1", "block#2", "block#3", "block#4", "block#4"]);
    assert.equal(await visitor.text(".block .changed"), "5");
    assert.ok((await visitor.texts(".value")).includes('"<b>red"'));
    for (const [width, height] of [[1024, 768], [1024, 650], [390, 664], [1280, 720]]) {
      await page.setViewportSize({ width, height });
      await visitor.press("ArrowLeft", "ArrowRight");
      assert.deepEqual(await page.evaluate(findIllegible), [], `${width}x${height}`);
    }
  });

  test("a long array shows what was written, and opens on a click", options, async () => {
    await goToLine("squares[300] =");
    assert.equal(await visitor.text(".stack .changed"), "90000");
    const cells = page.locator(".frame:first-child .value");
    assert.ok((await cells.count()) < 10);
    await visitor.click(".gap");
    assert.ok((await cells.count()) > 200);
    await visitor.click(".fold");
    assert.equal(await cells.count(), 1);
  });

  test("a click shows a value's history, and leads to who wrote it", options, async () => {
    const sql = "SELECT step FROM writes WHERE variable = 'head' AND function = 'main'";
    const steps = json("query", "lists.db", sql).map((row) => row.step);
    await goToLine("printf(\"%d");
    await visitor.click(valueOf("head"));
    const listed = await visitor.texts(".history button > :first-child");
    assert.deepEqual(listed, steps.map((step) => `step ${step} `));
    await visitor.assertAccessible();
    await visitor.click("text=Who last wrote this?");
    assert.equal(await visitor.step(), steps.at(-1));
    await visitor.press("C");
    assert.equal(await visitor.step(), steps.at(-2));
  });

  test("the output grows, and a printed number leads to its writer", options, async () => {
    await goToLine('printf("total');
    assert.deepEqual(await visitor.texts(".piece"), ["total "]);
    await visitor.press("End");
    await visitor.click(".piece:has-text('60')");
    await visitor.press("y");
    assert.equal(await currentLine(), "total = sum_of(head);");
  });

  test("a value is never shown under another's index, or cut unnoticed", options, async () => {
    bingo("trace", "--source", pathOf("programs/wide.c"), "-o", "wide.db");
    const [{ step }] = json("query", "wide.db", "SELECT step FROM output");
    await visitor.open(writePage("wide.html", "wide.db", "--step", String(step)));
    assert.ok(await page.isVisible(".index:text-is('40'):has(+ .value:text-is('7'))"));
    await visitor.click(".piece");
    assert.match(await visitor.text(".chosen-name"), /is 45\.\.\./);
  });

  test("a run that is too long gives the steps around the one asked for", options, async () => {
    bingo("trace", "--source", pathOf("programs/long.c"), "-o", "long.db");
    const [{ variables }] = json("replay", "long.db", "--step", "700001").frames;
    await visitor.open(writePage("long.html", "long.db", "--step", "700001"));
    assert.equal(await visitor.step(), 700001);
    assert.equal(await visitor.text(valueOf("total")), String(variables.total));
    await visitor.press("Home");
    assert.match(await visitor.text(".excerpt"), new RegExp(`steps ${await visitor.step()} to`));
    await visitor.press("g", "5");
    assert.match(await visitor.text("#notice"), /holds steps/);
    await visitor.press("Escape");
  });

  test("a recognised program has boards beside its variables", options, async () => {
    const source = pathOf("../../../chapters/examples/day4.c");
    bingo("trace", sample("three-boards"), "--source", source, "-o", "day4.db");
    await visitor.open(writePage("day4.html", "day4.db"));
    await page.setViewportSize({ width: 1024, height: 768 });
    await visitor.press("m", "m", "m");
    const { marked } = json("replay", "day4.db", "--step", String(await visitor.step()));
    assert.equal(marked.flat().length, 3);
    assert.deepEqual((await visitor.shown()).marked, marked);
    assert.ok(await page.isVisible(".frame.innermost"));
    assert.deepEqual(await page.evaluate(findIllegible), []);
    await page.setViewportSize({ width: 1280, height: 720 });
  });
}
