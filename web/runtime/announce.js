// The page's one live region, and its title.
//
// An element with `data-said` is read out when it appears or its words change: the attribute's, or else its own.
// A live region that is drawn along with its words is often not heard, and reads x² as "x 2".

// Late enough to be after the tap is painted, and to make one announcement of a quick run of redraws.
const DELAY_MS = 80;

const screen = document.getElementById("screen");
const region = Object.assign(document.createElement("div"), { id: "announcer", className: "unseen" });
region.setAttribute("aria-live", "polite");
document.body.append(region);

let standing = new Set();
let unsaid = [];
let timer = null;

function wordsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.matches('button, [aria-hidden="true"]')) return "";
  const label = node.matches('math, [role="img"]') && node.getAttribute("aria-label");
  const words = label || [...node.childNodes].map(wordsOf).join(" ").replace(/\s+/g, " ").trim();
  return node.matches("p, li, h1, h2, h3") && /[\p{L}\d]$/u.test(words) ? `${words}.` : words;
}

function announce() {
  timer = null;
  const heading = screen.querySelector("h1")?.textContent;
  const product = boot.build.texts[document.documentElement.lang]["boot.title"];
  const title = [...new Set([heading ?? product, product])].join(" – ");
  if (document.title !== title) document.title = title;
  if (unsaid.length) region.replaceChildren(...unsaid.map((words) => Object.assign(document.createElement("p"), { textContent: words })));
  unsaid = [];
}

document.addEventListener("getsmart:drawn", () => {
  const said = [...screen.querySelectorAll("[data-said]")].map((element) => {
    const words = element.dataset.said || wordsOf(element);
    return { words, key: `${element.closest("[id]").id} ${words}` };
  });
  // A4: what covers the cards covers their words too.
  if (!said.length) {
    region.replaceChildren();
    unsaid = [];
  }
  const fresh = said.filter(({ words, key }) => words && !standing.has(key)).map(({ words }) => words);
  // Both sides of a table often show the same words.
  unsaid = [...new Set([...unsaid, ...fresh])];
  standing = new Set(said.map(({ key }) => key));
  timer ??= setTimeout(announce, DELAY_MS);
});
