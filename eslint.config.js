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
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Text stays text." }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // A test runs in Node, and hands functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
