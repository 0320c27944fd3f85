import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    files: ["app/assets/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { "import-x": importX },
    settings: { "import-x/resolver-next": [createNodeResolver()] },
    rules: {
      "import-x/no-cycle": "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-multi-str": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "TemplateElement[value.raw=/\\n/]",
          message: "The bundle drops indentation, so write a line break in a string as an escape.",
        },
      ],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({
          property,
          message: "Build nodes with h(), so that text from a link stays text.",
        })),
      ],
    },
  },
  {
    // A model runs without a browser, which is how tests/page runs it.
    files: ["app/assets/**/model/*.js"],
    rules: {
      "no-restricted-globals": ["error", "document", "window", "location", "history", "fetch"],
      "no-restricted-imports": [
        "error",
        { patterns: ["**/views/*", "**/dom.js", "**/store.js", "**/storage.js", "**/replies.js"] },
      ],
    },
  },
  { files: ["tests/page/*.js"], languageOptions: { globals: globals.node } },
  {
    // It has to tell the oldest browsers that they are too old.
    files: ["app/assets/calculator/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
