// Moves cards between one drawing and the next, and celebrates a win.
//
// When an element with an id and `data-from="SELECTOR"` appears, its card glides in from there; with no selector,
// the style sheet brings it in. When one with `data-to="SELECTOR"` goes, its cards are swept there. The table is
// already as it will be, and what moves takes no taps, so nothing waits for any of this.
// An element with `data-late` appears empty, and is filled in the next frame, so that the tap is answered first.
import "./fanning.js";

// A tap that comes while cards still move waits for a frame of theirs, so even a whole hand soon lies still.
const DEAL_MS = 260;
const SWEEP_MS = 380;
const STAGGER_MS = 45;
const LAST_START_MS = 90;
// The old cards get out of the way before the new ones come.
const HEAD_START_MS = 120;
const CONFETTI = 30;

const screen = document.getElementById("screen");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const all = (selector, within = screen) => [...within.querySelectorAll(selector)];
const afterNextFrame = (then) => requestAnimationFrame(() => requestAnimationFrame(then));
const startOf = (index, { length }) => index * Math.min(STAGGER_MS, LAST_START_MS / (length - 1));
let before;

function placeOf(element) {
  const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
  return width ? { x: x + width / 2, y: y + height / 2, size: Math.min(width, height) } : null;
}

/** Outside the screen, where no morph reaches it, and gone with its animation. */
function overTheTable(className) {
  const layer = Object.assign(document.createElement("div"), { className, inert: true });
  return document.body.appendChild(layer);
}

function deal({ card, from, to }, delay) {
  const way = card.closest(".turned") ? -1 : 1;
  const [x, y] = [(from.x - to.x) * way, (from.y - to.y) * way];
  const start = `translate(${x}px, ${y}px) scale(${Math.min(1, from.size / to.size)}) perspective(900px) rotateY(75deg)`;
  // On its way it passes over other things, and must not take their taps.
  // Set through `card.style`, WebKit would leave an empty attribute behind, and the morph would see a change.
  card.setAttribute("style", "pointer-events: none");
  const flight = card.animate(
    { transform: [start, "translate(0) scale(1) perspective(900px) rotateY(0)"], opacity: [0, 1, 1, 1] },
    { duration: DEAL_MS, delay, easing: "ease-out", fill: "backwards" },
  );
  flight.onfinish = () => card.removeAttribute("style");
}

function sweep({ from, to }, index, sweeps) {
  const layer = overTheTable(screen.querySelector("#table.purple") ? "swept purple" : "swept");
  Object.assign(layer.dataset, screen.querySelector("#table")?.dataset);
  layer.innerHTML = '<div class="card back"></div>';
  layer.style.setProperty("--card", `${from.size}px`);
  const at = ({ x, y }) => `translate(${x - from.size / 2}px, ${y - from.size * 0.7}px)`;
  const end = `${at(to)} rotate(${index % 2 ? 14 : -10}deg) scale(${Math.min(1, to.size / from.size)})`;
  const flight = layer.animate(
    [{ transform: `${at(from)} rotate(0) scale(1)` }, { opacity: 1, offset: 0.92 }, { transform: end, opacity: 0 }],
    { duration: SWEEP_MS, delay: startOf(index, sweeps), easing: "cubic-bezier(0.3, 0.3, 0.3, 1)", fill: "both" },
  );
  flight.onfinish = () => layer.remove();
}

function fillAFrameLate(part) {
  part.setAttribute("data-unfilled", "");
  requestAnimationFrame(() => setTimeout(() => part.removeAttribute("data-unfilled")));
}

function celebrate() {
  const layer = overTheTable("confetti");
  for (let piece = 0; piece < CONFETTI; piece += 1) {
    const { style } = layer.appendChild(document.createElement("i"));
    style.setProperty("--across", piece / (CONFETTI - 1) - 0.5);
    style.setProperty("--luck", Math.random());
  }
  Promise.allSettled(layer.getAnimations({ subtree: true }).map(({ finished }) => finished)).then(() => layer.remove());
}

// The page is still laid out as it was last painted, so measuring it here costs nothing.
document.addEventListener("getsmart:drawing", () => {
  before = !calm.matches && {
    playing: screen.querySelector("#table, #stop"),
    dealt: new Set(all("[data-from]").map(({ id }) => id)),
    late: all("[data-late]"),
    leaving: all("[data-to]").map((holder) => ({
      id: holder.id,
      target: holder.dataset.to,
      places: all(".card", holder).map(placeOf).filter(Boolean),
    })),
  };
});

document.addEventListener("getsmart:drawn", () => {
  if (!before) return;
  const { playing, dealt, late, leaving } = before;
  // What is hidden loses the focus.
  all("[data-late]:not(:focus-within)").filter((part) => !late.includes(part)).forEach(fillAFrameLate);
  const come = all("[data-from]").filter(({ id }) => !dealt.has(id));
  const gone = leaving.filter(({ id }) => !document.getElementById(id));
  if (playing && screen.querySelector("#result .medal .icon-trophy")) celebrate();
  if (!come.length && !gone.length) return;
  // A dealt card starts out unseen anyway, so the frame that answers the tap need not draw it.
  const cards = come.map((holder) => holder.querySelector(".card") ?? holder.closest(".card"));
  for (const card of cards) card?.setAttribute("style", "opacity: 0; content-visibility: hidden");
  afterNextFrame(() => {
    // All is measured before anything changes, so that the page is not laid out again for each card.
    const deals = come.map(({ dataset: { from } }, index) => ({
      card: cards[index],
      from: from && placeOf(screen.querySelector(from)),
      to: placeOf(cards[index]),
    }));
    const sweeps = gone.flatMap(({ target, places }) => {
      const to = all(target).map(placeOf).find(Boolean);
      return places.map((from) => ({ from, to }));
    });
    for (const card of cards) card?.removeAttribute("style");
    const swept = sweeps.filter(({ to }) => to);
    swept.forEach(sweep);
    const head = swept.length ? HEAD_START_MS : 0;
    deals.filter(({ from, to }) => from && to).forEach((one, index, flown) => deal(one, head + startOf(index, flown)));
  });
});
