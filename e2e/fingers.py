"""Fingers that press, move and lift one by one, for drags."""


class Fingers:
    """A finger is a number. A place is a selector, or a point such as `Tablet.centre` gives."""

    def __init__(self, tablet):
        self._tablet = tablet
        self._screen = tablet.context.new_cdp_session(tablet.page)
        self._down = {}

    def _send(self, kind, points):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def _put(self, kind, finger, place):
        point = self._tablet.centre(place) if isinstance(place, str) else place
        self._down[finger] = point | {"id": finger}
        self._send(kind, self._down.values())

    def press(self, finger, place):
        self._put("touchStart", finger, place)

    def move(self, finger, place):
        self._put("touchMove", finger, place)

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def cancel(self):
        """As when the system takes the screen for a gesture of its own."""
        self._down.clear()
        self._send("touchCancel", [])

    def drag(self, source, target):
        self.press(0, source)
        self.move(0, target)
        self.lift(0)
