// The site in headless Chromium, opened from its folder as a reader would. SITE_DIR names that
// folder, which site_test.py fills, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const SITE = process.env.SITE_DIR;
const CHAPTERS = readdirSync(SITE).filter((name) => /^book-.*\.html$/.test(name));
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 375, height: 667 } };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-smooth-scrolling"],
});
after(() => browser.close());

const urlOf = (name) => `${pathToFileURL(join(SITE, "/"))}${name}`;

/** A test with a tab of its own, in which no script may fail and nothing may use the network. */
function visit(title, name, options, body) {
  test(title, async () => {
    const page = await browser.newPage(options);
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("request", (request) => {
      if (request.url().startsWith("http")) {
        troubles.push(request.url());
      }
    });
    try {
      await page.goto(urlOf(name));
      await body(page);
      assert.deepEqual(troubles, []);
    } finally {
      await page.close();
    }
  });
}

/** Runs in the page: the start of each thing that would scroll sideways. */
function tooWide(selector) {
  return [document.documentElement, ...document.querySelectorAll(selector)]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => element.textContent.trim().slice(0, 60));
}

const openFolds = (page) => page.$$eval("details", (all) => all.forEach((it) => (it.open = true)));
const foldStates = (page) => page.$$eval("details", (all) => all.map((it) => it.open));

visit("search finds phrases, words of the text and names", "book.html", LAPTOP, async (page) => {
  const box = page.getByRole("searchbox");
  await box.fill("shallow copy");
  await box.press("Enter");
  await page.waitForSelector("#search-results a");
  const wanted = {
    "shallow copy": /^book-08/,
    bitmask: /^book-09/,
    "no-reset": /^book-08/,
    pointer: /^book-08/,
    segfault: /^book-13/,
    watchpo: /^book-13/,
    "GROUP BY": /^book-04/,
    TRACE_MARK: /^bingo_8h/,
  };
  for (const [words, address] of Object.entries(wanted)) {
    await box.fill(words);
    const found = await page.$$eval("#search-results a", (links) =>
      links.slice(0, 10).map((link) => link.getAttribute("href")),
    );
    assert.ok(found.some((href) => address.test(href)), `${words}: ${found}`);
  }
  await box.fill("<img src=x> title:^ ~( zzzz");
  assert.match(await page.innerText("#search-count"), /<img src=x>.*nothing/);
});

visit("Back and reload keep the place and folds", "book-08-resetting-state.html", LAPTOP,
  async (page) => {
    await page.locator("summary").nth(1).click();
    await page.waitForFunction(() => Object.keys(sessionStorage).some((key) => /fold/.test(key)));
    const link = page.locator("div.source a[href*=_source]").last();
    await link.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    assert.ok(place > 1000);
    async function assertAsItWas() {
      await page.waitForFunction((y) => Math.abs(scrollY - y) < 3, place);
      assert.deepEqual(await foldStates(page), [false, true]);
    }
    await link.click();
    await page.waitForURL(/_source/);
    await page.goBack();
    await assertAsItWas();
    await page.reload();
    await assertAsItWas();
  });

visit("the keys scroll with no click", "book-03-for-loop.html", LAPTOP, async (page) => {
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => scrollY > 400);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => scrollY > 1000);
});

visit("an excerpt leads to its lines", "book-05-removing-while-looping.html", LAPTOP,
  async (page) => {
    const excerpt = await page.locator("div.fragment").nth(1).innerText();
    await page.locator("div.source a").nth(1).click();
    await page.waitForSelector(".asked");
    const lines = await page.locator(".asked").allInnerTexts();
    const squeezed = (text) => text.replace(/\s/g, "");
    const unnumbered = lines.map((line) => line.replace(/\d+/, ""));
    assert.equal(squeezed(unnumbered.join("")), squeezed(excerpt));
    await page.waitForFunction(() => {
      const { top } = document.querySelector(".asked").getBoundingClientRect();
      return top >= 0 && top < innerHeight / 2;
    });
  });

visit("solvers are plain until switched, and macros are links", "book-03-for-loop.html", LAPTOP,
  async (page) => {
    assert.doesNotMatch((await page.locator("div.plain").allInnerTexts()).join(), /TRACE_/);
    const macro = page.getByRole("link", { name: "TRACE_MARK" });
    assert.equal(await macro.count(), 0);
    await page.getByLabel("Show the macros").first().check();
    assert.equal(await page.locator("div.plain:visible").count(), 0);
    await macro.first().click();
    await page.waitForURL(/bingo_8h\.html#/);
    const title = await page.locator(":target ~ h2").first().innerText();
    assert.equal(title.trim(), "TRACE_MARK");
  });

visit("the simulator links back", "book-01-the-game.html", LAPTOP, async (page) => {
  await page.locator("blockquote a").first().click();
  await page.getByRole("link", { name: "Book" }).click();
  await page.waitForURL(/book\.html$/);
});

visit("a query gives in the simulator what the book shows", "book-06-the-pasted-break.html", LAPTOP,
  async (page) => {
    const caption = page.locator("pre.console:has-text('turn = 6') + div.source");
    const session = await caption.evaluate((element) => element.previousElementSibling.innerText);
    await caption.getByRole("link").click();
    await page.waitForSelector("#sql td");
    const cells = await page.locator("#sql td").allInnerTexts();
    assert.deepEqual(cells, session.split("--\n").at(-1).trim().split(/\s+/));
  });

visit("nothing scrolls sideways on a laptop", "book.html", LAPTOP, async (page) => {
  for (const chapter of CHAPTERS) {
    await page.goto(urlOf(chapter));
    await openFolds(page);
    assert.deepEqual(await page.evaluate(tooWide, "div.fragment, pre, table, figure"), [], chapter);
  }
});

visit("on a phone the text comes first, and pictures can be read", "book.html", PHONE,
  async (page) => {
    for (const chapter of CHAPTERS) {
      await page.goto(urlOf(chapter));
      await openFolds(page);
      assert.ok((await page.locator("div.title").boundingBox()).y < 200, chapter);
      assert.deepEqual(await page.evaluate(tooWide, "div.fragment"), [], chapter);
      // The smallest label is 13 px at a picture's own size.
      const labels = await page.$$eval("figure img", (pictures) =>
        pictures.map((picture) => (13 * picture.clientWidth) / picture.naturalWidth),
      );
      assert.deepEqual(labels.filter((size) => size < 11), [], chapter);
    }
  });

const DARK = { ...LAPTOP, colorScheme: "dark" };

visit("print shows the answers, in black on white", "book-06-the-pasted-break.html", DARK,
  async (page) => {
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        window.shutInPrint = document.querySelectorAll("details:not([open])").length;
      }),
    );
    await page.pdf();
    assert.equal(await page.evaluate(() => window.shutInPrint), 0);
    assert.deepEqual(await foldStates(page), [false]);
    await page.emulateMedia({ media: "print" });
    const colours = await page.$$eval("pre.console, .command, .command b", (all) =>
      all.map((element) => getComputedStyle(element).color),
    );
    assert.deepEqual([...new Set(colours)], ["rgb(0, 0, 0)"]);
  });

visit("text and links have enough contrast, light and dark", "book-06-the-pasted-break.html",
  LAPTOP, async (page) => {
    await openFolds(page);
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(
        "axe.run({ runOnly: ['wcag2a', 'wcag2aa'], resultTypes: ['violations'] })",
      );
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    }
  });
