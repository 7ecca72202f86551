// The box for the query, and the lists that fill it: stock queries, views and the history.
import { clamp, find, findAs, make, makeButton } from "../page/dom.js";
import { loadSaved, save, SavedTexts } from "../page/saved.js";
import { ParameterBoxes } from "./parameters.js";
import { Result } from "./result.js";
/** @import {PackedResult, StockQuery} from "./types.js" */

const FEWEST_LINES = 4;
const MOST_LINES = 14;
const LONGEST_HISTORY = 30;

/**
 * Makes a menu of choices, which goes back to its heading after each.
 * @param {string} selector
 * @param {string} heading
 * @param {[string, () => void][]} choices Each label, and what choosing it does.
 */
export function fillMenu(selector, heading, choices) {
  const menu = findAs(selector, HTMLSelectElement);
  menu.replaceChildren(new Option(heading), ...choices.map(([label]) => new Option(label)));
  menu.disabled = choices.length === 0;
  menu.onchange = () => {
    const choice = choices[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    choice?.[1]();
  };
}

export class QueryEditor {
  /** The exercise that the text is an answer to, or "". */
  #exercise = "";
  /** Whether the user has typed since the text was put there. */
  #isEdited = true;
  /** @type {StockQuery[]} */
  #stock = [];
  #history = new SavedTexts("history", LONGEST_HISTORY);
  #box = findAs("#sql-text", HTMLTextAreaElement);

  /** @param {() => void} run */
  constructor(run) {
    this.run = run;
    this.parameters = new ParameterBoxes(find("#sql-parameters"), run);
    this.#box.oninput = () => {
      this.#isEdited = true;
      this.#keep();
    };
    this.#box.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        run();
      }
    };
    this.switchExercise("", "");
    this.#history.read();
    this.#drawHistory();
  }

  get text() {
    return this.#box.value;
  }

  /** @param {string} sql It takes the place of the text, which goes into the history. */
  replace(sql) {
    if (this.#isEdited && sql !== this.text) {
      this.remember();
    }
    this.#box.value = sql;
    this.#isEdited = false;
    this.#keep();
  }

  remember() {
    this.#history.add(this.text);
    this.#drawHistory();
  }

  /**
   * Each exercise has a text of its own.
   * @param {string} name Or "" for none.
   * @param {string} starter
   */
  switchExercise(name, starter) {
    this.#exercise = name;
    this.#box.value = loadSaved(`sql:${name}`, starter);
    this.#isEdited = true;
    this.#fitToText();
  }

  /** The name of the stock query that the text is, or else the text. */
  get linkText() {
    return this.#stock.find(({ sql }) => sql === this.text)?.name ?? this.text;
  }

  /** Turns the name of a stock query into its SQL, so that its parameters show. */
  expandName() {
    const stock = this.#stock.find(({ name }) => name === this.text.trim());
    if (stock) {
      this.#isEdited = false;
      this.replace(stock.sql);
    }
  }

  /** @param {{views: PackedResult[], queries: StockQuery[]}} catalogue */
  offer({ views, queries }) {
    /** @param {string} sql */
    const start = (sql) => () => {
      this.replace(sql);
      this.run();
    };
    this.#stock = queries;
    const choices = queries.map(
      ({ name, question, sql }) =>
        /** @type {[string, () => void]} */ ([`${name}: ${question}`, start(sql)]),
    );
    fillMenu("#sql-stock", "Stock queries…", choices);

    const entries = views.map((packed) => new Result(packed)).flatMap((list) =>
      Array.from({ length: list.rowCount }, (_, index) => {
        const [name, holds, columns] = list.row(index).map((cell) => cell.text);
        const table = /^\w+$/.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
        const link = makeButton("sql-link", name, start(`SELECT * FROM ${table}`));
        link.title = holds;
        return make("p", "", link, " ", make("code", "", columns));
      }),
    );
    find("#sql-views").replaceChildren(...entries);
  }

  #keep() {
    save(`sql:${this.#exercise}`, this.text);
    this.#fitToText();
  }

  #fitToText() {
    this.parameters.follow(this.text);
    this.#box.rows = clamp(this.text.split("\n").length, FEWEST_LINES, MOST_LINES);
  }

  #drawHistory() {
    const choices = this.#history.texts.map((sql) => {
      const label = sql.replace(/\s+/g, " ").slice(0, 80);
      return /** @type {[string, () => void]} */ ([label, () => this.replace(sql)]);
    });
    fillMenu("#sql-history", "History…", choices);
  }
}
