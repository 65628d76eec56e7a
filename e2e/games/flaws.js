// Measures a drawing for easel.py, and says in words what is clipped, too small or in the way.

const SMALLEST_MATHS = 18;
const SMALLEST_STEP = 16;
const SMALLEST_TEXT = 16;
const SMALLEST_ON_AXIS = 14;
// In a narrower graph, numbers as large as a text's would run into each other.
const ROOMY_GRAPH = 109;
const SMALLEST_HUNDREDTH = 5;
const SMALLEST_TARGET = 44;
const SLACK = 1.5;
const FACES = ".face-formula, .value-table, .graph, .drawing, .face-text";
const FRAMES = ".button, .slot, .sheet, .entry, .panel, .rail, .desk, .tray, .lane, .check, .ruled, .side";
// On a phone these stay in view, or scroll, by themselves.
const LAYERS = "#memory-panel, .desk, .pager, .edge, #heaps";
// What a pupil works from while writing on the pad.
const WORKED_FROM = ".die, .from-card, .hourglass, :is(.five, .deciding, .top-card, .two-cards, #tray, .hand) .card";

const screenOf = () => document.getElementById("screen");
const box = (element) => element.getBoundingClientRect();
const named = (element) => `${element.id || element.getAttribute("class") || element.localName} "${element.textContent.slice(0, 24)}"`;
const shown = (element) => element.checkVisibility({ checkVisibilityCSS: true }) && box(element).width > 1;
const all = (selector) => [...screenOf().querySelectorAll(selector)].filter(shown);
const beyond = (a, b) => Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom);
const pared = ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6);
const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);

function textNodes() {
  const walker = document.createTreeWalker(screenOf(), NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes.filter((node) => node.data.trim() && !node.parentElement.closest("style, math, svg, .card, .avatar, kbd"));
}

/** By more words rather than longer ones. Names have a limit of their own, and numbers are not translated. */
function lengthen(share) {
  for (const node of textNodes()) {
    if (node.parentElement.closest(".name") || !/\p{L}{3}/u.test(node.data)) continue;
    node.data += ` ${node.data.trim()}`.slice(0, Math.round(node.data.length * share));
  }
}

function* faces(within = "") {
  for (const face of all(`.card${within} :is(.maths math, .value-table table, .graph, .drawing)`)) {
    if (beyond(box(face), box(face.closest(".card"))) > 0.5) yield `${named(face)} overflows its card`;
    const size = parseFloat(getComputedStyle(face).fontSize);
    // A table lies down only where players face each other across a screen as low as a Chromebook's.
    const lying = face.matches(".both-ways table") && innerHeight < 768;
    if (face.matches("math, table") && size < (lying ? SMALLEST_TEXT : SMALLEST_MATHS)) yield `${named(face)} is ${size} px`;
  }
}

/** A text lies whole on its card, or on its half of it, and clear of the corner. */
function* prose(within = "") {
  const range = document.createRange();
  for (const text of all(`.card${within} .face-text`)) {
    const frame = text.closest(".print, .card");
    const [size, corner] = [parseFloat(getComputedStyle(text).fontSize), frame.querySelector(".corner")];
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].map((line) => (line.height < 2 * size ? pared(line) : line));
    const over = Math.max(...lines.map((line) => beyond(line, box(frame))));
    if (size < SMALLEST_TEXT) yield `${named(text)} is ${size} px`;
    if (over > 0.5) yield `${named(text)} overflows its card of ${frame.offsetWidth} × ${frame.offsetHeight} by ${over.toFixed()}`;
    else if (shown(corner) && lines.some((line) => overlap(line, box(corner)) > SLACK)) yield `${named(text)} runs into its corner on ${frame.offsetWidth} × ${frame.offsetHeight}`;
  }
}

function* axes(within = "") {
  for (const graph of all(`.card${within} .graph svg`)) {
    const numbers = [...graph.querySelectorAll(".up, .across")].filter((number) => getComputedStyle(number).display !== "none");
    const size = (parseFloat(getComputedStyle(graph).fontSize) * graph.clientWidth) / graph.viewBox.baseVal.width;
    const least = graph.parentElement.offsetWidth < ROOMY_GRAPH ? SMALLEST_ON_AXIS : SMALLEST_TEXT;
    if (numbers.length && size + 0.05 < least) yield `an axis has numbers of ${size.toFixed(1)} px on ${graph.clientWidth}`;
    for (const point of graph.parentElement.querySelectorAll(".caption > *")) {
      if (parseFloat(getComputedStyle(point).fontSize) < SMALLEST_TEXT) yield `${named(point)} is a small caption`;
      if (beyond(pared(box(point)), box(point.closest(".print, .card"))) > 0.5) yield `${named(point)} overflows its card`;
    }
    if (numbers.some((number) => beyond(pared(box(number)), box(graph)) > SLACK)) yield "an axis has a number that is cut off";
  }
}

function* drawings(within = "") {
  for (const drawing of all(`.card${within} .drawing svg`)) {
    const scale = drawing.clientWidth / drawing.viewBox.baseVal.width;
    const size = parseFloat(getComputedStyle(drawing).fontSize) * scale;
    if (drawing.querySelector("text") && size < SMALLEST_ON_AXIS) yield `a number line has numbers of ${size.toFixed(1)} px`;
    const part = (drawing.querySelector(".fine")?.getBBox().width * scale) / 10;
    if (part < SMALLEST_HUNDREDTH) yield `a hundred-square has parts of ${part.toFixed(1)} px`;
  }
}

function* steps() {
  for (const list of all(".solution ol")) {
    const rows = [...list.children];
    if (rows.some((row) => row.offsetLeft !== rows[0].offsetLeft)) yield `${named(list)} reads across`;
    for (const part of list.querySelectorAll(".maths, small")) {
      if (beyond(box(part), box(list)) > SLACK) yield `${named(part)} is cut off`;
      const size = parseFloat(getComputedStyle(part).fontSize);
      if (part.matches(".steps .maths") && size < SMALLEST_STEP) yield `${named(part)} is a step of ${size} px`;
    }
  }
}

function* covered(mayScroll) {
  for (const pad of all(".pad")) {
    for (const part of all(WORKED_FROM)) {
      if (overlap(box(pad), box(part)) > 4 && !(mayScroll && part.closest(".hand"))) yield `the pad covers ${named(part)}`;
    }
  }
}

function* targets() {
  for (const target of all("button")) {
    const { offsetWidth: width, offsetHeight: height } = target;
    if (Math.min(width, height) < SMALLEST_TARGET) yield `${named(target)} is ${width} × ${height}`;
  }
}

function* scrolling(mayScroll) {
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) yield "the page scrolls sideways";
  if (mayScroll) return;
  if (page.scrollHeight > innerHeight) yield "the page scrolls";
  for (const part of all("#table :not(svg *, math *, .card *)")) {
    // A pupil may write any number of lines, and the earlier ones scroll away.
    if (getComputedStyle(part).overflowY !== "auto" || part.matches(".so-far")) continue;
    const hidden = Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
    if (hidden > SLACK) yield `${named(part)} scrolls by ${hidden} px`;
  }
}

/** The lines of every text, pared to the height of their letters, and the things that they must keep clear of. */
function pieces() {
  const range = document.createRange();
  const lines = textNodes().flatMap((node) => {
    const element = node.parentElement;
    if (!shown(element) || box(element).height <= 1) return [];
    if (getComputedStyle(element).textOverflow === "ellipsis") return [{ element, rect: box(element) }];
    range.selectNode(node);
    return [...range.getClientRects()].map((line) => ({ element, rect: pared(line) }));
  });
  const things = all(".button:not(.pad *), .key, .die, .number-line, .card :is(.maths, table, .graph, .drawing), math:not(.card math)");
  return [...lines, ...things.map((element) => ({ element, rect: box(element) }))];
}

function* crowding(mayScroll) {
  const scrolledAway = ({ element, rect }) => element.closest(".so-far") && beyond(rect, box(element.closest(".so-far"))) > SLACK;
  const found = pieces().filter((piece) => !scrolledAway(piece));
  const bounds = mayScroll ? box(screenOf()) : new DOMRect(0, 0, innerWidth, innerHeight);
  for (const [index, { element, rect }] of found.entries()) {
    const frame = element.parentElement.closest(FRAMES);
    if (beyond(rect, bounds) > SLACK && !(mayScroll && element.closest("#heaps"))) yield `${named(element)} is off the screen`;
    else if (frame && beyond(rect, box(frame)) > SLACK && !element.closest(".bubble, .turn")) yield `${named(element)} spills out of ${frame.id || frame.className}`;
    for (const other of found.slice(index + 1)) {
      const related = element.contains(other.element) || other.element.contains(element) || (element.closest(".slots .card") && other.element.closest(".taken"));
      if (!related && overlap(rect, other.rect) > 4 && !(mayScroll && element.closest(LAYERS) !== other.element.closest(LAYERS))) yield `${named(element)} runs into ${named(other.element)}`;
    }
  }
}

const tried = new Set();

/** Tries each of a deck's faces in every kind of place that has not been tried at this size. */
globalThis.flawsOfDeck = (html, deck) => {
  screenOf().innerHTML = html;
  const flaws = [];
  for (const face of all(`.card :is(${FACES})`)) {
    const card = face.closest(".card");
    const grows = card.closest(".lane");
    const kind = [innerWidth, deck[0].html, card.closest(".worded") && "worded", card.parentElement.classList[0], card.offsetWidth, grows ? 0 : card.offsetHeight, face.closest(".both-ways") && "half"].join();
    if (tried.has(kind)) continue;
    tried.add(kind);
    const trials = deck.map(({ show, html }) => {
      const trial = card.cloneNode(true);
      trial.className = `${card.className.replace(/shows-\w+/, "")} shows-${show} trial`;
      trial.style.cssText = `position: absolute; rotate: none; width: ${card.offsetWidth}px`;
      for (const old of trial.querySelectorAll(FACES)) old.outerHTML = html;
      return trial;
    });
    card.after(...trials);
    flaws.push(...[...faces(".trial"), ...prose(".trial"), ...axes(".trial"), ...drawings(".trial")].map((flaw) => `${flaw} in ${card.parentElement.className}`));
    for (const trial of trials) trial.remove();
  }
  return [...new Set(flaws)];
};

/** Tries each worked solution on the first sheet of a drawing that has one of its kind. */
globalThis.flawsOfWorkings = (html, workings) => {
  screenOf().innerHTML = html;
  const flaws = workings.flatMap(({ kind, html }) => {
    const shown = screenOf().querySelector(`.solution .${kind}`);
    if (shown) shown.outerHTML = html;
    return shown ? [...steps()] : [];
  });
  return [...new Set(flaws)];
};

globalThis.flawsOf = (html, longer, mayScroll) => {
  screenOf().innerHTML = html;
  if (longer) lengthen(longer);
  fitFans();
  return [...new Set([...faces(), ...prose(), ...axes(), ...drawings(), ...steps(), ...covered(mayScroll), ...targets(), ...scrolling(mayScroll), ...crowding(mayScroll)])];
};
