// Starts Pyodide from our own archives, in the page or in the worker. It imports nothing, so that the single
// file can hand it to a worker as one short address.

// `sitecustomize` is getsmart_app/browser/starting.py.
export function addArchive(pyodide, name, bytes) {
  const archive = `/${name}.zip`;
  pyodide.FS.writeFile(archive, bytes, { canOwn: true });
  pyodide.pyimport("sitecustomize").add_archive(archive);
}

export const finishStarting = (pyodide) => pyodide.pyimport("sitecustomize").finish();

/** `loader` and `runtime` are Pyodide's two scripts; `wasm` and `library` are bytes. */
export async function startPython({ loader, runtime, wasm, library, lock }, options) {
  // Pyodide runs on a stack of its own where the browser has this, though we never suspend. Chromium's memory
  // sampler, which is on in some profiles, then reads past the end of that stack and crashes the tab.
  delete WebAssembly.Suspending;
  // Pyodide fetches these two itself, so we answer for the server. A real Response would copy them.
  const indexURL = "getsmart://python/";
  const answers = { [`${indexURL}pyodide.asm.wasm`]: wasm, [`${indexURL}python_stdlib.zip`]: library };
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (url, ...rest) =>
    url in answers ? { ok: true, arrayBuffer: async () => answers[url].buffer } : realFetch(url, ...rest);
  // It is compiled beside this thread, while the two scripts are read.
  const compiled = WebAssembly.compile(wasm);
  // Pyodide only logs a failure to start its wasm, and then waits for ever.
  const realInstantiate = WebAssembly.instantiateStreaming;
  const refused = new Promise((_, refuse) => {
    WebAssembly.instantiateStreaming = (_, imports) =>
      compiled
        .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
        .catch((error) => (refuse(error), Promise.reject(error)));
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
