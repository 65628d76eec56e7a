// Keeps the keyboard's focus somewhere sensible through every redraw.
//
// A new screen is entered at its heading, or where it was left. When the focused control goes, the nearest
// that is left takes over. An element with `data-focus` takes the focus as it appears, and gives it back.
import "../runtime/announce.js";
import { act } from "../runtime/actions.js";
import { CONTROLS } from "./arrows.js";

const screen = document.getElementById("screen");
const GONE = ':disabled, [aria-disabled="true"][tabindex="-1"]';
const WITHOUT_KEYBOARD = "[data-typist]:not(.typist)";
// For the screens of the present address, such as a table and its pause.
const leftAt = new Map();
// A match that a link dealt gets an address of its own as it ends, which is no new screen.
const onScreen = () => ({ id: screen.querySelector("main")?.id, address: location.hash.split("?")[0].replace("#play", "#match") });
// The menu may be there before Python is.
let shown = onScreen();
let before = null;
let errand = null;
let asking = [];
let byFinger = false;
let drawing = false;
let urgent = null;

const isOnward = (control) => control.dataset.key === "Enter";
const controlsIn = (element) => [...element.querySelectorAll(CONTROLS)];

/** Enough to find a control again, or its successor: what it does, and its place in each part around it. */
function spotOf(element) {
  if (!screen.contains(element)) return null;
  if (element.matches("h1")) return { parts: [] };
  const parts = [];
  for (let part = element.parentElement; part !== screen; part = part.parentElement) {
    const earlier = controlsIn(part).filter((other) => other.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
    parts.push({ part, id: part.id, index: earlier.length });
  }
  return { id: element.id, action: element.dataset.do, onward: isOnward(element), parts };
}

function successorIn(part, spot, index) {
  const controls = controlsIn(part);
  // Whoever goes on by Enter must be able to keep doing so, and never press something else by it.
  if (spot.onward) return controls.find(isOnward);
  const isSame = ({ id, dataset }) => (spot.id ? id === spot.id : spot.action && dataset.do === spot.action);
  // The controls of a whole table are too unlike to stand in for each other.
  const inItsPlace = part.matches(".table") ? controls.find(isOnward) : controls[Math.min(index, controls.length - 1)];
  return controls.find(isSame) ?? inItsPlace;
}

/** From the inside out, so that a card that has been moved elsewhere is not followed. */
function nearest(spot) {
  for (const { part, id, index } of spot?.parts ?? []) {
    const still = id ? document.getElementById(id) : part.isConnected && part;
    const successor = still && successorIn(still, spot, index);
    if (successor) return successor;
  }
  return null;
}

function focusFirst(...elements) {
  for (const element of elements) {
    element?.focus({ preventScroll: byFinger });
    if (element && document.activeElement === element) return;
  }
}

const entrance = () => [screen.querySelector("h1[tabindex]"), ...controlsIn(screen).slice(0, 1)];

function enter(now) {
  if (now.address !== shown.address) leftAt.clear();
  else leftAt.set(shown.id, before);
  errand = null;
  scrollTo(0, 0);
  focusFirst(byFinger ? null : nearest(leftAt.get(now.id)), ...entrance());
}

function keep(asked) {
  const focused = document.activeElement;
  // The morph may also have made another control of the same element.
  const lost = before && (!screen.contains(focused) || focused.matches(GONE) || (before.onward && !isOnward(focused)));
  const done = errand && !asking.includes(errand.asker) ? errand : null;
  if (done) errand = null;
  if (asked && !byFinger) {
    errand = { asker: asked, from: (errand ?? done)?.from ?? before };
    focusFirst(asked);
  } else if (lost || done?.asker.contains(focused)) {
    const toResult = screen.querySelector('[data-do="finish"][data-key="Enter"]');
    focusFirst(toResult, nearest(done?.from), nearest(before), ...entrance());
  }
}

/** Enter presses whatever has the focus, so it may not stay with a side that has lost the keyboard. */
function followKeyboard() {
  if (!document.activeElement.closest(WITHOUT_KEYBOARD)) return;
  const controls = [...screen.querySelectorAll(".typist")].flatMap(controlsIn);
  focusFirst(controls.find(isOnward), ...entrance());
}

// Whoever tabs to the other side takes the keyboard there.
document.addEventListener("focusin", ({ target }) => {
  const side = !drawing && target.closest(WITHOUT_KEYBOARD);
  if (side) act(`typist ${side.dataset.typist}`);
});
addEventListener("pointerdown", () => (byFinger = true), true);
addEventListener("keydown", () => (byFinger = false), true);
// A key that the mouse pressed would keep the focus, and Enter would then press it again.
addEventListener("mousedown", (event) => event.target.closest?.(".table, .projected button") && event.preventDefault());

document.addEventListener("getsmart:drawing", () => {
  drawing = true;
  before = spotOf(document.activeElement);
});
document.addEventListener("getsmart:drawn", () => {
  const now = onScreen();
  const earlier = asking;
  asking = [...screen.querySelectorAll("[data-focus]")];
  const entered = now.id !== shown.id || now.address !== shown.address;
  if (entered) enter(now);
  const asked = asking.find((asker) => !earlier.includes(asker));
  if (asked || !entered) keep(asked);
  followKeyboard();
  if (urgent !== (urgent = screen.querySelector("[data-urgent]"))) urgent?.scrollIntoView({ block: "nearest" });
  shown = now;
  drawing = false;
});
