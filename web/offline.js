// The page's side of the service worker. `data-offline` is saving, ready, failed or unavailable.

const workers = navigator.serviceWorker;
const mark = (state) => (document.documentElement.dataset.offline = state);

/** A newer build that is whole takes over now, before Python has started and a game is under way. */
export async function takeWaitingUpdate() {
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take-over");
}

export async function keepForOffline() {
  if (!workers) return mark("unavailable");
  mark("saving");
  workers.ready.then(() => mark("ready"));
  try {
    const { installing, active } = await workers.register("service-worker.js");
    if (active || !installing) return;
    installing.addEventListener("statechange", () => installing.state === "redundant" && mark("failed"));
  } catch {
    if (!workers.controller) mark("failed");
  }
}
