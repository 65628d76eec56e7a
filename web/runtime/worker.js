// Python with SymPy, beside the page. The first message brings its parts, and each later one is a job.

// The last line of a traceback says what went wrong.
const cause = (error) => String(error?.message ?? error).trim().split("\n").pop();

function work(answer, request) {
  try {
    return { answer: answer(request) };
  } catch (error) {
    console.warn(error);
    // Anything but an exception of Python's leaves the interpreter unusable.
    return error.type ? { error: cause(error) } : { broken: cause(error) };
  }
}

onmessage = async ({ data: { starter, parts, archives } }) => {
  try {
    const { startPython, addArchive, finishStarting } = await import(starter);
    const pyodide = await startPython(parts);
    finishStarting(pyodide);
    for (const [name, bytes] of archives) addArchive(pyodide, name, bytes);
    // SymPy is loaded now, so that it does not count as part of the first job.
    pyodide.pyimport("getsmart_core.algebra.exact.symbolic");
    const { answer } = pyodide.pyimport("getsmart_app.worker.work");
    onmessage = ({ data }) => postMessage(work(answer, data));
    postMessage({});
  } catch (error) {
    console.warn(error);
    postMessage({ broken: cause(error) });
  }
};
