// What the first deal can do without: the teacher's pages, most decks, the rest of the standard library,
// reading aloud, and the demonstrations.
import { act } from "../runtime/actions.js";
import { addToPage } from "../runtime/interpreter.js";

const missing = new Set(["library-rest", "teacher", "aloud.js", "pointing.js", "demonstration.css"]);
let failed = false;

async function add(name) {
  if (name.endsWith(".js")) await site.importFile(name);
  else if (name.endsWith(".css")) document.head.append(Object.assign(document.createElement("style"), { textContent: await site.text(name) }));
  else addToPage(name, await site.content(`python/${name}.bin`));
  missing.delete(name);
}

export async function fetchTheRest() {
  failed = false;
  const fault = (await Promise.allSettled([...missing].map(add))).find(({ reason }) => reason)?.reason;
  if (fault) act(`not-arrived ${fault.file ?? fault}`);
  else {
    document.documentElement.dataset.complete = "";
    act("arrived");
  }
  failed = Boolean(fault);
}

addEventListener("online", () => failed && fetchTheRest());
// A page that starts waiting after a failure gets a new try, and so its own answer.
document.addEventListener("getsmart:drawn", () => failed && document.querySelector("#message progress") && fetchTheRest());
