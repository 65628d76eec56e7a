// Follows fingers and pens on a scratch pad. A sheet's ink is kept by its id, for when it is opened again.

const SVG = "http://www.w3.org/2000/svg";
const MOST_SHEETS = 8;
const sheets = new Map();
const strokes = new Map();

function inkOf({ id }) {
  if (!sheets.has(id)) sheets.set(id, document.createElementNS(SVG, "svg"));
  if (sheets.size > MOST_SHEETS) sheets.delete(sheets.keys().next().value);
  return sheets.get(id);
}

document.addEventListener("getsmart:drawn", () => {
  for (const sheet of document.querySelectorAll(".ink:empty")) sheet.append(inkOf(sheet));
});

// Offsets, unlike client coordinates, are right on a pad that is turned toward the far side.
const place = ({ offsetX, offsetY }) => `${offsetX.toFixed(1)} ${offsetY.toFixed(1)}`;

const wipe = ({ target }) => target.closest?.("[data-wipe]")?.closest(".pad").querySelector(".ink svg").replaceChildren();
// A keyboard presses the button by a click, and a second finger by a pointer alone.
document.addEventListener("click", wipe);

document.addEventListener("pointerdown", (event) => {
  const { target, pointerId, pointerType } = event;
  wipe(event);
  if (!target.matches?.(".ink")) return;
  // Once a pen has been used, a touch is the hand that holds it.
  if (pointerType === "pen") target.dataset.pen = "";
  else if (pointerType === "touch" && "pen" in target.dataset) return;
  const stroke = target.firstChild.appendChild(document.createElementNS(SVG, "path"));
  stroke.setAttribute("d", `M${place(event)}h0`);
  strokes.set(pointerId, stroke);
  target.setPointerCapture(pointerId);
});

document.addEventListener("pointermove", (event) => {
  const stroke = strokes.get(event.pointerId);
  if (stroke && event.target.matches(".ink")) stroke.setAttribute("d", `${stroke.getAttribute("d")}L${place(event)}`);
});

for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, ({ pointerId }) => strokes.delete(pointerId));
