// A visitor to the page. Its clock stands still until a test moves it, so no test waits or races.
import assert from "node:assert/strict";
import axe from "axe-core";

/** Runs in the page: keeps the timers and animation frames that are yet to fire. */
function countTimers() {
  window.pending = new Set();
  const pairs = { setTimeout: "clearTimeout", requestAnimationFrame: "cancelAnimationFrame" };
  for (const [startName, stopName] of Object.entries(pairs)) {
    const [start, stop] = [window[startName], window[stopName]];
    window[startName] = (action, wait) => {
      const id = start((now) => window.pending.delete(id) && action(now), wait);
      window.pending.add(id);
      return id;
    };
    window[stopName] = (id) => window.pending.delete(id) && stop(id);
  }
}

/**
 * Runs in the page: waits until it has fitted itself to any new sizes. The browser reports those
 * when it next draws, whatever our clock says, and to the newest observer last.
 */
function nextLayout() {
  return new Promise((done) => {
    const observer = new ResizeObserver(() => done(observer.disconnect()));
    observer.observe(document.documentElement);
  });
}

/** Runs in the page: what the first run shows, in the terms of `bingo replay --json`. */
function readRun() {
  const all = (selector, root = document.querySelector(".run")) => [
    ...root.querySelectorAll(selector),
  ];
  const numbered = (board) =>
    all("i", board).flatMap((cell, at) => (cell.matches(".marked, .carried") ? [at] : []));
  const dotted = (svg) =>
    all(".marked, .carried", svg)
      .flatMap((path) => [...path.getAttribute("d").matchAll(/M(\d+) (\d+)/g)])
      .map(([, x, y]) => Number(y) * svg.viewBox.baseVal.width + Number(x))
      .sort((a, b) => a - b);
  const markedCells = (board) => all("svg", board).map(dotted)[0] ?? numbered(board);
  return {
    text: all(".sentence")[0].textContent,
    line: 1 + all(".code li").findIndex((line) => line.matches(".current")),
    marked: all(".board-grid .board").map(markedCells),
    answers: all(".answer b").map((score) => Number.parseInt(score.textContent)),
  };
}

export class Visitor {
  static async arrive(browser) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ reducedMotion: "reduce", permissions });
    const visitor = new Visitor(await context.newPage());
    await visitor.page.clock.install({ time: 0 });
    await visitor.page.clock.pauseAt(3_600_000);
    return visitor;
  }

  constructor(page) {
    this.page = page;
    /** Errors in the page, and requests for anything but the page. */
    this.troubles = [];
    page.on("pageerror", (error) => this.troubles.push(error.message));
    page.on("console", (message) => this.troubles.push(message.text()));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith("blob:")) {
        this.troubles.push(request.url());
      }
    });
  }

  async open(url) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.page.waitForSelector(".run, .refused");
    await this.wait();
    await this.page.evaluate(countTimers);
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector(".run, .refused");
    await this.wait();
  }

  /** Follows a link within the page. */
  follow(fragment) {
    return this.page.evaluate((hash) => {
      history.replaceState(null, "", `#${hash}`);
      return window.onhashchange();
    }, fragment);
  }

  async click(selector) {
    await this.page.click(selector);
    await this.wait();
  }

  /** Pastes as a user does: through the clipboard, at the end of what the text area holds. */
  async paste(text) {
    await this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await this.page.focus("#game");
    await this.press("Control+End", "Control+v");
  }

  async copyLink() {
    await this.page.click("#link");
    await this.page.waitForSelector("#status:has-text('Link copied')");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async wait(milliseconds = 1000) {
    await this.page.clock.runFor(milliseconds);
    await this.page.evaluate(nextLayout);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
    await this.wait();
  }

  /** Puts a text into the text area. This is quicker than Playwright's `fill` for a long one. */
  type(text) {
    return this.page.$eval("#game", (area, value) => {
      area.value = value;
      area.dispatchEvent(new InputEvent("input"));
    }, text);
  }

  async start(text) {
    await this.type(text);
    await this.page.click("#start");
  }

  text(selector) {
    return this.page.locator(selector).first().innerText();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  async step() {
    return Number(await this.page.inputValue("#step"));
  }

  shown() {
    return this.page.evaluate(readRun);
  }

  pendingTimers() {
    return this.page.evaluate(() => window.pending.size);
  }

  /** axe-core needs a clock that runs, so time passes during this. */
  async assertAccessible() {
    const { page } = this;
    await page.clock.resume();
    if (!(await page.evaluate(() => window.axe !== undefined))) {
      await page.evaluate(axe.source);
    }
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  }

  assertUntroubled() {
    assert.deepEqual(this.troubles.splice(0), []);
  }
}
