// Tells zoom.css how far the reader has zoomed in since the page opened, which a style sheet cannot tell from a
// smaller screen. Zoom changes the size of a pixel, and leaves the window as it was.

const ROUNDING_PX = 6;

const page = document.documentElement;
const measure = () => ({ pixel: devicePixelRatio, sides: [innerWidth, innerHeight].map((side) => side * devicePixelRatio) });
let before = measure();
let zoom = 1;

addEventListener("resize", () => {
  const now = measure();
  const sameWindow = now.sides.every((side, which) => Math.abs(side - before.sides[which]) < ROUNDING_PX);
  if (sameWindow && now.pixel !== before.pixel) {
    zoom *= now.pixel / before.pixel;
    page.toggleAttribute("data-zoomed", zoom > 1.01);
    page.style.setProperty("--zoomed", zoom);
  }
  before = now;
});
