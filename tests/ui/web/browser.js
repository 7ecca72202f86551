// What the page's tests and its benchmark share: the built program, and Chromium to open a page in.
// BINGO and CHROMIUM in the environment name the two programs.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));
const BINGO = resolve(process.env.BINGO ?? join(PROJECT, "build/bingo"));

const folder = mkdtempSync(join(tmpdir(), "bingo-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** The path of a file in a folder that lasts as long as this process. */
export const scratch = (name) => join(folder, name);

/** The path of a sample game. */
export const sample = (name) => join(PROJECT, "traces", `${name}.txt`);

/** Runs the program, and returns what it printed. Exit code 1, a plain no, is an answer too. */
export function bingo(...words) {
  try {
    return execFileSync(BINGO, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  } catch (failure) {
    if (failure.status !== 1) {
      throw failure;
    }
    return failure.stdout;
  }
}

/** What the program prints with `--json`. */
export const json = (...words) => JSON.parse(bingo(...words, "--json"));

/** Writes a page with `bingo replay`, and returns its URL. */
export function writePage(name, ...words) {
  bingo("replay", ...words, "--html", name);
  return pathToFileURL(scratch(name)).href;
}

/** Starts Chromium, with any more flags. */
export function launch(...flags) {
  const search = "command -v chromium-headless-shell || command -v chromium";
  const onPath = () => execFileSync("sh", ["-c", search], { encoding: "utf8" });
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath().trim(),
    args: ["--disable-gpu", "--disable-quic", ...flags],
  });
}
