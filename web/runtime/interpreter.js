// Pyodide, as PyScript's `interpreter`.
import { archiveRead } from "./archive.js";
import { addArchive, finishStarting, startPython } from "./python.js";

export const { version } = site.build.pyodide;
let pyodide;

/** What `startPython` takes. */
export async function pythonParts() {
  const [loader, runtime, wasm, library] = await Promise.all([
    site.scriptAddress("vendor/pyodide.js"),
    site.scriptAddress("vendor/pyodide.asm.bin"),
    site.content("python/interpreter.bin"),
    site.content("python/library-start.bin"),
  ]);
  return { loader, runtime, wasm, library, lock: site.build.pyodide.lock };
}

export const addToPage = (name, bytes) => addArchive(pyodide, name, bytes);

export async function loadPyodide(options) {
  pyodide = await startPython(await pythonParts(), options);
  addToPage("app", await site.content("python/app.bin"));
  addEventListener("getsmart:ready", () => finishStarting(pyodide));
  await Promise.all([site.styled, archiveRead]);
  return pyodide;
}
