"""A browser context, worked as pupils work a tablet."""

import json

from playwright.sync_api import expect

# Only a failing test waits this long.
PATIENCE_MS = 60_000
A_BREATH_MS = 500
# A test taps faster than any hand, so each tap and key is dated two seconds after the one before.
UNHURRIED = """(() => {
    let delay = 0;
    for (const name of ["pointerdown", "pointerup", "click", "keydown"]) addEventListener(name, (event) => {
        if (window.name === "hasty") return;
        if (name.endsWith("down") || (name === "click" && !event.detail)) delay += 2000;
        Object.defineProperty(event, "timeStamp", { value: event.timeStamp + delay });
    }, true);
})()"""


class Tablet:
    def __init__(self, context, address):
        self.context, self.address = context, address
        self.troubles = []
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._logged)
        context.on("weberror", lambda error: self.troubles.append(str(error.error)))
        context.on("request", self._requested)
        context.clock.install()
        context.add_init_script(UNHURRIED)
        self.page = context.new_page()

    def _logged(self, message):
        if message.type == "error":
            self.troubles.append(message.text)

    def _requested(self, request):
        if not request.url.startswith((self.address, "blob:")):
            self.troubles.append(f"a request to {request.url}")

    def open(self, fragment=""):
        self.page.goto(self.address + fragment)
        return self.ready()

    def hasty(self):
        """Before the page is opened. Taps and keys then keep their times, and only `think` parts them."""
        self.context.add_init_script("window.name = 'hasty'")
        return self

    def reload(self):
        self.page.reload()
        # A match that shows a hint or a working waits for the second download.
        expect(self.ready().page.locator("#message progress")).to_have_count(0)
        return self

    def ready(self):
        expect(self.page.locator("html")).to_have_attribute("data-state", "ready")
        return self

    def complete(self):
        """Most decks come with the second download."""
        expect(self.page.locator("html[data-complete]")).to_be_attached()
        return self

    def ready_for_offline(self):
        expect(self.page.locator("html")).to_have_attribute("data-offline", "ready")

    def think(self, milliseconds):
        self.context.clock.fast_forward(milliseconds)

    def stop_the_clock(self):
        self.context.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)

    def tap(self, name, within="body"):
        """Tap a button, and take long enough over it that the next tap is no double tap."""
        self.page.locator(within).get_by_role("button", name=name).tap()
        self.think(A_BREATH_MS)

    def type(self, answer, within):
        for key in answer:
            self.page.locator(f'{within} [data-key="{key}"]').tap()

    def answer(self, answer, within):
        self.type(answer, within)
        self.tap("OK", within)

    def cards(self, within="body"):
        return self.page.locator(f"{within} [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")

    def saved_matches(self):
        stored = self.page.evaluate("({...localStorage})")
        return [json.loads(text) for key, text in sorted(stored.items()) if key.startswith("getsmart:match:")]

    def centre(self, selector):
        box = self.page.locator(selector).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch_together(self, *places):
        """Every finger is down before the first is lifted. A place is a selector or a point."""
        points = [self.centre(place) if isinstance(place, str) else place for place in places]
        fingers = [point | {"id": finger} for finger, point in enumerate(points)]
        screen = self.context.new_cdp_session(self.page)
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
