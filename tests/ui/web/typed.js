// Nothing that is typed, pasted or recorded is lost, or swapped for something else.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { bingo, json, sample, scratch, writePage } from "./browser.js";

const DRAWS = "5,1,2,3\n";
const BOARDS = "1 2\n3 4\n\n5 6\n7 8\n";
const OWN_GAME = `${DRAWS}\n${BOARDS}`;

const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export function testTyped(visitor, url) {
  const { page } = visitor;
  const text = () => page.inputValue("#game");
  const largeGame = bingo("generate", "--boards", "100", "--seed", "7");

  test("reload and Back keep a game with a typo, one not started, and a long one", async () => {
    for (const [game, starts] of [[`${OWN_GAME}9 x`, true], [OWN_GAME, false], [largeGame, true]]) {
      await (starts ? visitor.start(game) : visitor.type(game));
      await visitor.reload();
      assert.equal(await text(), game);
    }
    await visitor.type("1,2,\n");
    await page.goto("about:blank");
    await page.goBack();
    await page.waitForSelector(".refused");
    assert.equal(await text(), "1,2,\n");
  });

  test("a sample, and an edit of it, leave the user's game in the menu", async () => {
    await visitor.start(OWN_GAME);
    await page.selectOption("#sample", "tiny");
    await visitor.type(`${await text()}\n# mine`);
    await visitor.open(url);
    await page.selectOption("#sample", "your own, 1 before");
    assert.equal(await text(), OWN_GAME);
  });

  test("a second tab does not erase the games of the first", async () => {
    const second = await page.context().newPage();
    await second.goto(url);
    await visitor.type(`# first tab\n${OWN_GAME}`);
    await second.fill("#game", `# second tab\n${OWN_GAME}`);
    await second.selectOption("#sample", "your own, 1 before");
    assert.match(await second.inputValue("#game"), /^# first tab/);
    await second.close();
  });

  test("once a typo is mended, a control starts the game", async () => {
    await visitor.start(`${OWN_GAME}9 x`);
    assert.equal(await page.isVisible("#error"), true);
    await visitor.type(OWN_GAME);
    await visitor.click("#link");
    assert.equal(await page.locator(".board").count(), 2);
    assert.match(page.url(), /#text=5/);
  });

  test("a paste replaces the sample, and the controls and the link act on it", async () => {
    await visitor.open(url);
    await visitor.paste(largeGame);
    assert.equal(await text(), largeGame);
    assert.equal(await page.inputValue("#solver"), "for-loop");
    assert.equal(await page.isVisible(".board"), false);
    await visitor.press("Escape");
    await visitor.click("#end");
    writeFileSync(scratch("large.txt"), largeGame);
    const { first, last } = json("solve", "large.txt");
    assert.deepEqual((await visitor.shown()).answers, [first.score, last.score]);

    const link = await visitor.copyLink();
    assert.match(await visitor.text("#status"), /receiver needs the file/);
    assert.ok(link.length < largeGame.length);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((each) => each.clear()));
    await visitor.open(link);
    assert.equal(await text(), largeGame);
    assert.deepEqual((await visitor.shown()).answers, [first.score, last.score]);
    await visitor.follow(new URL(link).hash.slice(1, 500));
    assert.match(await visitor.text("#error"), /damaged/);
  });

  test("a pitfall stays if the user chose it, or only changed a number", async () => {
    await visitor.open(url);
    await visitor.start((await text()).replace("6,8,", "8,6,"));
    assert.equal(await page.inputValue("#solver"), "skip-after-remove");
    await page.selectOption("#solver", "no-reset");
    await visitor.start(OWN_GAME);
    assert.equal(await visitor.text(".solver"), "no-reset");
  });

  test("a link keeps Follow, Predict and Present, and so does a change of Against", async () => {
    await visitor.follow("game=classroom&solver=flag");
    await visitor.press("b", "3", "Enter", "p");
    await page.selectOption("#against", "bitmask");
    await visitor.click("#present");
    await visitor.open(await visitor.copyLink());
    assert.equal(await page.inputValue("#follow"), "3");
    for (const button of ["#predict", "#present"]) {
      assert.equal(await page.getAttribute(button, "aria-pressed"), "true");
    }
    await visitor.press("q");
  });

  test("a typo far along the draws is selected alone, and scrolled to", async () => {
    await visitor.start(largeGame.replace(/,(\d+)\n/, ",7o,$1\n"));
    const { word, left, width } = await page.$eval("#game", (area) => ({
      word: area.value.slice(area.selectionStart, area.selectionEnd),
      left: area.scrollLeft,
      width: area.scrollWidth - area.clientWidth,
    }));
    assert.match(word, /^7?o$/);
    assert.ok(width > 0 && left > width - 50);
  });

  test("the draws and the boards may be two files, together or in turn", async () => {
    const [draws, boards] = [fileOf("draws.txt", DRAWS), fileOf("boards.txt", BOARDS)];
    await page.setInputFiles("#file", [boards, draws]);
    await page.waitForSelector(".run");
    assert.equal(await text(), OWN_GAME);
    await page.selectOption("#sample", "tiny");
    await page.setInputFiles("#file", draws);
    await page.waitForSelector(".refused");
    assert.match(await visitor.text("#error"), /two files/);
    assert.doesNotMatch(await visitor.text("#error"), /--draws/);
    await page.setInputFiles("#file", boards);
    await page.waitForSelector(".run");
    assert.equal(await text(), OWN_GAME);
  });

  test("touching the game never swaps a learner's run for one of the kit's", async () => {
    writeFileSync(scratch("mine.c"), bingo("solvers", "--source", "stray-break", "--macros"));
    bingo("trace", sample("classroom"), "--source", "mine.c", "-o", "mine.db");
    await visitor.open(writePage("mine.html", "mine.db"));
    const name = await visitor.text(".solver");
    await visitor.start(`# a note\n${await text()}\n`);
    assert.equal(await visitor.text(".solver"), name);
    await visitor.start(readFileSync(sample("tiny"), "utf8"));
    assert.match(await visitor.text("#error"), /recording of another game/);
    await visitor.click("#restore");
    assert.equal(await visitor.text(".solver"), name);
    assert.equal(await visitor.text("#fault"), "First fault");
    await page.selectOption("#sample", "tiny");
    assert.match(await visitor.text("#status"), /recorded on another game/);
    await page.selectOption("#sample", "classroom");
    assert.equal(await visitor.text(".solver"), name);
  });
}
