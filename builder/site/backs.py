"""Makes the card backs' bitmaps from their drawings: `.venv/bin/python -m builder.site.backs`.

A table has up to 52 backs, and a browser draws a bitmap several times as quickly as their pattern. The
bitmaps are committed, so that a build needs no browser.
"""

from urllib.request import urlopen

from playwright.sync_api import sync_playwright

from builder import WEB
from builder.checks.chromium import launch
from builder.site.styles import art_address

# Twice the largest back on a tablet.
SIZE = (300, 420)
PAINT = """async ([src, width, height]) => {
  const drawing = Object.assign(new Image(), { src });
  await drawing.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(drawing, 0, 0, width, height);
  return canvas.toDataURL("image/webp", 0.85);
}"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for drawing in (WEB / "art").glob("back-*.svg"):
            with urlopen(page.evaluate(PAINT, [art_address(drawing.name), *SIZE])) as bitmap:
                drawing.with_suffix(".webp").write_bytes(bitmap.read())
