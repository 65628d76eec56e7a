// Starts Pyodide from our own archives, in the page or in the worker. It imports nothing, so that the single
// file can hand it to a worker as one short address.

// An archive may hold more modules of a package that began in another one.
const ADD_ARCHIVE = `
import sys
from importlib.machinery import PathFinder

class Archive:
    def find_spec(name, path, target=None):
        return PathFinder.find_spec(name, ["/".join([archive, *name.split(".")[:-1]])])

sys.meta_path.append(Archive)
`;

export function addArchive(pyodide, name, bytes) {
  const archive = `/${name}.zip`;
  pyodide.FS.writeFile(archive, bytes, { canOwn: true });
  pyodide.runPython(ADD_ARCHIVE, { globals: pyodide.toPy({ archive }) });
}

/** `loader` and `runtime` are Pyodide's two scripts; `wasm` and `library` are bytes, or promises of them. */
export async function startPython({ loader, runtime, wasm, library, lock }, options) {
  // Pyodide runs on a stack of its own where the browser has this, though we never suspend. Chromium's memory
  // sampler, which is on in some profiles, then reads past the end of that stack and crashes the tab.
  delete WebAssembly.Suspending;
  // Pyodide fetches these two itself, so we answer for the server.
  const indexURL = "getsmart://python/";
  const answers = { [`${indexURL}pyodide.asm.wasm`]: wasm, [`${indexURL}python_stdlib.zip`]: library };
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (url, ...rest) =>
    url in answers
      ? new Response(await answers[url], { headers: { "Content-Type": "application/wasm" } })
      : realFetch(url, ...rest);
  // Pyodide only logs a failure to start its wasm, and then waits for ever.
  const realInstantiate = WebAssembly.instantiateStreaming;
  const refused = new Promise((_, refuse) => {
    WebAssembly.instantiateStreaming = (...given) => realInstantiate(...given).catch((error) => (refuse(error), Promise.reject(error)));
  });
  try {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([import(loader), import(runtime)]);
    const started = loadPyodide({ ...options, indexURL, createPyodideModule, lockFileContents: lock });
    return await Promise.race([started, refused]);
  } finally {
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = realInstantiate;
  }
}
