// Runs one job of in_pyodide.py in Pyodide: node in_pyodide.mjs JOB GIVEN MADE
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [job, given, made] = process.argv.slice(2);
const beside = (name) => new URL(name, import.meta.url);

// A fixed hash seed keeps sets in one order, so the same source gives the same bytecode.
// Without columns, which only underline a part of a traceback's line, bytecode is a good deal smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/given.zip", readFileSync(given));

// PyScript's own Python, which the page imports before ours, with as much of a page as its import needs.
const { default: sources } = await import(beside("../../node_modules/@pyscript/core/src/stdlib/pyscript.js"));
pyodide.FS.mkdir("pyscript");
for (const [name, source] of Object.entries(sources.pyscript)) pyodide.FS.writeFile(`pyscript/${name}`, source);
pyodide.registerJsModule("polyscript", { config: {}, js_modules: {}, lazy_py_modules: {}, storage: {}, workers: {} });
pyodide.registerJsModule("_pyscript", { PyWorker: {}, js_import: {} });
globalThis.document = {};

pyodide.runPython(readFileSync(beside("in_pyodide.py"), "utf8"));
pyodide.globals.get(job)("/given.zip", "/made");
writeFileSync(made, pyodide.FS.readFile("/made"));
