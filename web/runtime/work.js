// The page's side of the worker that has SymPy: `startWork` and `cancelWork`, as device.py describes them.
import { act } from "./actions.js";
import { pythonParts } from "./interpreter.js";

const ARCHIVES = ["library-rest", "app", "soon", "teacher", "sympy"];
// A new worker takes seconds to start, so a job that nobody waits for gets about as long to end by itself.
const GRACE_MS = 4000;
const IDLE_MS = 5 * 60_000;

/** The worker: its `thread`, and its `stage`, which is fetching, starting, working or idle. */
let worker;
/** The one job whose answer is wanted: its `request`, and whether it has been `sent`. */
let job;
let timer;

function stop() {
  clearTimeout(timer);
  worker?.thread?.terminate();
  worker = null;
}

function finish(outcome) {
  job = null;
  act(`work ${outcome}`);
}

function reportStage() {
  const [wanted, { stage }] = [job, worker];
  // Python is in the middle of an action when it starts a job.
  queueMicrotask(() => job && job === wanted && act(`work stage ${stage}`));
}

function enter(stage) {
  clearTimeout(timer);
  worker.stage = stage === "idle" && job ? "working" : stage;
  if (worker.stage === "idle") timer = setTimeout(stop, IDLE_MS);
  else reportStage();
  if (worker.stage !== "working") return;
  job.sent = true;
  worker.thread.postMessage(job.request);
}

function heard({ answer, error }) {
  const wanted = job?.sent;
  if (wanted) job = null;
  enter("idle");
  if (wanted) finish(error ? `failed ${error}` : `done ${answer}`);
}

async function start() {
  stop();
  const own = (worker = {});
  const broke = (why) => worker === own && (stop(), finish(`failed ${why}`));
  enter("fetching");
  try {
    const [script, starter, parts, ...archives] = await Promise.all([
      site.scriptAddress("worker.js"),
      site.scriptAddress("python.js"),
      pythonParts(),
      ...ARCHIVES.map(async (name) => [name, await site.content(`python/${name}.bin`)]),
    ]);
    if (worker !== own) return;
    own.thread = new Worker(script, { type: "module" });
    own.thread.onerror = (event) => broke(event.message ?? "worker.js");
    own.thread.onmessage = ({ data }) => worker === own && (data.broken ? broke(data.broken) : heard(data));
    const moved = [parts.wasm, parts.library, ...archives.map(([, bytes]) => bytes)];
    own.thread.postMessage({ starter, parts, archives }, moved.map(({ buffer }) => buffer));
    enter("starting");
  } catch (error) {
    broke(error.file ?? error.message);
  }
}

globalThis.startWork = (request) => {
  const replacesRunning = job?.sent;
  job = { request };
  if (!worker) start();
  else if (worker.stage === "idle") enter("idle");
  else reportStage();
  if (replacesRunning) timer = setTimeout(start, GRACE_MS);
};

globalThis.cancelWork = () => {
  if (job) stop();
  job = null;
};
