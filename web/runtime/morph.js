// How Python's HTML gets into the page. The callback runs for every node, which is too often to call Python.
import { Idiomorph } from "../vendor/idiomorph.js";
import "../input/focus.js";
import "./motion.js";

const screen = document.getElementById("screen");
const parser = document.createElement("template");
// For each element with an id, the HTML that it was last drawn from.
const drawnFrom = new WeakMap();

/** Parsing is most of a morph, so an element with an id that is as it was is cut down to an empty stand-in. */
function abridge(html) {
  // Python escapes every <, > and " that is no part of a tag.
  const tags = /<(\/?)([\w-]+)(?:[^>]*? id="([^"]+)")?[^>]*>/g;
  const open = {};
  const changed = new Map();
  let [short, copied] = ["", 0];
  for (let tag; (tag = tags.exec(html)); ) {
    const [, closing, name, id] = tag;
    const earlier = id && drawnFrom.get(document.getElementById(id));
    if (earlier && html.startsWith(earlier, tag.index)) {
      short += `${html.slice(copied, tag.index)}<${name} id="${id}" data-unchanged></${name}>`;
      copied = tags.lastIndex = tag.index + earlier.length;
    } else if (closing) {
      const start = open[name].pop();
      if (start.id) changed.set(start.id, html.slice(start.at, tags.lastIndex));
    } else (open[name] ??= []).push({ id, at: tag.index });
  }
  return { short: short + html.slice(copied), changed };
}

function beforeNodeMorphed(shown, wanted) {
  if (wanted.hasAttribute?.("data-unchanged")) return false;
  // Ink and the camera's picture belong to their scripts for as long as the element keeps its id.
  const live = shown.id && shown.id === wanted.id && shown.hasAttribute("data-live");
  return !live && !shown.isEqualNode(wanted);
}

globalThis.morphScreen = (bytes) => {
  document.dispatchEvent(new Event("getsmart:drawing"));
  const { short, changed } = abridge(new TextDecoder().decode(bytes));
  parser.innerHTML = short;
  Idiomorph.morph(screen, parser.content, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
  for (const part of screen.querySelectorAll("[id]")) if (changed.has(part.id)) drawnFrom.set(part, changed.get(part.id));
  document.dispatchEvent(new Event("getsmart:drawn"));
};
