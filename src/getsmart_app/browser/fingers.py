"""Turns fingers and the mouse into actions."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window

from getsmart_app.actions.table import Enlarge, Half, Hurry
from getsmart_app.browser.elements import aimed_at, attribute, closest, listen
from getsmart_app.haste import Haste, Tap

LONG_PRESS_MS = 600
HURRIED = ".table:not(.jostling):has(~ #hurry)"


def tap_of(event: Any) -> Tap:
    """By the event's own time, since a slow page hears of a second tap only when it has drawn the first."""
    return Tap(event.timeStamp, event.clientX, event.clientY)


def enlarging(element: Any, tap: Tap) -> str | None:
    card = closest(element, ".table:not(.jostling) [data-card]")
    if card is None:
        return None
    half = Half.NEAR if closest(card, ".turned") is None else Half.FAR
    return str(Enlarge(half, card.getAttribute("data-card"), int(tap.x), int(tap.y)))


class Fingers:
    """Menus go by `click`. A table goes by pointer events, since a second finger fires no click."""

    def __init__(self, haste: Haste, act: Callable[[str], None], expect: Callable[[str], None]) -> None:
        """`expect` hears of an action as the finger goes down, which is some time before it lifts."""
        self._haste, self._act, self._expect = haste, act, expect
        self._pressed: dict[int, tuple[Tap, float]] = {}
        self._last = Tap(0)
        self._began_on_table = self._stray = False
        listen(window, "pointerdown", self._pointer_down, first=True)
        listen(window, "mousedown", self._call_off_stray, first=True)
        listen(window, "click", self._call_off_stray, first=True)
        listen(document, "pointerup", self._pointer_up)
        listen(document, "click", self._click)
        listen(document, "contextmenu", self._context_menu)

    def _pointer_down(self, event: Any) -> None:
        self._pressed.pop(event.pointerId, None)
        self._began_on_table = closest(event.target, ".table, .lens, .pad") is not None
        self._last = tap = aimed_at(event.target, tap_of(event))
        # There is one mouse, and a menu changes only when it is clicked.
        shared = self._began_on_table or event.pointerType != "mouse"
        self._stray = self._haste.is_echo(tap) or (shared and self._haste.comes_too_soon(tap))
        if self._stray:
            event.stopPropagation()
        if self._stray or not self._began_on_table or event.button != 0:
            return
        if closest(event.target, ".key:not(.ok)") is None:
            self._pressed[event.pointerId] = tap, window.performance.now()
            if tap.action:
                self._expect(tap.action)
        elif tap.action:
            # Like any keyboard's, a key acts as it goes down, so that quick thumbs keep their order.
            self._tap(tap)

    def _call_off_stray(self, event: Any) -> None:
        """Nor may it follow a link, tick a box, or bring up a tablet's keyboard."""
        if self._stray and event.detail:
            event.preventDefault()
            event.stopPropagation()

    def _pointer_up(self, event: Any) -> None:
        """A tap enlarges a card. Where a tap does something else with it, a long press does."""
        if event.pointerId not in self._pressed:
            return
        (down, since), up = self._pressed.pop(event.pointerId), tap_of(event)
        # Another finger may have been on the same control, and lifted first.
        if self._haste.is_echo(down):
            return
        under = document.elementFromPoint(up.x, up.y)
        looking = up.is_near(down) and (not down.action or window.performance.now() - since > LONG_PRESS_MS)
        if enlarge := looking and enlarging(under, up):
            self._tap(up._replace(action=enlarge))
        elif down.action and down.action == attribute(under, "data-do"):
            self._tap(down._replace(at=up.at))
        elif looking and not down.action and closest(under, HURRIED) is not None:
            self._tap(up._replace(action=str(Hurry())))

    def _context_menu(self, event: Any) -> None:
        # The browser's own answer to a long press would end the touch.
        if self._began_on_table:
            event.preventDefault()

    def _click(self, event: Any) -> None:
        """One with no count comes from a keyboard or a screen reader."""
        if not event.detail or self._began_on_table:
            return
        # A tablet moves a near miss onto the button, so the finger may have gone down on nothing.
        clicked = aimed_at(event.target, tap_of(event))
        if clicked.action and self._last.action in ("", clicked.action):
            self._tap(clicked)

    def _tap(self, tap: Tap) -> None:
        self._haste.acts(tap)
        self._act(tap.action)
