// Run from the top of the repository, by builder/checks/running.py.
import js from "@eslint/js";
import globals from "globals";

// The scripts of the first release are left as they are. Add no file to this list.
const FIRST_RELEASE = [
  "builder/site/in_pyodide.mjs",
  "e2e/games/flaws.js",
  "web/boot/{boot,download,files,later,notices,start}.js",
  "web/runtime/{actions,announce,awake,fanning,interpreter,morph,motion,python,work,worker}.js",
  "web/input/{arrows,drag,focus,ink,scan}.js",
  "web/offline/{offline,service-worker}.js",
];

export default [
  { ignores: [".venv", "dist", ...FIRST_RELEASE] },
  js.configs.recommended,
  {
    // What Safari 16.4 can read.
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, boot: "readonly", site: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
