"""Turns fingers, the mouse and the keyboard into actions."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none

DOUBLE_TAP_MS = 300
DOUBLE_TAP_PX = 24
LONG_PRESS_MS = 600
SAME_KEY = {".": ",", "−": "-", ":": "/", "Delete": "Backspace"}


class Tap(NamedTuple):
    at: float
    x: float
    y: float

    def repeats(self, earlier: "Tap") -> bool:
        return self.is_near(earlier) and self.at - earlier.at < DOUBLE_TAP_MS

    def is_near(self, other: "Tap") -> bool:
        return max(abs(self.x - other.x), abs(self.y - other.y)) < DOUBLE_TAP_PX


def tap_of(event: Any) -> Tap:
    return Tap(window.performance.now(), event.clientX, event.clientY)


def listen(target: Any, name: str, handler: Callable[[Any], None]) -> None:
    target.addEventListener(name, create_proxy(handler))


def closest(element: Any, selector: str) -> Any:
    found = None if is_none(element) else element.closest(selector)
    return None if is_none(found) else found


def action_of(element: Any) -> str | None:
    control = closest(element, "[data-do]")
    return None if control is None else str(control.getAttribute("data-do"))


def enlarging(element: Any, tap: Tap) -> str | None:
    card = closest(element, ".table [data-card]")
    if card is None:
        return None
    side = "near" if closest(card, ".turned") is None else "far"
    return f"enlarge {side} {card.getAttribute('data-card')} {int(tap.x)} {int(tap.y)}"


class Controls:
    """Menus go by `click`. A table goes by pointer events, since a second finger fires no click."""

    def __init__(self, act: Callable[[str], None]) -> None:
        self._act = act
        self._pressed: dict[int, tuple[str | None, Tap]] = {}
        self._began_on_table = False
        self._recent_moves: list[Tap] = []
        listen(document, "pointerdown", self._pointer_down)
        listen(document, "pointerup", self._pointer_up)
        listen(document, "click", self._click)
        listen(document, "keydown", self._key_down)
        listen(document, "input", self._input)
        listen(document, "getsmart:drop", lambda event: act(event.detail))
        listen(document, "getsmart:act", lambda event: act(event.detail))
        listen(document, "contextmenu", self._context_menu)

    def _pointer_down(self, event: Any) -> None:
        self._began_on_table = closest(event.target, ".table, .lens, .pad") is not None
        if not self._began_on_table or event.button != 0:
            return
        action = action_of(event.target)
        if closest(event.target, ".key") is None:
            self._pressed[event.pointerId] = action, tap_of(event)
        elif action:
            # Like any keyboard's, a key acts as it goes down, so that quick thumbs keep their order.
            self._tap(action, tap_of(event))

    def _pointer_up(self, event: Any) -> None:
        """A tap enlarges a card. Where a tap does something else with it, a long press does."""
        if event.pointerId not in self._pressed:
            return
        (action, down), up = self._pressed.pop(event.pointerId), tap_of(event)
        under = document.elementFromPoint(up.x, up.y)
        looking = up.is_near(down) and (action is None or up.at - down.at > LONG_PRESS_MS)
        if enlarge := looking and enlarging(under, up):
            self._tap(enlarge, up)
        elif action and action == action_of(under):
            self._tap(action, up)

    def _context_menu(self, event: Any) -> None:
        # The browser's own answer to a long press would end the touch.
        if self._began_on_table:
            event.preventDefault()

    def _tap(self, action: str, tap: Tap) -> None:
        """A move redraws what is under the finger, so the second half of a double tap is dropped."""
        if any(tap.repeats(earlier) for earlier in self._recent_moves):
            return
        if action.startswith(("move ", "take-over", "finish")):
            self._recent_moves = [*self._recent_moves[-3:], tap]
        self._act(action)

    def _click(self, event: Any) -> None:
        # A click with no count comes from a keyboard or a screen reader.
        if (event.detail == 0 or not self._began_on_table) and (action := action_of(event.target)):
            self._act(action)

    def _key_down(self, event: Any) -> None:
        key = SAME_KEY.get(event.key, event.key)
        if event.ctrlKey or event.metaKey or event.altKey or event.repeat:
            return
        own_enter = closest(event.target, "button:focus-visible:not(.key), a, summary")
        if event.target.tagName in ("TEXTAREA", "SELECT"):
            return
        if (key == "Enter" and own_enter is not None) or (key != "Enter" and event.target.tagName == "INPUT"):
            return
        selector = f'[data-key="{window.CSS.escape(key)}"]'
        # The side that typed last has the keyboard for as long as it has a use for the key.
        for within in (".typist", "#screen"):
            if action := action_of(document.querySelector(f"{within} {selector}")):
                event.preventDefault()
                self._act(action)
                return

    def _input(self, event: Any) -> None:
        if field := closest(event.target, "[data-input]"):
            self._act(f"{field.getAttribute('data-input')} {field.value}")
