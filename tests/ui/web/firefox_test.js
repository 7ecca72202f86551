// The page's main paths in Firefox, from file://, over WebDriver BiDi. FIREFOX names the browser.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import puppeteer from "puppeteer-core";
import { bingo, json, sample, writePage } from "./browser.js";
import { findIllegible } from "./legible.js";

const classroom = sample("classroom");
const url = writePage("page.html", classroom, "--run", "skip-after-remove");
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  defaultViewport: { width: 1024, height: 650 },
  timeout: 100_000,
});
const errors = [];
let page;

const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
const gameText = () => page.$eval("#game", (area) => area.value);

/** Opens an address in a new tab. */
async function open(address) {
  await page?.close();
  page = await browser.newPage();
  page.setDefaultTimeout(100_000);
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(address);
  await page.waitForSelector(".run, .refused");
}

async function reload() {
  await page.reload();
  await page.waitForSelector(".run, .refused");
}

function type(text) {
  const put = (area, value) => {
    area.value = value;
    area.dispatchEvent(new InputEvent("input"));
  };
  return page.$eval("#game", put, text);
}

describe("the simulator in Firefox", () => {
  after(() => browser.close());

  test("two runs are legible at the fault, and play to their answers", async () => {
    await open(`${url}#solver=skip-after-remove&against=index-removal&present=1`);
    await page.keyboard.press("f");
    await page.waitForSelector(".note.fault");
    assert.deepEqual(await page.evaluate(findIllegible), []);
    for (const key of "++++++++ ") {
      await page.keyboard.press(key);
    }
    await page.waitForSelector(".run + .run .last.given");
    assert.equal(await textOf(".run + .run .last b"), String(json("solve", classroom).last.score));
    assert.deepEqual(await page.evaluate(findIllegible), []);
  });

  test("reload and Back keep a game with a typo", async () => {
    const typo = "1,2,3\n\n1 2\n3 x4\n";
    await open(url);
    await type(typo);
    await reload();
    assert.equal(await gameText(), typo);
    await page.goto(writePage("other.html", sample("tiny")));
    await page.evaluate(() => history.back());
    await page.waitForSelector(".refused");
    assert.equal(await gameText(), typo);
    assert.match(await textOf("#error"), /x4/);
  });

  test("a large game gets a link that leads back to it", async () => {
    const game = bingo("generate", "--boards", "100", "--seed", "7");
    await open(url);
    await type(game);
    await page.click("#start");
    await page.waitForFunction(() => location.hash.startsWith("#packed="));
    await open(await page.evaluate(() => location.href));
    assert.equal(await gameText(), game);
    assert.equal((await page.$$(".board-grid .board")).length, 100);
  });

  test("a query's row leads to its step", async () => {
    await open(`${url}#sql=winners`);
    await page.waitForSelector("td .sql-link");
    const step = await textOf("td .sql-link");
    await page.$eval("td .sql-link", (link) => link.click());
    await page.waitForSelector(`#runs[data-step="${step}"]`);
    assert.match(await textOf(".sentence"), /wins/);
  });

  test("no script failed", () => assert.deepEqual(errors, []));
});
