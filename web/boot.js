// Starts Python, and shows how far that has come. Python sets data-state="ready" and says so.
import { build } from "./files.js";
import { keepForOffline, takeWaitingUpdate } from "./offline.js";

const page = document.documentElement;
const part = (name) => document.getElementById(`boot-${name}`);
// The download is most of the wait on a slow network; starting Python is the rest.
const DOWNLOAD_SHARE = 0.8;

/** The link's language, the one chosen here last, or the browser's. Python takes it from <html lang>. */
function chooseLanguage() {
  const wishes = [new URLSearchParams(location.hash.split("?")[1]).get("lang")];
  try {
    wishes.push(localStorage.getItem("getsmart:language"));
  } catch {
    // Storage is forbidden here, so nothing was chosen before.
  }
  const codes = [...wishes, ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
  const known = codes.find((code) => Object.hasOwn(build.texts, code) || code === "no" || code === "nn");
  return Object.hasOwn(build.texts, known) ? known : "nb";
}

page.lang = chooseLanguage();
const text = (key) => build.texts[page.lang][`boot.${key}`];

function fail(message) {
  if (page.dataset.state !== "loading") return;
  page.dataset.state = "failed";
  part("status").textContent = message;
  part("retry").hidden = false;
}

async function start() {
  document.title = part("title").textContent = text("title");
  part("status").textContent = text("fetching");
  part("retry").textContent = text("retry");
  part("retry").addEventListener("click", () => location.reload());
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return fail(text("old-browser"));

  takeWaitingUpdate().catch(console.warn);
  const { download, completeLibrary } = await import("./interpreter.js");
  // What the first deal can do without waits until it is on the table.
  addEventListener("getsmart:ready", () => completeLibrary().catch(console.warn).then(keepForOffline));
  const downloaded = download((share) => (part("progress").value = share * DOWNLOAD_SHARE));
  await Promise.all([downloaded, import("./vendor/pyscript/core.js")]);
  part("status").textContent = text("starting");
  part("progress").value = (1 + DOWNLOAD_SHARE) / 2;
}

const failFor = (error) =>
  fail(error?.file ? text("download-failed").replace("{file}", error.file) : text("failed"));

addEventListener("unhandledrejection", (event) => failFor(event.reason));
addEventListener("py:done", () => failFor(null));
start().catch(failFor);
