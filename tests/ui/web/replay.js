// Stepping and playing, held against the native program.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { bingo, json, sample, scratch, writePage } from "./browser.js";

const stepsOf = (input, run) => json("replay", input, "--run", run).steps;

/** What the native program has at a step, in the shape of Visitor.shown(). */
function native(input, run, step) {
  const { steps, marked, first, last } = json("replay", input, "--run", run, "--step", `${step}`);
  const answers = [first, last].map((winner) => winner?.score ?? NaN);
  return { text: steps[0].text, line: steps[0].line, marked, answers };
}

export function testReplay(visitor, url) {
  const { page } = visitor;
  const classroom = sample("classroom");
  const { fault } = json("explain", classroom, "--run", "skip-after-remove");

  test("every solver's state and sentence are the native program's", async () => {
    const solvers = await visitor.texts("#solver option");
    assert.deepEqual(solvers, json("solvers").solvers.map((solver) => solver.name));
    const runs = [...solvers.map((name) => ["classroom", name]), ["nobody-wins", "endless-loop"]];
    for (const [game, solver] of runs) {
      const count = stepsOf(sample(game), solver).length;
      for (const step of [0.3, 0.55, 0.8, 1].map((part) => Math.round(part * count))) {
        await visitor.follow(`game=${game}&solver=${solver}&step=${step}`);
        assert.deepEqual(await visitor.shown(), native(sample(game), solver, step), solver);
      }
    }
  });

  test("a pasted game gives its answers, and a pitfall leads to its fault", async () => {
    const game = sample("full-size");
    await page.selectOption("#solver", "for-loop");
    await visitor.start(`# pasted\n${readFileSync(game, "utf8")}`);
    await visitor.press("End");
    const { first, last } = json("solve", game);
    assert.deepEqual((await visitor.shown()).answers, [first.score, last.score]);
    await page.fill(".nth input", "37");
    await visitor.press("Enter");
    const { board, turn, score } = json("solve", game, "--nth", "37").nth;
    const row = `★37 Board ${board} turn ${turn} ${score}`;
    assert.equal((await visitor.texts(".winner")).at(-1), row);

    await page.selectOption("#solver", "skip-after-remove");
    await visitor.press("f", "r");
    const found = json("explain", game, "--run", "skip-after-remove").fault;
    assert.deepEqual(await visitor.shown(), native(game, "skip-after-remove", found.step));
    assert.equal(await visitor.text(".enlarged .name"), `Board ${found.board}`);
  });

  test("keys and the timeline lead to the steps that they name", async () => {
    const steps = stepsOf(classroom, "flag");
    const nth = (kind, n) => steps.filter((step) => step.kind === kind)[n].step;
    await visitor.follow("game=classroom&solver=flag");
    const moves = [
      [["ArrowRight", "ArrowRight", "ArrowLeft"], 1],
      [["PageDown", "PageDown", "PageDown", "PageUp"], nth("draw", 1)],
      [["Home", "m", "m", "m", "M"], nth("mark", 1)],
      [["w", "w", "W"], nth("win", 0)],
      [["End", "ArrowRight"], steps.length],
      [["g", "1", "7", "Enter"], 17],
    ];
    for (const [keys, step] of moves) {
      await visitor.press(...keys);
      assert.equal(await visitor.step(), step, keys.join());
    }
    await visitor.press("b", "4", "Enter", "m");
    assert.deepEqual(await visitor.texts(".board.current.followed .name"), ["Board 4"]);
    await page.fill("#seek", "9");
    await visitor.wait();
    assert.deepEqual(await visitor.shown(), native(classroom, "flag", 9));
  });

  test("it plays, pauses and stops at the end", async () => {
    await visitor.follow("game=classroom&solver=flag");
    await page.click("#play");
    await visitor.wait(2000);
    assert.equal(await visitor.text("#play"), "Pause");
    await visitor.press(" ");
    const step = await visitor.step();
    assert.ok(step > 1);
    assert.equal(await visitor.pendingTimers(), 0);
    assert.deepEqual(await visitor.shown(), native(classroom, "flag", step));
    await visitor.press(..."+".repeat(20), " ");
    await visitor.wait(3000);
    assert.equal(await visitor.step(), stepsOf(classroom, "flag").length);
    assert.equal(await visitor.pendingTimers(), 0);
  });

  test("Start during play leaves no timer and no state behind", async () => {
    await visitor.follow("game=classroom&solver=no-reset");
    const fresh = await page.innerHTML("#runs");
    await page.click("#play");
    await visitor.wait(400);
    assert.ok((await visitor.pendingTimers()) > 0);
    await page.click("#start");
    await visitor.wait();
    assert.equal(await visitor.pendingTimers(), 0);
    assert.equal(await page.innerHTML("#runs"), fresh);
    assert.equal(await visitor.text("#play"), "Play");
  });

  test("predict mode asks, keeps the secret, and then reveals", async () => {
    await visitor.follow("game=classroom&solver=skip-after-remove&against=index-removal");
    await visitor.press("P");
    assert.equal(await visitor.step(), fault.step);
    assert.match(await visitor.text(".note.question"), /Which board/);
    for (const spoiler of [".note.fault", ".fault-flag", ".wins", ".run + .run .code .current"]) {
      assert.equal(await page.isVisible(spoiler), false, spoiler);
    }
    assert.doesNotMatch(await visitor.text(".run + .run .sentence"), /board|\bi\b/);
    await visitor.press("PageDown");
    assert.match(await visitor.text(".note.reveal"), /Board 4/);
    await visitor.press("Home", "f");
    assert.match(await visitor.text(".note.fault"), /board 3/);
    await visitor.press("p");
  });

  test("two runs show where they differ, and the list slides", async () => {
    await visitor.follow("game=classroom&solver=index-removal&against=skip-after-remove");
    await visitor.press("f");
    assert.deepEqual(await visitor.texts(".solver"), ["skip-after-remove", "index-removal"]);
    assert.deepEqual(await visitor.texts(".board.differs .name"), ["Board 3", "Board 3"]);
    await visitor.press("r", "ArrowLeft");
    const chip = await page.locator(".chip", { hasText: "3" }).first().elementHandle();
    const slot = () => chip.evaluate((each) => each.style.getPropertyValue("--slot"));
    assert.equal(await slot(), "2");
    await visitor.press("ArrowRight");
    assert.equal(await slot(), "1");
  });

  test("the bits are the board's marks", async () => {
    await visitor.follow("game=classroom&solver=bitmask");
    await visitor.press("m", "m", "m", "m");
    const board = await page.getAttribute(".board.current", "data-board");
    const word = (await visitor.shown()).marked[board - 1].reduce((sum, c) => sum + 2 ** c, 0);
    assert.equal(parseInt((await visitor.texts(".bits .row"))[0], 2), word);
  });

  test("the source is plain C until the macros are asked for", async () => {
    await visitor.follow("game=classroom&solver=skip-after-remove&step=47");
    const plain = await visitor.shown();
    assert.doesNotMatch(await visitor.text(".code"), /TRACE_/);
    await visitor.click(".macros");
    assert.match(await visitor.text(".code .current"), /TRACE_VISIT/);
    assert.deepEqual(await visitor.shown(), plain);
    assert.doesNotMatch(await visitor.text(".facts"), /=/);
  });

  test("f goes from fault to fault, and the boards keep the marks that were lost", async () => {
    const { faults } = json("explain", sample("full-size"), "--run", "stray-break", "--all");
    assert.ok(faults.length > 1);
    await visitor.follow("game=full-size&solver=stray-break");
    await visitor.press("f", "f");
    assert.match(await visitor.text(".note.fault"), new RegExp(`Fault 2 of ${faults.length}`));
    assert.equal(await visitor.text(".enlarged .faulty .name"), `Board ${faults[1].board}`);
    assert.ok((await page.locator(".board-grid .lost").count()) >= 1);
  });

  test("the site's copy has a link back to the book", async () => {
    assert.equal(await page.isVisible("#book"), false);
    const html = readFileSync(new URL(url), "utf8");
    const linked = html.replace('name="book" content=""', 'name="book" content="b.html"');
    writeFileSync(scratch("site.html"), linked);
    await visitor.open(new URL("site.html", url).href);
    assert.equal(await page.getAttribute("a:text('Book')", "href"), "b.html");
    assert.ok(await page.isVisible("#book"));
  });

  test("a database's runs replay as they were stored", async () => {
    bingo("trace", classroom, "--solver", "bitmask", "--solver", "stray-break", "-o", "runs.db");
    await visitor.open(writePage("runs.html", "runs.db", "--run", "1", "--step", "30"));
    assert.deepEqual(await visitor.shown(), native("runs.db", "1", 30));
    await page.selectOption("#solver", "2");
    await visitor.press("End");
    assert.deepEqual(await visitor.shown(), native("runs.db", "2", await visitor.step()));
    await page.selectOption("#sample", "tiny");
    assert.equal(await page.inputValue("#solver"), "stray-break");
    await visitor.open(url);
  });
}
