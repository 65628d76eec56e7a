// How Python's HTML gets into the page. The callback runs for every node, which is too often to call Python.
import { Idiomorph } from "./vendor/idiomorph.js";

const callbacks = { beforeNodeMorphed: (shown, wanted) => !shown.isEqualNode(wanted) };

globalThis.morphScreen = (html) =>
  Idiomorph.morph(document.getElementById("screen"), html, { morphStyle: "innerHTML", callbacks });
