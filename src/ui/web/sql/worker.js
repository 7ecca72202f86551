// The worker that runs SQL, so that the page never waits for it and can end it at any time.
// It takes {name, values} and answers {reply} or {refusal}, perhaps after some {note}s.
import { Refusal, WasmModule } from "../page/wasm.js";
import { memoryPath, sqliteImports, startSqlite } from "./sqlite.js";

const store = new WasmModule();
/** @type {any} */
let sqlite;

/** The requests that are no call of calls.h. @type {Record<string, (...values: any[]) => any>} */
const OWN_REQUESTS = {
  async start(sqliteBytes, storeBytes) {
    sqlite = await startSqlite(sqliteBytes);
    store.start(storeBytes, sqliteImports(sqlite, store, (note) => postMessage({ note })));
  },

  async putFile(path, file) {
    sqlite.capi.sqlite3_js_posix_create_file(memoryPath(path), await file.arrayBuffer());
  },

  getFile(path) {
    const db = new sqlite.oo1.DB(memoryPath(path), "r");
    try {
      return sqlite.capi.sqlite3_js_db_export(db);
    } finally {
      db.close();
    }
  },
};

self.onmessage = async ({ data: { name, values } }) => {
  try {
    const request = OWN_REQUESTS[name] ?? store.call.bind(store, name);
    postMessage({ reply: await request(...values) });
  } catch (thrown) {
    const { message } = /** @type {Error} */ (thrown);
    postMessage({ refusal: message, isFatal: !(thrown instanceof Refusal) });
  }
};
