// The second download. What a pupil's first taps need is small, and has the line to itself. Then come the
// teacher's pages and the rest of the standard library.
import { act } from "../runtime/actions.js";
import { addToPage } from "../runtime/interpreter.js";

const TURNS = [
  ["soon", "aloud.js", "pointing.js", "demonstration.css"],
  ["library-rest", "teacher", "whole-font.css", "projected.css"],
];
const missing = new Set(TURNS.flat());
let failed = false;

async function add(name) {
  if (!missing.has(name)) return;
  if (name.endsWith(".js")) await site.importFile(name);
  else if (name.endsWith(".css")) await site.addStyles(name);
  else addToPage(name, await site.content(`python/${name}.bin`));
  missing.delete(name);
}

export async function fetchTheRest() {
  failed = false;
  for (const turn of TURNS) {
    const fault = (await Promise.allSettled(turn.map(add))).find(({ reason }) => reason)?.reason;
    if (fault) {
      act(`not-arrived ${fault.file ?? fault}`);
      failed = true;
      return;
    }
    if (!missing.size) document.documentElement.dataset.complete = "";
    act("arrived");
  }
}

addEventListener("online", () => failed && fetchTheRest());
// A page that starts waiting after a failure gets a new try, and so its own answer.
document.addEventListener("getsmart:drawn", () => failed && document.querySelector("#message progress") && fetchTheRest());
