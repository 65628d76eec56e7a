// Runs one job of in_pyodide.py in Pyodide: node in_pyodide.mjs JOB GIVEN MADE
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [job, given, made] = process.argv.slice(2);
const beside = (name) => new URL(name, import.meta.url);

// A fixed hash seed keeps sets in one order, so the same source gives the same bytecode.
// Without columns, which only underline a part of a traceback's line, bytecode is a good deal smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
// The downloads are planned by a Python that starts as the page's does, from one archive of everything.
const pyodide = await loadPyodide(job === "plan_downloads" ? { env, stdLibURL: given } : { env });
pyodide.FS.writeFile("/given.zip", readFileSync(given));

// As much of a page as PyScript's own Python needs to be imported.
pyodide.registerJsModule("polyscript", { config: {}, js_modules: {}, lazy_py_modules: {}, storage: {}, workers: {} });
pyodide.registerJsModule("_pyscript", { PyWorker: {}, js_import: {} });
globalThis.document = {};

pyodide.runPython(readFileSync(beside("in_pyodide.py"), "utf8"));
pyodide.globals.get(job)("/given.zip", "/made");
writeFileSync(made, pyodide.FS.readFile("/made"));
