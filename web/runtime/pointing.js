// A10: lays a demonstration's hand, rings, arrows and bubble over the table.
//
// The page names what they point at, as selectors within the table. They are `data-live`, so they stay where
// they are put here.

// Cards glide for some time after they are drawn, and what points at them follows.
const SETTLING_MS = 1100;
const MARGIN = 8;
const TAG_ROOM = 90;
// On anything lower, a tag would lie on the maths.
const LOW = 125;
const STEP = 16;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let shown = null;
let until = 0;
let frame = null;

const all = (selector) => [...document.querySelectorAll(selector)];
const boxOf = (element) => element.getBoundingClientRect();
const found = (selector) => (selector ? all(`#table :is(${selector})`).find((element) => boxOf(element).width) : null);
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const shared = (from, size, other, otherSize) => Math.max(0, Math.min(from + size, other + otherSize) - Math.max(from, other));

const overlap = (one, other) => shared(one.x, one.width, other.x, other.width) * shared(one.y, one.height, other.y, other.height);

/** Near what it is about, where it hides the least. */
function placeBubble(bubble, about, sources) {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const weighed = (elements, weight) => elements.map((element) => ({ box: boxOf(element), weight }));
  const kept = [
    ...weighed([...about, ...about.map((each) => each.closest(".keypad") ?? each), ...all("#demonstration header")], 30),
    ...weighed(all("#table :is(.framed, .throw, .field)"), 4),
    ...weighed(all("#table .button"), 3),
    ...weighed(all("#table .card"), 1),
  ];
  // The hand hangs below what it points at.
  for (const { x, bottom, width } of about.slice(0, 1).map((each) => boxOf(each.closest(".keypad") ?? each))) kept.push({ box: { x, y: bottom, width, height: 50 }, weight: 4 });
  const centres = about.map(boxOf).map(middle);
  let best = { cost: Infinity, x: MARGIN, y: MARGIN };
  // Arrows come down into it.
  const below = Math.max(MARGIN, ...sources.map((source) => boxOf(source).bottom + 3 * STEP));
  for (let y = Math.min(below, innerHeight - height - MARGIN); y <= innerHeight - height - MARGIN; y += STEP) {
    for (let x = MARGIN; x <= innerWidth - width - MARGIN; x += STEP) {
      let cost = 0;
      for (const { box, weight } of kept) cost += weight * shared(x, width, box.x - MARGIN, box.width + 2 * MARGIN) * shared(y, height, box.y - MARGIN, box.height + 2 * MARGIN);
      for (const centre of centres) cost += (120 * Math.hypot(centre.x - x - width / 2, centre.y - y - height / 2)) / centres.length;
      if (cost < best.cost) best = { cost, x, y };
    }
  }
  // It scrolls with the table.
  Object.assign(bubble.style, { left: `${best.x + scrollX}px`, top: `${best.y + scrollY}px`, visibility: "visible" });
}

/** To the number's first place in the bubble, from above so that it crosses no maths. */
function drawArrow(arrow) {
  const [source, target] = [found(arrow.dataset.source), document.querySelector(`.thought ${arrow.dataset.target}`)];
  if (!source || !target) return;
  const box = boxOf(target);
  const to = { x: middle(box).x, y: box.top - 9 };
  // One die lies above the other, so the first arrow goes round the side.
  const { x, width, bottom } = boxOf(source);
  const way = arrow.nextElementSibling ? `M${x} ${bottom}C${x - 24} ${bottom + 110}` : `M${x + width / 2} ${bottom + 8}C${x + width / 2} ${bottom + 40}`;
  const head = `M${to.x - 8} ${to.y - 11}L${to.x} ${to.y}l8 -11`;
  for (const path of arrow.children) path.setAttribute("d", `${way} ${to.x} ${to.y - 60} ${to.x} ${to.y}${head}`);
}

function follow() {
  const beat = shown;
  cancelAnimationFrame(frame);
  if (!beat.isConnected) return;
  for (const ring of beat.querySelectorAll("[data-on]")) {
    const box = found(ring.dataset.on)?.getBoundingClientRect();
    ring.classList.toggle("at-edge", box?.right < TAG_ROOM);
    ring.classList.toggle("small", box?.height < LOW);
    if (box) ring.style.cssText = `display:block;left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
  }
  beat.querySelectorAll("[data-source]").forEach(drawArrow);
  const [hand, target] = [document.getElementById("pointing-hand"), found(beat.dataset.hand)];
  hand.style.opacity = target ? 1 : 0;
  if (target) {
    // Low on it, so that the hand hides nothing that is to be read.
    const { x, y, width, height } = boxOf(target);
    hand.style.translate = `${x + width * 0.6}px ${Math.min(y + height * 0.75, innerHeight - 30)}px`;
  }
  if (performance.now() < until) frame = requestAnimationFrame(follow);
}

function keepUp() {
  until = performance.now() + SETTLING_MS;
  follow();
}

function begin(beat) {
  const about = [beat.dataset.hand, ...[...beat.querySelectorAll("[data-on]")].map((ring) => ring.dataset.on)].map(found).filter(Boolean);
  // A phone's table is taller than its screen.
  const [first] = about.map(boxOf);
  const away = first && (first.top < 56 || first.bottom > innerHeight);
  if (away) about[0].scrollIntoView({ block: "center" });
  const bubble = document.querySelector(".thought");
  const hides = bubble && first && overlap(boxOf(bubble), first);
  if (bubble && (!bubble.style.left || away || hides)) placeBubble(bubble, about, all(".beat [data-source]").map((arrow) => found(arrow.dataset.source)).filter(Boolean));
  if (beat.dataset.taps === undefined || calm.matches) return;
  document.querySelector("#pointing-hand svg").animate({ scale: [1, 0.8, 1] }, { delay: 520, duration: 300 });
}

document.addEventListener("getsmart:drawn", () => {
  const beat = document.getElementById("demonstration")?.querySelector(".beat");
  if (!beat) return;
  if (beat !== shown) begin(beat);
  shown = beat;
  keepUp();
});
for (const name of ["scroll", "resize"]) addEventListener(name, () => shown?.isConnected && keepUp());
