// Ties our C to SQLite's, in the worker. page_connection.c is the other side of this border.
/** @import {WasmModule} from "../page/wasm.js" */

/**
 * Starts SQLite. The package's own script stands before ours, and defines sqlite3InitModule.
 * @param {ArrayBuffer} bytes Its WebAssembly.
 * @returns {Promise<any>}
 */
export function startSqlite(bytes) {
  const scope = /** @type {any} */ (globalThis);
  // It warns that it cannot keep files from one visit to the next, which we do not want anyway.
  scope.sqlite3ApiConfig = { warn: () => {} };
  return scope.sqlite3InitModule({ wasmBinary: bytes });
}

/**
 * The name of a file in SQLite's memory.
 * @param {string} path As the user knows it.
 */
export const memoryPath = (path) => `/${encodeURIComponent(path).slice(0, 100)}.db`;

/**
 * Opens a file that may come from anyone, as store/native/connect.c does.
 * @param {any} sqlite
 * @param {string} path
 * @param {number} longestValue
 * @param {number} mostColumns
 */
function openDistrusted(sqlite, path, longestValue, mostColumns) {
  const { capi, wasm } = sqlite;
  const out = wasm.allocPtr();
  const flags = capi.SQLITE_OPEN_READWRITE | capi.SQLITE_OPEN_CREATE;
  const code = capi.sqlite3_open_v2(memoryPath(path), out, flags, null);
  const db = wasm.peekPtr(out);
  wasm.dealloc(out);
  if (code !== capi.SQLITE_OK) {
    capi.sqlite3_close_v2(db);
    return 0;
  }
  capi.sqlite3_db_config(db, capi.SQLITE_DBCONFIG_DEFENSIVE, 1, 0);
  capi.sqlite3_db_config(db, capi.SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, 0);
  capi.sqlite3_db_config(db, capi.SQLITE_DBCONFIG_ENABLE_VIEW, 0, 0);
  capi.sqlite3_db_config(db, capi.SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, 0);
  // "flag" in double quotes is then taken for text, as on the command line.
  capi.sqlite3_db_config(db, capi.SQLITE_DBCONFIG_DQS_DML, 1, 0);
  capi.sqlite3_limit(db, capi.SQLITE_LIMIT_LENGTH, longestValue);
  capi.sqlite3_limit(db, capi.SQLITE_LIMIT_COLUMN, mostColumns);
  capi.sqlite3_limit(db, capi.SQLITE_LIMIT_ATTACHED, 0);
  // Only so can a file in WAL mode be read without shared memory.
  capi.sqlite3_exec(db, "PRAGMA locking_mode = EXCLUSIVE", 0, 0, 0);
  return db;
}

/**
 * Copies a string into our C's memory, for `free`. WasmModule.call() cannot be used within a call.
 * @param {WasmModule} store
 * @param {string} string
 */
function copyString(store, string) {
  const bytes = new TextEncoder().encode(`${string}\0`);
  const address = store.functions.malloc(bytes.length);
  store.bytesAt(address, bytes.length).set(bytes);
  return address;
}

/**
 * @param {any} sqlite
 * @param {WasmModule} store
 * @param {number} db
 * @param {number} guard The address of a QueryGuard, or 0.
 * @param {number} instructions
 */
function setGuard(sqlite, store, db, guard, instructions) {
  const { capi } = sqlite;
  /** @type {(context: number, action: number, name: string, argument: string) => number} */
  const authorize = (_, action, name, argument) => {
    const strings = [name, argument].map((each) => copyString(store, each || ""));
    const allows = store.functions.console_guard_allows(guard, action, ...strings);
    strings.forEach((address) => store.functions.free(address));
    return allows ? capi.SQLITE_OK : capi.SQLITE_DENY;
  };
  const shouldStop = () => store.functions.console_guard_stops(guard);
  capi.sqlite3_db_config(db, capi.SQLITE_DBCONFIG_ENABLE_VIEW, Number(guard !== 0), 0);
  capi.sqlite3_set_authorizer(db, guard ? authorize : 0, 0);
  capi.sqlite3_progress_handler(db, instructions, guard ? shouldStop : 0, 0);
}

/**
 * What our module imports: SQLite's functions, and the bridge between the two memories.
 * @param {any} sqlite
 * @param {WasmModule} store
 * @param {(note: string) => void} onNote
 */
export function sqliteImports(sqlite, store, onNote) {
  const { wasm } = sqlite;
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const bridge = {
    bridge_open: (path, longestValue, mostColumns) =>
      openDistrusted(sqlite, store.stringAt(path), longestValue, mostColumns),
    bridge_guard: (db, guard, instructions) => setGuard(sqlite, store, db, guard, instructions),
    bridge_put: (to, from, size) => wasm.heap8u().set(store.bytesAt(from, size), to >>> 0),
    bridge_get: (to, from, size) =>
      store.bytesAt(to, size).set(wasm.heap8u().subarray(from >>> 0, (from >>> 0) + size)),
    bridge_length: (string) => wasm.cstrlen(string) ?? 0,
    bridge_seconds: () => performance.now() / 1000,
    bridge_note: (note) => onNote(store.stringAt(note)),
  };
  return { sqlite3: wasm.exports, bridge };
}
