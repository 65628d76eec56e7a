// Shows the menu that the build drew (builder/site/menus.py) while Python starts, and keeps its taps for Python.
// A tap on a language or a deck shows that drawing at once. Any other is marked, and the last one counts.
// It stands in the page itself, ahead of files.js.

// A screen reader may click with no finger down, so an older finger is not this click's.
const LONGEST_TAP_MS = 1000;

const page = document.documentElement;
const screen = document.getElementById("screen");
const controls = () => [...screen.querySelectorAll("[data-do]")];
const controlFor = (action) => controls().find(({ dataset }) => dataset.do === action);
const actionAt = (element) => element?.closest?.("[data-do]")?.dataset.do;

let menus, shown;
let running = false;
/** The actions that chose a language and a deck, and the one that waits to be carried out. */
const chosen = {};
let waiting;
/** What the screen had before it last changed, and until when a finger may still be on its way there. */
let former = { until: 0 };
let fingerDown = -Infinity;

function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

function drawingFor({ language, deck, layout }) {
  return menus.drawings[`${language} ${deck} ${layout}`]?.map((piece) => menus.pieces[piece]).join("");
}

function notePlaces(places = controls().map((control) => [control.dataset.do, control.getBoundingClientRect()])) {
  former = { until: performance.now() + menus.seeingMs, places, scrollX, scrollY };
}

function formerActionAt({ pageX, pageY }) {
  const [x, y] = [pageX - former.scrollX, pageY - former.scrollY];
  return former.places.find(([, box]) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom)?.[0];
}

function keepingFocus(change) {
  const focused = actionAt(document.activeElement);
  change();
  if (screen.querySelector("#home")) (controlFor(focused) ?? screen.querySelector("h1")).focus({ preventScroll: true });
}

function draw() {
  boot.speak(shown.language);
  keepingFocus(() => (screen.innerHTML = drawingFor(shown)));
}

function mark(action) {
  screen.querySelector("[data-waiting]")?.removeAttribute("data-waiting");
  const control = controlFor(action);
  control?.setAttribute("data-waiting", "");
  waiting = control && action;
  boot.showMenu(waiting ? "waiting" : "shown");
}

function keep(choice) {
  try {
    for (const [what, value] of Object.entries(choice)) localStorage.setItem(menus.keys[what], value);
  } catch {
    // Python says so, if storage is full or forbidden.
  }
}

/** A game that was tapped is still wanted with another deck, if that deck carries it. */
function successorOf(action) {
  const withAnyDeck = (each) => each?.replace(/&deck=.*/, "");
  return controls().map(actionAt).find((each) => withAnyDeck(each) === withAnyDeck(action));
}

function take(action) {
  const choice = menus.choices[action];
  site.tapped = true;
  const awaitsOwnDecks = controlFor(waiting)?.closest(".deck-chooser");
  // Until Python has drawn them, the games on show are those of another deck.
  if (!choice) return mark(awaitsOwnDecks && controlFor(action)?.closest(".games-on-offer > :not(.resume)") ? waiting : action);
  chosen[Object.keys(choice)] = action;
  Object.assign(shown, choice);
  keep(choice);
  notePlaces();
  draw();
  mark(choice.deck && awaitsOwnDecks ? null : successorOf(waiting));
}

function callOff(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whatever comes of an action may be a new screen, which no finger or key has had time to aim at. */
function carryOut(action) {
  if (!action) return;
  document.dispatchEvent(new CustomEvent("getsmart:act", { detail: action }));
  if (!menus.choices[action]) notePlaces([]);
}

/** A page that is busy starting Python hears of a tap late, so it goes by the time and place of the finger. */
function clicked(event) {
  const byFinger = event.detail && event.timeStamp - fingerDown < LONGEST_TAP_MS;
  const early = (byFinger ? fingerDown : event.timeStamp) < former.until;
  if (running ? !early : !boot.isLoading() || !page.dataset.menu) return;
  const action = early && (byFinger || !former.places.length) ? formerActionAt(event) : actionAt(event.target);
  if (running) {
    callOff(event);
    carryOut(action);
  } else if (action) take(action);
}

function keyDown(event) {
  if (running && event.timeStamp < former.until && !former.places.length) callOff(event);
}

function handOver() {
  running = true;
  if (!page.dataset.menu) return;
  boot.showMenu(null);
  if (Object.keys(chosen).length) keepingFocus(() => Object.values(chosen).forEach(carryOut));
  carryOut(waiting);
}

function withdraw() {
  if (running) return;
  screen.replaceChildren();
  boot.showMenu(null);
}

/** If the build has drawn the menu that this device has. */
export function showDrawn(drawn) {
  menus = drawn;
  const entries = stored();
  const has = (start, words) => Object.keys(entries).some((key) => key.startsWith(start) && entries[key].includes(words));
  const { signs, plain } = menus.layout;
  const layout = signs.map((some) => some.find(([, ...sign]) => has(...sign))?.[0] ?? plain).join(" ");
  shown = { language: page.lang, deck: entries[menus.keys.deck] ?? menus.anyDeck, layout };
  if (!drawingFor(shown)) return;
  mark(null);
  draw();
  addEventListener("pointerdown", (event) => (fingerDown = event.timeStamp), true);
  addEventListener("click", clicked, true);
  addEventListener("keydown", keyDown, true);
  addEventListener("hashchange", withdraw);
  document.addEventListener("getsmart:drawing", () => page.dataset.menu && notePlaces(), { once: true });
  addEventListener("getsmart:ready", handOver);
}
