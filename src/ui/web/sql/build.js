// A build script: node build.js SQLITE_FOLDER EXERCISE_LISTER. It writes sql.html in the current
// folder, from console.html, console.wasm and what JoinConsole.cmake wrote.
/* global process */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [sqliteFolder, exerciseLister] = process.argv.slice(2);

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");

const sqlite = readFileSync(join(sqliteFolder, "sqlite3.js"), "utf8");
const parts = {
  STYLES: read("console.css"),
  WORKER: pack(`${sqlite}\n${readFileSync("console_worker.js", "utf8")}`),
  SQLITE: pack(readFileSync(join(sqliteFolder, "sqlite3.wasm"))),
  STORE: pack(readFileSync("console.wasm")),
  EXERCISES: pack(execFileSync(exerciseLister)),
  SCRIPTS: readFileSync("console_start.js", "utf8"),
};
writeFileSync("sql.html", read("console.html").replace(/@([A-Z]+)@/g, (_, name) => parts[name]));
