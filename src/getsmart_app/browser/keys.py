"""Turns a real keyboard's keys into actions."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import is_none

from getsmart_app import shortcuts
from getsmart_app.actions.table import Enlarge, Half, Keyed
from getsmart_app.browser.elements import aimed_at, closest, listen
from getsmart_app.haste import Haste, Tap
from getsmart_app.storage.store import Store

# On a Norwegian keyboard, ^ is a dead key.
SAME_KEY = {".": ",", "−": "-", ":": "/", "Delete": "Backspace", "Dead": "^"}
ENLARGE = ("+", "Shift+Enter")
PRESSING = ("Enter", " ")
# These only close, or turn a page, so they may come as fast as anyone likes, unless their control is wary.
HARMLESS = ("Escape", "ArrowLeft", "ArrowRight")


def key_of(event: Any) -> str:
    # A field that the browser fills in sends an event with no key.
    key = str(getattr(event, "key", ""))
    if key == "Enter" and event.shiftKey:
        return "Shift+Enter"
    return SAME_KEY.get(key, key.lower() if len(key) == 1 else key)


def has_own_use(focused: Any, key: str, *, typing: bool) -> bool:
    # Typing moves the focus to OK, where Space goes on to type, as in 1 000 and 1 1/2.
    if key == " " and not typing and focused.matches("button, summary"):
        return True
    if key != "Enter":
        return focused.tagName in ("TEXTAREA", "SELECT", "INPUT")
    # On a table, Enter on a card that has nothing more to do goes on to the yellow button.
    return bool(
        focused.matches("textarea, select, a, summary, button[data-do], .speaker, button:not(.table *)")
    )


def control_for(key: str) -> Any:
    """What lies over the table comes first. No key reaches a side that does not have the keyboard."""
    others = "[inert] *, [data-typist]:not(.typist) *"
    selector = f'[data-key="{window.CSS.escape(key)}"][data-do]:not({others})'
    found = (document.querySelector(f"{part} {selector}") for part in (".lens", ".pad", ".typist", "#screen"))
    return next((control for control in found if not is_none(control)), None)


def make_way_for_enter(focused: Any, typed_on: Any) -> None:
    """After typing, Enter must send what was typed, and not press the button that had the focus before."""
    if (
        not focused.matches(":is(.side, .panel, .rail, .lens) button")
        or closest(typed_on, ".side, .panel") is None
    ):
        return
    panel = closest(typed_on, ".panel")
    ok = None if panel is None else panel.querySelector(".keypad .ok")
    (typed_on if ok is None or is_none(ok) else ok).focus()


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
    return str(Enlarge(Half.NEAR, code, int(box.x + box.width / 2), int(box.y + box.height / 2)))


class Keys:
    def __init__(self, haste: Haste, act: Callable[[str], None], store: Store) -> None:
        self._haste, self._act, self._store = haste, act, store
        self._typing = False
        """Whether the last key went to a keypad."""
        listen(document, "keydown", self._key_down)
        listen(document, "click", self._click)

    def _key_down(self, event: Any) -> None:
        key = key_of(event)
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.repeat:
            # The browser would press one button after another for as long as Enter is held.
            if key == "Enter" and closest(event.target, "button, a, summary") is not None:
                event.preventDefault()
            return
        self._haste.pressed("Enter" if key in PRESSING else key)
        if not is_none(document.querySelector("#table:not(.keyed) [data-typist]")):
            self._act(str(Keyed()))
        typing, self._typing = self._typing, False
        if not has_own_use(document.activeElement, key, typing=typing):
            self._shortcut(event, key, document.activeElement)

    def _shortcut(self, event: Any, key: str, focused: Any) -> None:
        if len(key) == 1 and closest(focused, ".keypad") is None and not shortcuts.are_on(self._store):
            return
        # A line of working has a key of its own for the colon.
        if getattr(event, "key", "") == ":" and control_for(":") is not None:
            key = ":"
        if (control := control_for(key)) is not None:
            event.preventDefault()
            self._typing = closest(control, ".keypad") is not None and key != "Enter"
            if len(key) == 1:
                make_way_for_enter(focused, control)
            self._press(control, Tap(event.timeStamp, key=key))
        elif key in ENLARGE and (action := enlarging_next(focused)):
            event.preventDefault()
            self._act(action)

    def _click(self, event: Any) -> None:
        """One with no count comes from Enter, Space or a screen reader."""
        if not event.detail:
            self._press(event.target, Tap(event.timeStamp, key="Enter"))

    def _press(self, control: Any, press: Tap) -> None:
        press = aimed_at(control, press)
        # A letter or a digit names a card or a field, which must have been there to be seen.
        stray = self._haste.is_echo(press) or (len(press.key) == 1 and self._haste.comes_too_soon(press))
        if press.action and ((press.key in HARMLESS and not press.wary) or not stray):
            self._haste.acts(press)
            self._act(press.action)
