// How Python's HTML gets into the page. The callback runs for every node, which is too often to call Python.
import { Idiomorph } from "../vendor/idiomorph.js";
import "../input/focus.js";
import "./motion.js";
import { Drawing } from "./unchanged.js";

const screen = document.getElementById("screen");
const parser = document.createElement("template");
let parsed = null;
let drawn = new Drawing("");

function beforeNodeMorphed(shown, wanted) {
  // Ink and the camera's picture belong to their scripts for as long as the element keeps its id.
  const kept = shown.id && shown.id === wanted.id && (shown.hasAttribute("data-live") || wanted.hasAttribute("data-unchanged"));
  return !kept && !shown.isEqualNode(wanted);
}

// A card that is being dealt has its style from motion.js, which takes it off again.
const beforeAttributeUpdated = (name, shown, change) => !(name === "style" && change === "remove" && shown.dataset.card);
const callbacks = { beforeNodeMorphed, beforeAttributeUpdated };

/** Parsing is half of a morph, and can be done while the finger is still down. */
globalThis.prepareScreen = (html) => {
  if (html === parsed?.html) return;
  parsed = new Drawing(html);
  parser.innerHTML = parsed.without(drawn);
};

globalThis.morphScreen = (html) => {
  document.dispatchEvent(new Event("getsmart:drawing"));
  prepareScreen(html);
  // The morph takes the parsed nodes apart.
  [drawn, parsed] = [parsed, null];
  Idiomorph.morph(screen, parser.content, { morphStyle: "innerHTML", callbacks });
  drawn.fillIn(screen);
  document.dispatchEvent(new Event("getsmart:drawn"));
};
