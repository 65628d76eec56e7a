// Says whether parts of the screen are really in view, for reaching.py: whole, and with nothing over them.
{
  const INSET = 9;
  const STRIDE = 20;

  /** The middle of a part and of its four edges, which spares round corners and a card that lies askew. */
  function spots(part) {
    const { x, y, width, height } = part.getBoundingClientRect();
    const [across, down] = [width, height].map((length) => length / 2 - Math.min(INSET, length / 4));
    const ways = [[0, 0], [-across, 0], [across, 0], [0, -down], [0, down]];
    return ways.map(([right, below]) => ({ x: x + width / 2 + right, y: y + height / 2 + below }));
  }

  const lying = ({ x, y }) => document.elementFromPoint(x, y);
  const inView = (part) => spots(part).every((spot) => part.contains(lying(spot)));

  function scrollerOf(part) {
    const scrolls = (above) => above.scrollHeight > above.clientHeight && getComputedStyle(above).overflowY === "auto";
    let above = part.parentElement;
    while (above !== document.documentElement && !scrolls(above)) above = above.parentElement;
    return above;
  }

  /** A script can scroll where a finger cannot. A pupil would stroke the middle of what they see. */
  function takesAStroke(scroller) {
    const page = scroller === document.documentElement;
    let touched = lying(page ? { x: innerWidth / 2, y: innerHeight / 2 } : spots(scroller)[0]);
    for (; touched && touched !== scroller.parentElement; touched = touched.parentElement) {
      if (!/auto|manipulation|pan-y/.test(getComputedStyle(touched).touchAction)) return false;
    }
    return true;
  }

  function scrollUntil(done, scroller) {
    if (!takesAStroke(scroller)) return;
    const [start, room] = [scroller.scrollTop, scroller.scrollHeight - scroller.clientHeight];
    for (let distance = STRIDE; distance < room + STRIDE; distance += STRIDE) {
      for (const top of [start + distance, start - distance]) {
        scroller.scrollTop = top;
        if (done()) return;
      }
    }
    scroller.scrollTop = start;
  }

  function hidden(parts, mayScroll) {
    const first = parts.find((part) => !inView(part));
    if (first && mayScroll) scrollUntil(() => parts.every(inView), scrollerOf(first));
    return parts.filter((part) => !inView(part)).map((part) => `${part.id || part.className} "${part.textContent.slice(0, 24)}"`);
  }

  /** Brings all that the selectors match into view, `together` or one by one. A tap would go to the last `spot`. */
  globalThis.reach = (selectors, together, mayScroll) => {
    const matches = selectors.map((selector) => [...document.querySelectorAll(selector)]);
    const absent = selectors.filter((_, index) => !matches[index].length);
    if (absent.length) return { missed: absent };
    const parts = matches.flat();
    const missed = (together ? [parts] : parts.map((part) => [part])).flatMap((group) => hidden(group, mayScroll));
    return { missed, spot: spots(parts.at(-1))[0] };
  };
}
