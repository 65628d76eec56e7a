// Leaves out of a drawing whatever the screen already shows, since parsing it again is much of a tap.
//
// A part is a div, section or button with an id. One that is drawn just as before becomes an empty element with
// `data-unchanged`, which the morph pairs with the one on the screen and passes by.

// The app escapes every < and > that is no tag's.
const TAG = /<(\/?)(?:div|section|button)\b(?: id="([^"]*)")?[^>]*>/g;

/** By id, in the order that they begin. */
function partsOf(html) {
  const [parts, open] = [new Map(), []];
  for (const { 0: tag, 1: closes, 2: id, index } of html.matchAll(TAG)) {
    if (closes) Object.assign(open.pop() ?? {}, { to: index });
    else {
      open.push({ from: index, inside: index + tag.length });
      if (id) parts.set(id, open.at(-1));
    }
  }
  return parts;
}

export class Drawing {
  constructor(html) {
    this.html = html;
    this.parts = partsOf(html);
  }

  #whole(id) {
    const part = this.parts.get(id);
    return part && this.html.slice(part.from, part.to);
  }

  without(shown) {
    let [short, at] = ["", 0];
    for (const [id, { from, inside, to }] of this.parts) {
      if (from < at || this.#whole(id) !== shown.#whole(id)) continue;
      short += `${this.html.slice(at, inside - 1)} data-unchanged>`;
      at = to;
    }
    return short + this.html.slice(at);
  }

  /** For a part that has moved, which the morph may have made anew. */
  fillIn(screen) {
    for (const empty of screen.querySelectorAll("[data-unchanged]")) {
      const { inside, to } = this.parts.get(empty.id);
      empty.removeAttribute("data-unchanged");
      empty.innerHTML = this.html.slice(inside, to);
    }
  }
}
