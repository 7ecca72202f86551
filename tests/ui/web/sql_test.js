// The page's SQL console in headless Chromium, from file://.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, afterEach, describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { bingo, json, launch, sample, scratch, writePage } from "./browser.js";

const projectFile = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const classroom = sample("classroom");
const solvers = ["skip-after-remove", "index-removal"];
const url = writePage("page.html", classroom, "--run", solvers[0], "--against", solvers[1]);
bingo("trace", classroom, ...solvers.flatMap((name) => ["--solver", name]), "-o", "same.db");

const browser = await launch();
const context = await browser.newContext();
const page = await context.newPage();
page.setDefaultTimeout(100_000);
const troubles = [];
let workersStarted = 0;
page.on("pageerror", (error) => troubles.push(error.message));
page.on("console", (message) => troubles.push(message.text()));
page.on("worker", () => workersStarted++);
page.on("request", (request) => {
  if (!request.isNavigationRequest() && !request.url().startsWith("blob:")) {
    troubles.push(request.url());
  }
});

const button = (name) => page.getByRole("button", { name, exact: true });
const box = page.getByRole("textbox", { name: "Query" });
const text = (selector) => page.textContent(selector);
const idle = () => page.waitForSelector('#sql[aria-busy="false"]');
const shownMoment = () =>
  Promise.all(["#solver", "#step"].map((selector) => page.inputValue(selector)));

async function press(name) {
  await button(name).click();
  await idle();
}

async function open(address) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForSelector(".run");
}

/** The rows of the first table, each as its cells joined by bars. */
const rows = () =>
  page.$$eval(".sql-result:first-child tbody tr", (lines) =>
    lines.map((line) => [...line.cells].map((cell) => cell.textContent).join("|")),
  );

async function ask(sql) {
  await box.fill(sql);
  await press("Run query");
  return rows();
}

async function download(name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(name)]);
  await file.saveAs(scratch(file.suggestedFilename()));
  return scratch(file.suggestedFilename());
}

async function openFile(name, buffer) {
  await page.setInputFiles("#sql-file", { name, buffer, mimeType: "application/octet-stream" });
  await idle();
}

describe("the SQL console", () => {
  after(() => browser.close());
  afterEach(() => assert.deepEqual(troubles.splice(0), []));

  test("costs little, and starts only when it is opened", async () => {
    bingo("trace", sample("full-size"), "-o", "four.db");
    writePage("four.html", "four.db");
    assert.ok(statSync(scratch("four.html")).size < 1_500_000);
    await open(url);
    assert.equal(workersStarted, 0);
    await press("SQL");
    assert.match(await text("#sql-views"), /wins run, solver, step, pass, rank/);
  });

  test("gives the rows that the command line gives", async () => {
    for (const name of ["wins", "answers", "skipped", "passes"]) {
      const settings = name === "skipped" ? ["--run", "1"] : [];
      const wanted = json("query", "same.db", name, ...settings).map((row) =>
        Object.values(row).map((value) => value ?? "NULL").join("|"),
      );
      assert.ok(wanted.length > 0);
      assert.deepEqual(await ask(name), wanted);
    }
  });

  test("leads from a step to its moment, and marks the steps on the timeline", async () => {
    await ask("SELECT run, step FROM wins");
    assert.equal((await page.getAttribute(".found path", "d")).match(/M/g).length, 4);
    await button("66").click();
    await page.waitForFunction(() => document.querySelector("#step").value === "66");
    assert.deepEqual(await shownMoment(), ["index-removal", "66"]);

    assert.deepEqual(await ask("SELECT solver FROM runs"), solvers);
    await ask("SELECT step FROM wins WHERE solver = 'skip-after-remove'");
    await button("73").click();
    await page.waitForFunction(() => document.querySelector("#step").value === "73");
    assert.deepEqual(await shownMoment(), ["skip-after-remove", "73"]);
  });

  test("helps with mistakes, changes nothing, and keeps text as text", async () => {
    await ask("SELECT scor FROM wins");
    assert.match(await text("#sql-error"), /:1:8: no such column.*Did you mean score\?/);
    await ask("SELECT * FROM steps WHERE kind = 'visits'");
    assert.match(await text("#sql-notes"), /Did you mean 'visit'\?/);
    for (const sql of ["DELETE FROM draws", "PRAGMA query_only = OFF", "ATTACH 'x' AS y"]) {
      await ask(sql);
      assert.match(await text("#sql-error"), /may only read/);
    }
    const odd = `SELECT '<b>x</b>', char(9), 9007199254740993, count(*) FROM draws WHERE "a" = 'a'`;
    assert.deepEqual(await ask(odd), ["<b>x</b>|\\t|9007199254740993|20"]);
  });

  test("pages a huge result, and stops a query that runs away", async () => {
    const counting = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";
    assert.equal((await ask(`${counting} SELECT i FROM n`)).length, 100);
    await button("Next rows").click();
    assert.equal((await rows())[0], "101");
    assert.match(await text(".sql-pager"), /101 to 200 of the first 100,000/);

    await box.fill(`${counting} SELECT max(i) FROM n`);
    await button("Run query").click();
    await press("Stop");
    assert.equal(await text("#sql-status"), "Stopped.");
    assert.deepEqual(await ask("SELECT count(*) FROM runs"), ["2"]);
  });

  test("saves a result and the runs as the command line would", async () => {
    const sql = "SELECT solver, score, '=1' AS formula FROM wins";
    await ask(sql);
    const csv = readFileSync(await download("Save CSV"), "utf8");
    assert.equal(csv, bingo("query", "same.db", sql, "--csv"));
    const saved = await download("Save .db");
    assert.deepEqual(json("query", saved, "steps"), json("query", "same.db", "steps"));
    assert.equal(json("explain", saved, "--run", "1").fault.kind, "missed-mark");
  });

  test("passes axe-core", async () => {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
    const { violations } = await page.evaluate(() => window.axe.run("#sql"));
    assert.deepEqual(violations.map(({ id }) => id), []);
  });

  test("refuses a foreign or damaged file, and keeps the runs", async () => {
    const whole = projectFile("tests/store/format-1.db");
    const foreign = Buffer.from(whole).fill(0, 68, 72); // Its application_id.
    const cases = [
      [Buffer.from("1,2,3\n".repeat(200)), /x.db is not a trace database/],
      [foreign, /x.db is not a trace database/],
      [whole.subarray(0, whole.length / 2), /x.db is damaged/],
      [Buffer.alloc(0), /x.db is empty/],
    ];
    for (const [bytes, message] of cases) {
      await openFile("x.db", bytes);
      assert.match(await text("#sql-error"), message);
    }
    assert.deepEqual(await ask("SELECT solver FROM runs"), solvers);
  });

  test("opens files of both formats, chosen or dropped", async () => {
    await openFile("old.db", projectFile("tests/store/format-1.db"));
    assert.deepEqual(await ask("SELECT count(*), count(row) FROM wins WHERE run = 1"), ["4|3"]);
    assert.equal(await page.inputValue("#solver"), "11");

    await page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "list.db"));
      const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.querySelector("#runs").dispatchEvent(drop);
    }, [...projectFile("tests/store/format-2.db")]);
    await page.waitForSelector("#sql-status:has-text('Opened list.db')");
    const sql = "SELECT step, old, new FROM writes WHERE variable = 'grid[1][1]'";
    assert.deepEqual(await ask(sql), ["11|NULL|0", "19|0|3"]);
    await button("19").click();
    await page.waitForFunction(() => document.querySelector("#step").value === "19");
  });

  test("opens on a link's query, and loses nothing typed", async () => {
    await open(`${url}#game=tiny&runs=flag,bitmask&sql=board-story&set.board=2&set.run=flag`);
    await page.waitForSelector(".sql-result");
    assert.equal(await text("#sql-runs"), "1  flag\n2  bitmask");
    assert.match(await box.inputValue(), /What happened to one board/);
    assert.match((await rows()).join(";"), /\|win\|/);
    await page.waitForURL(/sql=board-story&runs=flag%2Cbitmask&set.board=2/);

    await box.fill("SELECT 'half typed");
    await page.reload();
    await idle();
    assert.equal(await box.inputValue(), "SELECT 'half typed");
    await page.selectOption("#sql-stock", { index: 1 });
    await idle();
    await page.selectOption("#sql-history", "SELECT 'half typed");
    assert.equal(await box.inputValue(), "SELECT 'half typed");
  });

  test("a second tab erases neither the text nor the history", async () => {
    await open(url);
    await press("SQL");
    const second = await context.newPage();
    await second.goto(`${url}#sql=SELECT 2`);
    await second.waitForSelector(".sql-result");
    await ask("SELECT 'first tab'");
    await box.fill("SELECT 'first tab' -- typed since");
    await second.fill("#sql-text", "SELECT 'second tab'");
    await second.click("#sql-run");
    await second.waitForSelector("td:has-text('second tab')");
    await second.close();
    await page.reload();
    await idle();
    assert.equal(await box.inputValue(), "SELECT 'first tab' -- typed since");
    assert.match(await text("#sql-history"), /second tab.*first tab/);
    await box.press("Escape");
    assert.equal(await page.locator("#sql-text:focus").count(), 0);
  });

  test("a result is not taken for one of the game that has replaced it", async () => {
    await open(`${url}#game=classroom&solver=flag&sql=SELECT max(step) FROM wins`);
    await page.waitForSelector(".sql-result");
    const [step] = await rows();
    await page.selectOption("#sample", "three-boards");
    await press("Save CSV");
    assert.match(await text("#sql-error"), /Run the query again/);
    await button(step).click();
    await page.waitForSelector(`#runs[data-step="${step}"]`);
    assert.equal(await page.inputValue("#sample"), "classroom");
    assert.match(await text(".sentence"), /wins/);
  });

  test("checks the book's exercises, and holds no solution", async () => {
    await open(`${url}#exercise=04-winners`);
    await page.waitForSelector("#sql-task");
    await press("Check my answer");
    assert.match(await text("#sql-error"), /gives 2 columns, and should give 3/);
    for (const name of ["04-winners", "04-waiting", "09-work"]) {
      const label = await page.locator("#sql-exercises option", { hasText: name }).textContent();
      await page.selectOption("#sql-exercises", label);
      await box.fill(projectFile(`chapters/solutions/${name}.sql`).toString());
      await press("Check my answer");
      assert.match(await text("#sql-status"), /^Passed/);
    }
    const packed = Buffer.from(await text("#sql-packed-exercises"), "base64");
    assert.doesNotMatch(gunzipSync(packed).toString(), /score DESC/);
  });

  const needsRecorder = { skip: process.env.HAS_RECORDER === "0" };
  test("says when it holds only a part of a run", needsRecorder, async () => {
    const body = "if (i == 50 || i == 30000) last = i;\n" + "if (i < 0) last = i;\n".repeat(30);
    const loop = `for (int i = 0; i < 32000; i++) {\n${body}}`;
    writeFileSync(scratch("long.c"), `int last;\nint main(void) {\n${loop}\nreturn 0;\n}\n`);
    bingo("trace", "--source", "long.c", "-o", "long.db");
    await open(writePage("long.html", "long.db", "--step", "1000000"));
    await press("SQL");
    const sql = "SELECT step, new FROM writes WHERE variable = 'last'";
    const whole = json("query", "long.db", sql).map(({ step, new: value }) => `${step}|${value}`);
    assert.deepEqual(await ask(sql), whole.slice(1));
    assert.match(await text("#sql-notes"), /This result is partial/);

    await page.setInputFiles("#sql-file", scratch("long.db"));
    await idle();
    assert.deepEqual(await ask(sql), whole);
    const [early] = whole[0].split("|");
    await button(early).click();
    await page.waitForFunction((step) => document.querySelector("#step").value === step, early);
  });
});
