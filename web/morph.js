// How Python's HTML gets into the page. The callback runs for every node, which is too often to call Python.
import { Idiomorph } from "./vendor/idiomorph.js";
import "./focus.js";
import "./motion.js";

function beforeNodeMorphed(shown, wanted) {
  // Ink and the camera's picture belong to their scripts for as long as the element keeps its id.
  const live = shown.id && shown.id === wanted.id && shown.hasAttribute("data-live");
  return !live && !shown.isEqualNode(wanted);
}

globalThis.morphScreen = (html) => {
  const options = { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } };
  document.dispatchEvent(new Event("getsmart:drawing"));
  Idiomorph.morph(document.getElementById("screen"), html, options);
  document.dispatchEvent(new Event("getsmart:drawn"));
};
