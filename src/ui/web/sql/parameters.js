// A box for each parameter of the query, such as :board. They do what --set does in a terminal.
import { make } from "../page/dom.js";

/** @param {string} sql */
function parameterNames(sql) {
  const code = sql.replace(/'[^']*'|"[^"]*"|--.*|\/\*[^]*?\*\//g, " ");
  return [...new Set([...code.matchAll(/:([A-Za-z_]\w*)/g)].map(([, name]) => name))];
}

export class ParameterBoxes {
  /** What has been typed for each name. It outlasts the query. @type {Map<string, string>} */
  values = new Map();
  /** @type {string[]} */
  #names = [];

  /**
   * @param {HTMLElement} holder
   * @param {() => void} onEnter
   */
  constructor(holder, onEnter) {
    this.holder = holder;
    this.onEnter = onEnter;
  }

  /** @param {string} sql The boxes become this query's. */
  follow(sql) {
    this.#names = parameterNames(sql);
    this.holder.replaceChildren(...this.#names.map((name) => this.#makeBox(name)));
  }

  /** What the query's boxes hold, of those that are not empty. */
  typed() {
    const pairs = [...this.values].filter(([name]) => this.#names.includes(name));
    return new Map(pairs.flatMap(([name, value]) => (value.trim() ? [[name, value.trim()]] : [])));
  }

  /**
   * The values that the query takes. An empty `run` is the run on show.
   * @param {number} shownRun
   */
  settings(shownRun) {
    const settings = this.typed();
    if (this.#names.includes("run") && !settings.has("run")) {
      settings.set("run", String(shownRun));
    }
    return settings;
  }

  /** @param {string} name */
  #makeBox(name) {
    const box = document.createElement("input");
    box.type = "text";
    box.value = this.values.get(name) ?? "";
    box.placeholder = name === "run" ? "on show" : "default";
    box.oninput = () => this.values.set(name, box.value);
    box.onkeydown = (event) => {
      if (event.key === "Enter") {
        this.onEnter();
      }
    };
    return make("label", "", `:${name}`, box);
  }
}
