// Run from the top of the repository, by builder/checks.py.
import js from "@eslint/js";
import globals from "globals";

// The scripts of the first release are left as they are. Add no file to this list.
const FIRST_RELEASE = [
  "builder/in_pyodide.mjs",
  "e2e/flaws.js",
  "web/{actions,announce,arrows,awake,boot,download,drag,fanning,files,focus,ink,interpreter}.js",
  "web/{later,morph,motion,notices,offline,python,scan,service-worker,start,work,worker}.js",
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
