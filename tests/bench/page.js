// Measures the simulator page: its size, Start to first picture, and frames at top speed.
// The CMake target `bench-page` runs it.
import { statSync, writeFileSync } from "node:fs";
import { bingo, launch, sample, scratch, writePage } from "../ui/web/browser.js";

const STARTS = 9;

/** Runs in the page: the milliseconds from a click on Start until its frame is painted. */
async function timeStart() {
  await new Promise((done) => setTimeout(done, 300));
  const before = performance.now();
  document.querySelector("#start").click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - before;
}

/** Runs in the page: plays to the end, and gives the milliseconds between frames. */
async function timeFrames() {
  const play = document.querySelector("#play");
  const times = [];
  play.click();
  while (play.matches(".playing")) {
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, at) => time - times[at]);
}

const quantile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))].toFixed(1);

async function measure(page, title, url) {
  await page.goto(url);
  await page.waitForSelector(".run");
  const starts = [];
  while (starts.length < STARTS) {
    starts.push(await page.evaluate(timeStart));
  }
  await page.fill("#speed", await page.getAttribute("#speed", "max"));
  const frames = await page.evaluate(timeFrames);
  const seconds = frames.reduce((sum, time) => sum + time) / 1000;
  console.log(`${title}
  Start to first picture: median ${quantile(starts, 0.5)} ms, worst ${quantile(starts, 1)} ms
  Frames at top speed: median ${quantile(frames, 0.5)} ms, 95% under ${quantile(frames, 0.95)} ms
  The whole run: ${seconds.toFixed(1)} s, ${Math.round(frames.length / seconds)} frames a second`);
}

const kilobytes = (name) => `${Math.round(statSync(scratch(name)).size / 1000)} KB`;
const real = writePage("real.html", sample("full-size"), "--run", "index-removal");
bingo("trace", sample("full-size"), "-o", "runs.db");
writePage("runs.html", "runs.db");
writeFileSync(scratch("large.txt"), bingo("generate", "--boards", "1000"));
const large = writePage("large.html", "large.txt", "--run", "index-removal");

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
console.log(`Chromium ${browser.version()}, headless without a GPU, 1920x1080, index-removal`);
console.log(`Page size: ${kilobytes("real.html")}; with four runs, ${kilobytes("runs.html")}`);
await measure(page, "100 boards", real);
await measure(page, "1,000 boards", large);
await browser.close();
