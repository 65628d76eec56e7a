// A9: reads aloud, with a voice that is the device's own.
//
// It reads what the page shows and nothing else, so it can tell no more than the screen does. A button with
// `data-aloud="SELECTOR"` reads the part of the page around it that the selector names.

const page = document.documentElement;
const speech = globalThis.speechSynthesis;
const NORWEGIAN = ["nb", "nn", "no"];
const RATE = 0.9;
const DOUBLE_TAP_MS = 500;
const CARD = '.card[role="img"]';
const IN_PLAY = '.framed, [aria-pressed="true"], [data-in-play]';
// An answer that is crossed out would be heard as the right one, unless the sentence calls it wrong.
const UNREAD = 'button, :not(.last-miss) > s, [aria-hidden="true"]';
const GLOW = { outline: "4px solid #3fe0ff", outlineOffset: "2px" };
const LIT = { background: "#3fe0ff", color: "#1a2321" };

let reading = null;
let pressed = null;

/** Any other voice would send the text to a network. One for the very language comes before its kin. */
function ownVoice() {
  const kin = NORWEGIAN.includes(page.lang) ? [page.lang, ...NORWEGIAN] : [page.lang];
  const own = (speech?.getVoices() ?? []).filter((voice) => voice.localService === true);
  const voices = kin.map((code) => own.filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === code)).find(({ length }) => length);
  return voices?.find((voice) => voice.default) ?? voices?.[0];
}

function offer() {
  stop();
  page.toggleAttribute("data-voice", Boolean(ownVoice()));
}

const isShown = (element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";

/** With a line break wherever the voice should draw breath. */
function wordsOf(node) {
  // A colon straight after some maths would be heard as a division.
  if (node.nodeType === Node.TEXT_NODE) return node.data.replace(/\s+/g, " ").replace(/^: /, "\n");
  if (node.matches(UNREAD) || !isShown(node)) return "";
  // A rank must not run into the maths, as in "7 minus 3".
  if (node.matches(CARD)) return `\n${(node.dataset.said || node.getAttribute("aria-label")).replaceAll(": ", "\n")}\n`;
  const label = node.matches('math, [role="img"]') && node.getAttribute("aria-label");
  const words = label || [...node.childNodes].map(wordsOf).join(" ");
  return node.matches("p, li, h1, h2, h3, small, .words") ? `\n${words}\n` : words;
}

/** A Norwegian voice takes a number before a full stop for an ordinal. */
const linesOf = (words) => words.split("\n").map((line) => globalThis.withSignsSpoken(line).replace(/\.$/, "")).filter((line) => /[\p{L}\d]/u.test(line));

const shown = (selector, within) => [...within.querySelectorAll(selector)].filter(isShown);
const outermost = (parts) => parts.filter((part) => !parts.some((other) => other !== part && other.contains(part)));

/** Those that are in play, or else all that lie face up there, or else on the table. */
function cardsIn(scope) {
  const faceUp = shown(CARD, scope);
  const inPlay = faceUp.filter((card) => card.closest(IN_PLAY));
  const cards = [inPlay, faceUp].find(({ length }) => length) ?? shown(CARD, scope.closest(".table") ?? scope);
  return [...new Map(cards.map((card) => [card.getAttribute("aria-label"), card]).reverse()).values()].reverse();
}

/** The cards, the dice and the task. Whoever has just got a hint wants that first. */
function partsOf(scope) {
  if (scope.matches(".dialog")) return outermost(shown(`${CARD}, h3, li, p`, scope));
  const told = outermost(shown(`:is([data-said], [data-read]):not(${CARD}, .tip)`, scope));
  const hints = told.filter((part) => part.closest(".hinted, .refusal"));
  const cards = cardsIn(scope).filter((card) => !told.some((part) => part.contains(card)));
  return [...new Set([...hints, ...cards, ...told])];
}

const stands = ({ part, words }) => part.isConnected && wordsOf(part) === words;

function stop() {
  if (!reading) return;
  const { marks } = reading;
  reading = null;
  for (const mark of marks) mark?.cancel();
  document.removeEventListener("getsmart:drawn", keepUp);
  speech.cancel();
}

function readOn() {
  const own = reading;
  const voice = ownVoice();
  do own.now = own.rest.shift();
  while (own.now && !stands(own.now));
  if (!own.now || !voice) return stop();
  // An animation outlasts a redraw, which a class would not.
  own.marks[1]?.cancel();
  own.marks[1] = own.now.part.animate([GLOW, GLOW], { fill: "forwards" });
  // It is kept, since a browser may drop an utterance that nothing holds, and its events with it.
  const utterance = Object.assign(new SpeechSynthesisUtterance(own.now.line), { voice, lang: voice.lang, rate: RATE });
  own.utterance = utterance;
  utterance.onend = () => reading?.utterance === utterance && readOn();
  utterance.onerror = () => reading?.utterance === utterance && stop();
  speech.speak(utterance);
}

/** What has left the screen is read no further: a new page, a pause, or a card that is turned back. */
function keepUp() {
  if (!reading.button.isConnected || reading.button.closest("[inert]")) stop();
  else if (!stands(reading.now)) {
    reading.utterance = null;
    speech.cancel();
    readOn();
  }
}

function press(button) {
  const again = reading?.button === button;
  stop();
  if (again) return;
  const rest = partsOf(button.closest(button.dataset.aloud)).flatMap((part) => {
    const words = wordsOf(part);
    return linesOf(words).map((line) => ({ part, words, line }));
  });
  reading = { button, rest, marks: [button.animate([LIT, LIT], { fill: "forwards" })] };
  document.addEventListener("getsmart:drawn", keepUp);
  readOn();
}

// A table takes pointer events, since a second finger fires no click. A click with no count is a key's.
function heard({ type, target, detail, timeStamp }) {
  const button = target.closest?.("[data-aloud]");
  if (!button || (type === "click" && detail)) return;
  const doubled = pressed?.button === button && timeStamp - pressed.at < DOUBLE_TAP_MS;
  pressed = { button, at: timeStamp };
  if (!doubled) press(button);
}

if (speech) {
  document.addEventListener("pointerup", heard);
  document.addEventListener("click", heard);
  document.addEventListener("visibilitychange", stop);
  addEventListener("pagehide", stop);
  speech.addEventListener?.("voiceschanged", offer);
  new MutationObserver(offer).observe(page, { attributeFilter: ["lang"] });
  offer();
}
