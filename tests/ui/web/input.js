// Games, files and links, good and bad.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { bingo, launch, sample, scratch, writePage } from "./browser.js";

const SMALL_GAME = "1,2,3\n\n1 2\n3 4\n";
const MARKUP = "</script><!--<script><img src=x onerror=console.log(1)>@DATA@";

function nativeRefusal(text) {
  writeFileSync(scratch("game"), text);
  try {
    return bingo("solve", "game");
  } catch (failure) {
    return failure.stderr.trimEnd();
  }
}

export function testInput(visitor, url) {
  const { page } = visitor;
  const error = async () => (await visitor.texts("#error"))[0];

  test("a bad game gets the parser's message at its line, and the text stays", async () => {
    for (const text of ["", `1,2\n\n1 ${MARKUP}`, "1,2,3\n\n1 2\n3 x4\n\n5 6\n7 8\n"]) {
      await visitor.start(text);
      assert.equal(await error(), nativeRefusal(text));
      assert.equal(await page.inputValue("#game"), text);
    }
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    assert.equal(await page.$eval("#game", selected), "x4");
    await visitor.start(SMALL_GAME);
    assert.equal(await error(), "");
  });

  test("keys type in the text area", async () => {
    await visitor.start(SMALL_GAME);
    await page.fill("#game", "");
    await visitor.press("w", " ", "End", "m");
    assert.equal(await page.inputValue("#game"), "w m");
    assert.equal(await visitor.step(), 0);
  });

  test("what is too large, or refused by a solver, gets a message", async () => {
    await visitor.start(bingo("generate", "--boards", "2001", "--side", "2"));
    assert.match(await error(), /too large for a page: 2001 boards/);
    await visitor.start(`${"0,".repeat(6000)}0\n${"\n1 2\n3 4\n".repeat(200)}`);
    assert.match(await error(), /too large for a page: .* more than 1000000 steps/);
    const buffer = Buffer.alloc(2 ** 20 + 1, "1");
    await page.setInputFiles("#file", { name: "huge.txt", mimeType: "text/plain", buffer });
    assert.match(await error(), /1 MiB/);
    await page.selectOption("#solver", "bitmask");
    await visitor.start(bingo("generate", "--boards", "1", "--side", "9"));
    assert.match(await error(), /bitmask does not play this game/);
  });

  test("running out of memory gets a message, and the game stays", async () => {
    const browser = await launch("--js-flags=--wasm-max-mem-pages=80");
    const tab = await browser.newPage();
    await tab.goto(url);
    await tab.waitForSelector(".run");
    const game = `${"0,".repeat(2000)}0\n${"\n1 2\n3 4\n".repeat(100)}`;
    await tab.fill("#game", game);
    await tab.click("#start");
    const [message, text] = [await tab.innerText("#error"), await tab.inputValue("#game")];
    await browser.close();
    assert.match(message, /ran out of memory/);
    assert.equal(text, game);
  });

  test("a dropped file starts, in UTF-16 too", async () => {
    const text = readFileSync(sample("tiny"), "utf8");
    await page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "mine.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, [...Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")]);
    await page.waitForSelector(".run");
    assert.equal(await page.inputValue("#game"), text);
  });

  test("the address leads back to the moment, for a sample or a small game", async () => {
    await visitor.follow("game=tiny&solver=flag&against=no-reset&step=4");
    await visitor.press("ArrowRight");
    assert.match(page.url(), /#game=tiny&solver=flag&against=no-reset&step=5$/);
    await visitor.start(SMALL_GAME);
    await visitor.press("w");
    const moment = await visitor.shown();
    await visitor.open(page.url());
    assert.deepEqual(await visitor.shown(), moment);
    assert.equal(await page.inputValue("#game"), SMALL_GAME);
  });

  test("a bad link says what is wrong with it", async () => {
    for (const key of ["game", "solver", "against", "step", "follow"]) {
      await visitor.follow(`${key}=${encodeURIComponent(MARKUP)}`);
      assert.ok((await error()).includes(`"${MARKUP}"`), key);
    }
    await page.evaluate(() => (location.hash = "game=tiny&step=99999999999999999999"));
    await page.waitForSelector(".run");
    assert.equal(await visitor.text("#steps"), `of ${await visitor.step()}`);
  });

  test("a learner's source and file names stay text", async () => {
    const source = `/* ${MARKUP} */
#include "bingo.h"
void solve(Run *run, const Game *game) { (void)game; TRACE_PASS(run, GOAL_FIRST); }
`;
    writeFileSync(scratch("<img src=x>.c"), source);
    writeFileSync(scratch("small.txt"), SMALL_GAME);
    bingo("trace", "small.txt", "--source", "<img src=x>.c", "-o", "<b>.db");
    await visitor.open(`${writePage("learner.html", "<b>.db")}#macros=1`);
    assert.equal(`${(await visitor.texts(".code li")).join("\n")}\n`, source);
    assert.match(await visitor.text(".file"), /<img src=x>\.c$/);
    assert.ok((await visitor.texts("#sample option")).includes("<b>.db"));
  });
}
