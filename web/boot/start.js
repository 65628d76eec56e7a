// The first script that is fetched. It starts PyScript, and after the first screen everything else.
import "../runtime/awake.js";
import "../input/drag.js";
import "../input/ink.js";
import "../runtime/morph.js";
import "./notices.js";
import "../input/scan.js";
import "../runtime/work.js";
import "../runtime/zoom.js";
import * as interpreter from "../runtime/interpreter.js";
import { fetchTheRest } from "./later.js";
import { keepForOffline, takeWaitingUpdate } from "../offline/offline.js";

takeWaitingUpdate().catch(console.warn);
addEventListener("getsmart:ready", async () => {
  await fetchTheRest();
  keepForOffline();
  // Otherwise the browser may clear the matches and the cache when it wants the room.
  navigator.storage?.persist?.().catch(console.warn);
});

// PyScript waits for a database of packages that we do not use, and for ever where site data is blocked.
// The build has it open this empty one instead.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const emptyStore = new Proxy({}, { get: () => () => answer([]) });
site.openDatabase = () => answer({ transaction: () => ({ objectStore: () => emptyStore }), close() {} });
site.interpreter = interpreter;

await import("../vendor/pyscript/core.js");
