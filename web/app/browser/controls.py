"""Turns fingers, the mouse and the keyboard into actions."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none

from app import shortcuts
from app.browser.device import Browser

DOUBLE_TAP_MS = 300
DOUBLE_TAP_PX = 24
LONG_PRESS_MS = 600
SAME_KEY = {".": ",", "−": "-", ":": "/", "Delete": "Backspace"}
ENLARGE = ("+", "Shift+Enter")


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


def key_of(event: Any) -> str:
    # A field that the browser fills in sends an event with no key.
    key = str(getattr(event, "key", ""))
    if key == "Enter" and event.shiftKey:
        return "Shift+Enter"
    return SAME_KEY.get(key, key.lower() if len(key) == 1 else key)


def has_own_use(focused: Any, key: str) -> bool:
    if key != "Enter":
        return focused.tagName in ("TEXTAREA", "SELECT", "INPUT")
    # On a table, Enter on a card that has nothing more to do goes on to the yellow button.
    return bool(focused.matches("textarea, select, a, summary, button[data-do], button:not(.table *)"))


def control_for(key: str, focused: Any) -> Any:
    """What lies over the table comes first, then the side with the focus, then the side that typed last."""
    selector = f'[data-key="{window.CSS.escape(key)}"][data-do]:not([inert] *)'
    side = closest(focused, ".side")
    within = [
        (document, ".lens"),
        (document, ".pad"),
        (side, ""),
        (document, ".typist"),
        (document, "#screen"),
    ]
    found = (root.querySelector(f"{part} {selector}") for root, part in within if root is not None)
    return next((control for control in found if not is_none(control)), None)


def make_way_for_enter(focused: Any, typed_on: Any) -> None:
    """After typing, Enter must send what was typed, and not press the button that had the focus before."""
    if (
        not focused.matches(".side button, .panel button, .rail button")
        or closest(typed_on, ".side, .panel") is None
    ):
        return
    keypad = closest(typed_on, ".keypad")
    (typed_on if keypad is None else keypad.querySelector(".ok")).focus()


def enlarging_next(focused: Any) -> str | None:
    """The card with the focus. From an enlarged card, or with none, the next that lies face up."""
    cards = {str(card.dataset.card): card for card in document.querySelectorAll(".table [data-card]")}
    if not cards:
        return None
    codes, enlarged = list(cards), document.querySelector(".lens [data-card]")
    own = closest(focused, ".table [data-card]") or focused.querySelector(
        ":scope:is(.table button) [data-card]"
    )
    if not is_none(own):
        code = own.dataset.card
    else:
        code = codes[0 if is_none(enlarged) else (codes.index(enlarged.dataset.card) + 1) % len(codes)]
    box = cards[code].getBoundingClientRect()
    return f"enlarge near {code} {int(box.x + box.width / 2)} {int(box.y + box.height / 2)}"


class Controls:
    """Menus go by `click`. A table goes by pointer events, since a second finger fires no click."""

    def __init__(self, act: Callable[[str], None], expect: Callable[[str], None]) -> None:
        """`expect` hears of an action as the finger goes down, which is some time before it lifts."""
        self._act, self._expect, self._device = act, expect, Browser()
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
        if closest(event.target, ".key:not(.ok)") is None:
            self._pressed[event.pointerId] = action, tap_of(event)
            if action:
                self._expect(action)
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
        key, focused = key_of(event), event.target
        if event.ctrlKey or event.metaKey or event.altKey or event.repeat or has_own_use(focused, key):
            return
        if len(key) == 1 and closest(focused, ".keypad") is None and not shortcuts.are_on(self._device):
            return
        if key in ENLARGE:
            action = enlarging_next(focused)
        else:
            action = action_of(control := control_for(key, focused))
            if action and len(key) == 1:
                make_way_for_enter(focused, control)
        if action:
            event.preventDefault()
            self._act(action)

    def _input(self, event: Any) -> None:
        if field := closest(event.target, "[data-input]"):
            self._act(f"{field.getAttribute('data-input')} {field.value}")
