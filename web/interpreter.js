// Pyodide, as PyScript's `interpreter`, started from our own archives.
import { act } from "./actions.js";
import { build, unpack } from "./files.js";
import createPyodideModule from "./vendor/pyodide.asm.js";
import "./drag.js";
import "./ink.js";
import "./morph.js";
import "./scan.js";
import { loadPyodide as loadStockPyodide } from "./vendor/pyodide.js";

export { version } from "./vendor/pyodide.js";

const AT_START = ["python/interpreter.bin", "python/library-start.bin", "python/app.bin"];
let downloads;
let pyodide;

/** Fetches what the first deal needs, telling `progress` the share that has come. */
export function download(progress) {
  const total = AT_START.reduce((sum, file) => sum + build.sizes[file], 0);
  let done = 0;
  downloads = AT_START.map((file) => unpack(file, (size) => progress((done += size) / total)));
  return Promise.all(downloads);
}

function addToPath(name, archive) {
  pyodide.FS.writeFile(name, archive);
  pyodide.pyimport("sys").path.append(name);
}

export async function loadPyodide(options) {
  const [wasm, library, app] = downloads;
  // Pyodide fetches these two itself. Answering for the server spares us its idea of their types.
  const answers = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": library };
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (url, ...rest) => {
    const answer = answers[String(url).split("/").pop()];
    if (!answer) return realFetch(url, ...rest);
    return new Response(await answer, { headers: { "Content-Type": "application/wasm" } });
  };
  try {
    pyodide = await loadStockPyodide({ ...options, createPyodideModule, lockFileContents: build.pyodideLock });
  } finally {
    globalThis.fetch = realFetch;
  }
  addToPath("/app.zip", await app);
  downloads = null;
  return pyodide;
}

/** The rest of the standard library, for whatever is imported on demand. */
export async function completeLibrary() {
  addToPath("/library-rest.zip", await unpack("python/library-rest.bin"));
  document.documentElement.dataset.complete = "";
  act("arrived");
}
