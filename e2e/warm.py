"""A tablet that stays on from one test to the next, since starting Python takes longer than most tests do.

A test that is marked `warm` gets it as its `tablet`. Such a test works the page as a user does. One that
adds a script or a route, changes the page's globals, opens a second tab or needs the offline copy starts its
own.
"""

from e2e.tablet import A_BREATH_MS, Tablet

# The app's own listener came first, so the new screen is drawn by the time that this one is called.
FOLLOW = """(fragment) => new Promise((done) => {
    if (new URL(fragment, location).hash === location.hash) return done();
    addEventListener("hashchange", () => done(), { once: true });
    location.hash = fragment;
})"""
# The choices that the app keeps in memory as well as in storage.
FORGET = """() => {
    for (const detail of ["language nb", "seating facing"])
        document.dispatchEvent(new CustomEvent("getsmart:act", { detail }));
    localStorage.clear();
    const deletions = JSON.parse(archive.keysUnder("")).map((key) => [key, archive.stamp(key), ""]);
    if (deletions.length) archive.change(JSON.stringify(deletions));
    window.name = "";
}"""


class WarmTablet(Tablet):
    def __init__(self, context, address):
        super().__init__(context, address)
        self._viewport = self.page.viewport_size
        super().open()
        self.complete()

    def open(self, fragment=""):
        self.page.evaluate(FOLLOW, fragment or "#")
        return self.ready()

    def hasty(self):
        self.page.evaluate("window.name = 'hasty'")
        return self

    def as_new(self):
        self.context.clock.resume()
        self.page.set_viewport_size(self._viewport)
        self.page.emulate_media(media="null", reduced_motion="reduce")
        # A match is saved as it is left. No test begins at this address, so each one's first is a change.
        self.open("#about?between=tests")
        self.page.evaluate(FORGET)
        self.think(A_BREATH_MS * 4)
