import js from "@eslint/js";
import globals from "globals";

const sinks = ["innerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["service/playground/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...sinks.map((property) => ({ property, message: "Build nodes with dom.js." })),
      ],
    },
  },
  // A test's callbacks run in the page.
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // What k6 gives its scripts.
  { files: ["tests/load/**"], languageOptions: { globals: { __ENV: "readonly", __ITER: "readonly", __VU: "readonly", console: "readonly" } } },
];
