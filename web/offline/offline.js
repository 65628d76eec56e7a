// The page's side of the service worker. `data-offline` is saving, ready, failed or unavailable, and
// `data-update` is ready once a newer build is whole.

const page = document.documentElement;
const SCRIPT = "service-worker.js";
const LOOK_AGAIN_MS = 30 * 60_000;

function serviceWorkers() {
  try {
    return site.build.single ? null : navigator.serviceWorker;
  } catch {
    // A sandboxed frame may not even ask.
    return null;
  }
}

const workers = serviceWorkers();

let cause = {};

/** boot.css shows it beside the mark, on every page that has one. */
function wordCause() {
  const { fault, file } = cause;
  const words = fault ? boot.text(`not-kept.${fault}`, file) : "";
  page.style.setProperty("--offline-fault", JSON.stringify(words));
}

new MutationObserver(wordCause).observe(page, { attributeFilter: ["lang"] });

function mark(state, why = {}) {
  page.dataset.offline = state;
  cause = why;
  wordCause();
}

/** Not the registration of some other app, further up on the same site. */
async function ourRegistration() {
  const found = await workers?.getRegistration();
  return found?.scope === new URL(".", location).href ? found : null;
}

/** Waits until a worker has reached a state, and tells whether it ever did. */
function reaches(worker, state) {
  const states = ["parsed", "installing", "installed", "activating", "activated", "redundant"];
  return new Promise((done) => {
    const look = () => states.indexOf(worker.state) >= states.indexOf(state) && done(worker.state !== "redundant");
    worker.addEventListener("statechange", look);
    look();
  });
}

async function switchToWaiting() {
  const waiting = (await ourRegistration())?.waiting;
  waiting?.postMessage("take-over");
  return waiting && reaches(waiting, "activating");
}

const offerUpdate = () => (page.dataset.update = "ready");

/** A newer build that is whole takes over now, before Python has started and a game is under way. */
export async function takeWaitingUpdate() {
  if (!workers?.controller || !(await switchToWaiting())) return;
  // A reload would lose a tap that the menu has taken.
  if (page.dataset.state === "ready" || site.tapped) offerUpdate();
  else location.reload();
}

globalThis.takeUpdate = () => switchToWaiting().finally(() => location.reload());
document.addEventListener("click", ({ target }) => target.closest?.("button.update") && takeUpdate());

function watchForUpdates(registration) {
  const watch = async (worker) => worker && (await reaches(worker, "installed")) && offerUpdate();
  watch(registration.waiting ?? registration.installing);
  registration.onupdatefound = () => watch(registration.installing);
}

/** The worker looks through its cache, since the browser or another app may have emptied it. */
function confirmWhole(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("confirm-whole", [port2]);
  return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
}

async function whyNotRegistered() {
  try {
    await caches.keys();
    return { fault: "file", file: SCRIPT };
  } catch {
    return { fault: "forbidden" };
  }
}

async function keep() {
  let registration;
  try {
    registration = await ourRegistration();
    // With no network, or a filter in the way, the build that we have goes on.
    if (registration?.active) registration.update().catch(() => {});
    else registration = await workers.register(SCRIPT, { updateViaCache: "none" });
    const first = registration.active ?? registration.waiting ?? registration.installing;
    if (!(await reaches(first, "activating"))) return void (page.dataset.offline = "failed");
  } catch {
    return mark("failed", await whyNotRegistered());
  }
  watchForUpdates(registration);
  const outcome = await confirmWhole(registration.active);
  mark(outcome.fault ? "failed" : "ready", outcome);
}

export function keepForOffline() {
  if (!workers) return mark(site.build.single ? "ready" : "unavailable");
  mark("saving");
  workers.onmessage = ({ data }) => data.notInstalled && page.dataset.offline !== "ready" && mark("failed", data.notInstalled);
  keep();
  // An installed app may stay open for weeks, and is never loaded anew.
  setInterval(keep, LOOK_AGAIN_MS);
  addEventListener("online", keep);
  document.addEventListener("visibilitychange", () => document.hidden || keep());
}
