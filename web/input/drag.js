// Follows drags, one for each finger, and names a drag's action when it is dropped.
//
// `data-drag="PAYLOAD"` dropped on `data-drop="PREFIX"` is the action "PREFIX PAYLOAD". With
// `data-drag-to="SELECTOR"`, only the targets that match take it. For the style sheets, the source has
// `data-lifted` while it is dragged, and the target under a ghost has `data-lit`.
//
// A target may be out of sight. A drag that rests on a `data-turns` button presses it, and one that is held at the
// top or the foot of something that scrolls, scrolls it. `#screen` has `data-scrolls` while the page itself does,
// so that a style sheet can leave the upright strokes on a card to the browser.

const LIFT_PX = 8;
// A finger slides a little as it taps. haste.py allows it as much.
const TAP_PX = 24;
const REST_MS = 350;
const EDGE_PX = 48;
const SCROLL_PX_PER_MS = 0.5;
const IDENTITY = ["id", "data-card", "data-back", "data-do", "data-key", "data-drag", "data-drop"];

const screen = document.getElementById("screen");
const drags = new Map();
// A redraw wipes the marks, and may bring another target under a finger that lies still.
const redraws = new MutationObserver(mark);

/** A copy inside empty copies of the source's ancestors, so that the same styles reach it. */
function likeness(source) {
  let copy = source.cloneNode(true);
  for (const part of [copy, ...copy.querySelectorAll("*")]) {
    for (const name of IDENTITY) part.removeAttribute(name);
  }
  copy.classList.add("ghost-body");
  for (let above = source.parentElement; above && above !== screen; above = above.parentElement) {
    const shell = document.createElement(above.localName);
    shell.className = `${above.className} ghost-shell`;
    shell.style.cssText = above.style.cssText;
    shell.append(copy);
    copy = shell;
  }
  return copy;
}

/** Made at the press, since the source may show another card by the time the finger moves. */
function ghostOf(source, centre) {
  const ghost = document.createElement("div");
  const { offsetWidth: width, offsetHeight: height } = source;
  ghost.className = source.parentElement.closest(".turned") ? "ghost far" : "ghost";
  ghost.inert = true;
  Object.assign(ghost.style, {
    left: `${centre.x - width / 2}px`,
    top: `${centre.y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  ghost.append(likeness(source));
  return ghost;
}

/** The target under the finger, or else under the middle of the ghost. */
function targetOf({ pressed, centre, moved, wanted }) {
  return [pressed, centre]
    .map(({ x, y }) => document.elementFromPoint(x + moved.x, y + moved.y)?.closest(wanted))
    .find((target) => target?.hasAttribute("data-drop"));
}

const fingerOf = ({ pressed, moved }) => ({ x: pressed.x + moved.x, y: pressed.y + moved.y });

function turnPage(drag, button, now) {
  if (button !== drag.rest?.button) drag.rest = { button, until: now + REST_MS };
  if (!button || now < drag.rest.until) return;
  drag.rest.until = Infinity;
  document.dispatchEvent(new CustomEvent("getsmart:act", { detail: button.dataset.do }));
}

function scrollAtEdge(under, y, distance) {
  for (let part = under; part; part = part.parentElement) {
    const page = part === document.documentElement;
    if (!page && getComputedStyle(part).overflowY !== "auto") continue;
    const { top, bottom } = page ? { top: 0, bottom: innerHeight } : part.getBoundingClientRect();
    if (y < top + EDGE_PX) part.scrollTop -= distance;
    else if (y > bottom - EDGE_PX) part.scrollTop += distance;
  }
}

/** Frame by frame, since a finger that lies still sends no events. */
function seek(drag, before) {
  requestAnimationFrame(() => {
    if (!drag.ghost.isConnected) return;
    const [now, { x, y }] = [performance.now(), fingerOf(drag)];
    const under = document.elementFromPoint(x, y);
    turnPage(drag, under?.closest("[data-turns]"), now);
    scrollAtEdge(under, y, (now - before) * SCROLL_PX_PER_MS);
    mark();
    seek(drag, now);
  });
}

function markOnly(name, elements) {
  for (const element of new Set([...screen.querySelectorAll(`[${name}]`), ...elements])) {
    element?.toggleAttribute(name, elements.includes(element));
  }
}

function mark() {
  // With nowhere to drop, the table is covered or gone, and no card may hang over what took its place.
  if (!screen.querySelector("[data-drop]")) [...drags.keys()].forEach(forget);
  const lifted = [...drags.values()].filter(({ ghost }) => ghost.isConnected);
  const unchanged = lifted.filter(({ source, payload }) => source.dataset.drag === payload);
  markOnly("data-lifted", unchanged.map(({ source }) => source));
  markOnly("data-lit", lifted.map(targetOf));
  redraws.takeRecords();
  if (!drags.size) redraws.disconnect();
}

function forget(pointerId) {
  drags.get(pointerId)?.ghost.remove();
  drags.delete(pointerId);
}

function press(event) {
  const source = event.target.closest?.("[data-drag]");
  if (!source || event.button !== 0) return;
  const box = source.getBoundingClientRect();
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  forget(event.pointerId);
  drags.set(event.pointerId, {
    source,
    payload: source.dataset.drag,
    wanted: source.dataset.dragTo ?? "[data-drop]",
    ghost: ghostOf(source, centre),
    centre,
    pressed: { x: event.clientX, y: event.clientY },
    moved: { x: 0, y: 0 },
    furthest: 0,
  });
}

function follow(event) {
  const drag = drags.get(event.pointerId);
  if (!drag) return;
  const { x, y } = (drag.moved = { x: event.clientX - drag.pressed.x, y: event.clientY - drag.pressed.y });
  drag.furthest = Math.max(drag.furthest, Math.abs(x), Math.abs(y));
  if (drag.furthest < LIFT_PX) return;
  if (!drag.ghost.isConnected) {
    document.body.append(drag.ghost);
    // A touch belongs to the element that it began on, which a redraw may remove.
    screen.setPointerCapture(event.pointerId);
    redraws.observe(screen, { subtree: true, childList: true, attributes: true });
    seek(drag, performance.now());
  }
  drag.ghost.style.translate = `${x}px ${y}px`;
  mark();
}

function cancel(event) {
  if (!drags.has(event.pointerId)) return;
  forget(event.pointerId);
  mark();
}

function release(event) {
  const drag = drags.get(event.pointerId);
  cancel(event);
  if (!drag || drag.furthest < TAP_PX) return;
  // The app listens on the document, and would take this for the end of a tap.
  event.stopPropagation();
  const target = targetOf(drag);
  if (target) {
    document.dispatchEvent(new CustomEvent("getsmart:drop", { detail: `${target.dataset.drop} ${drag.payload}` }));
  }
}

addEventListener("pointerdown", press, true);
addEventListener("pointermove", follow, true);
addEventListener("pointerup", release, true);
addEventListener("pointercancel", cancel, true);

const markScrolling = () => screen.toggleAttribute("data-scrolls", screen.offsetHeight > innerHeight + 1);
new ResizeObserver(markScrolling).observe(screen);
addEventListener("resize", markScrolling);
