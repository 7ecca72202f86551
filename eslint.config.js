import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", 100],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // Text from a game, a file name or a source file must stay text.
  {
    files: ["src/**"],
    rules: { "no-restricted-properties": ["error", { property: "innerHTML" }] },
  },
  // A test runs in Node, and hands functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
