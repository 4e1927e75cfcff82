import js from "@eslint/js";
import globals from "globals";

const TOO_NEW = "It is missing from browsers that docs/playing.md names.";
const STORAGE = { name: "localStorage", message: "Use storage.js." };
const TRANSPORT = { name: "fetch", message: "Use server.js." };

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": ["error", STORAGE, TRANSPORT],
      "no-restricted-properties": [
        "error",
        ...["groupBy", "checkVisibility", "toSorted", "toReversed", "toSpliced"].map(
          (property) => ({ property, message: TOO_NEW }),
        ),
      ],
    },
  },
  { files: ["**/storage.js"], rules: { "no-restricted-globals": ["error", TRANSPORT] } },
  { files: ["**/{http,runtime}.js"], rules: { "no-restricted-globals": ["error", STORAGE] } },
  // A page that we write joins these into one script; each names what it shares with the others.
  { files: ["sat/**/*.js", "hashi_hidato/render/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/worker.js"], languageOptions: { globals: globals.worker } },
];
