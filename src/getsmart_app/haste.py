"""Tells a tap that was aimed at what it hit from one that was aimed at the screen before it.

Pupils tap twice, and two pupils tap at once. Either way, the later tap lands on whatever the first has drawn.
"""

from collections import deque
from typing import NamedTuple

from markupsafe import escape

from getsmart_app.actions.table import MakeMove

REPEAT_MS = 500
"""A tap this soon after another, on the same spot, is a double tap. It is the usual systems' own limit."""
WARY_MS = 1200
"""The same, for a button that shows a hand or cannot be undone."""
SEEING_MS = 400
"""Nobody sees something new and puts a finger on it sooner than this."""
SLIDE_PX = 24
MOST_DRAWINGS = 12
"""More than fingers and clocks bring about in a second. They are large, and are kept as bytes."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Tap(NamedTuple):
    """A finger going down, a click, or a key."""

    at: float
    x: float = 0
    y: float = 0
    key: str = ""
    action: str = ""
    aim: str = ""
    """`data-aim`: the lasting name of a control that is meant to be tapped briskly, whatever it does now."""
    element: str = ""
    """The control's id."""
    box: Box | None = None
    wary: bool = False

    def is_near(self, other: "Tap") -> bool:
        return max(abs(self.x - other.x), abs(self.y - other.y)) < SLIDE_PX

    def repeats(self, earlier: "Tap") -> bool:
        if (
            self.at - earlier.at >= (WARY_MS if self.wary and not self.key else REPEAT_MS)
            or self.key != earlier.key
        ):
            return False
        box = earlier.box
        inside = box is not None and box.left <= self.x <= box.right and box.top <= self.y <= box.bottom
        return bool(self.key) or inside or self.is_near(earlier)

    def follows_briskly(self, earlier: "Tap", drawing: bytes) -> bool:
        """As in typing 55, or picking a card and playing it. After a move, nothing is as it was."""
        if not self.aim or earlier.action.startswith(f"{MakeMove.verb} "):
            return False
        return self.aim == earlier.aim or (not self.key and self.finds_its_control_in(drawing))

    def finds_its_control_in(self, html: bytes) -> bool:
        name, words = ("aim", self.aim) if self.aim else ("do", self.action)
        return f' data-{name}="{escape(words)}"'.encode(errors="replace") in html


class Haste:
    def __init__(self) -> None:
        self._drawings: deque[tuple[float, bytes]] = deque([(0, b"")], MOST_DRAWINGS)
        self._recent: list[tuple[Tap, bytes]] = []
        """Each with the drawing that it was aimed at."""

    def drew(self, html: str, at: float) -> None:
        self._drawings.append((at, html.encode(errors="replace")))
        # A slow page hears of a tap well after it was made, so more is kept than `SEEING_MS`.
        while len(self._drawings) > 1 and at - self._drawings[1][0] > SEEING_MS + REPEAT_MS:
            self._drawings.popleft()

    def start_afresh(self, html: str) -> None:
        """For a page that the browser opens: no finger was on its way to the one before."""
        self._drawings.clear()
        self.drew(html, 0)
        self._recent.clear()

    def _drawing_at(self, at: float) -> bytes:
        earlier = [html for drawn, html in self._drawings if drawn <= at]
        return earlier[-1] if earlier else self._drawings[0][1]

    def comes_too_soon(self, tap: Tap) -> bool:
        """Whether its control had only just appeared, by another finger or by itself."""
        return bool(tap.action) and not tap.finds_its_control_in(self._drawing_at(tap.at - SEEING_MS))

    def is_echo(self, tap: Tap) -> bool:
        """Whether it only repeats a tap that has acted. A third and a fourth then count as repeats too."""
        for earlier, drawing in reversed(self._recent):
            if tap.repeats(earlier) and not tap.follows_briskly(earlier, drawing):
                # Steady tapping on one and the same button must get through now and then.
                # Nor may a button that is wary hold off whoever means it, and tries again.
                if tap.at - earlier.at < REPEAT_MS and (not tap.element or tap.element != earlier.element):
                    self._note(earlier._replace(at=tap.at), drawing)
                return True
        return False

    def acts(self, tap: Tap) -> None:
        self._note(tap, self._drawings[-1][1])

    def pressed(self, key: str) -> None:
        """Whoever has pressed another key in between means the next one."""
        self._recent = [(tap, drawing) for tap, drawing in self._recent if tap.key in ("", key)]

    def _note(self, tap: Tap, drawing: bytes) -> None:
        self._recent = [*(each for each in self._recent if tap.at - each[0].at < WARY_MS), (tap, drawing)]
