// On a table, an arrow key moves the focus to the nearest control that way, since Tab is a long way round 42 cards.

export const CONTROLS = ':is(button, input, select, textarea, summary, a[href], [tabindex]):not(:disabled, [tabindex="-1"])';

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// A step to the side counts for this many steps ahead, so that the focus keeps to its row or column.
const STRAYING = 4;

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function neighbour(from, controls, [right, down]) {
  const [fromX, fromY] = centre(from);
  const distances = controls.map((control) => {
    const [x, y] = centre(control);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    return ahead < 8 ? Infinity : ahead + STRAYING * Math.abs((x - fromX) * down + (y - fromY) * right);
  });
  const least = Math.min(...distances);
  return least < Infinity ? controls[distances.indexOf(least)] : null;
}

// On the window, so that a control whose `data-key` is an arrow has had its turn.
addEventListener("keydown", (event) => {
  const from = event.target;
  const [table, way] = [from.closest?.(".table"), WAYS[event.key]];
  if (!table || !way || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (way[1] && from.matches('[tabindex="0"]') && from.scrollHeight > from.clientHeight) return;
  const controls = [...table.querySelectorAll(CONTROLS)].filter((control) => control.getClientRects().length);
  // From a heading or a group, any arrow leads to what comes after it; from the table's own, past the rail.
  const next = from.matches(CONTROLS)
    ? neighbour(from, controls, way)
    : controls.find((control) => from.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING && !control.closest(".rail"));
  if (!next) return;
  event.preventDefault();
  next.focus();
});
