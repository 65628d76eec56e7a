"""Reading the page's elements and events."""

from collections.abc import Callable
from typing import Any

from pyscript.ffi import create_proxy, is_none

from getsmart_app.haste import Box, Tap


def listen(target: Any, name: str, handler: Callable[[Any], None], *, first: bool = False) -> None:
    """With `first`, it hears the event on its way down, before any element does."""
    target.addEventListener(name, create_proxy(handler), first)


def closest(element: Any, selector: str) -> Any:
    found = None if is_none(element) else element.closest(selector)
    return None if is_none(found) else found


def attribute(element: Any, name: str) -> str:
    """Of the element, or of the nearest around it that has one."""
    holder = closest(element, f"[{name}]")
    return "" if holder is None else str(holder.getAttribute(name))


def aimed_at(element: Any, tap: Tap) -> Tap:
    control = closest(element, "[data-do], [data-aim]")
    if control is None:
        return tap
    box = control.getBoundingClientRect()
    return tap._replace(
        action=attribute(control, "data-do"),
        aim=attribute(control, "data-aim"),
        element=control.id,
        wary=control.hasAttribute("data-wary"),
        box=Box(box.left, box.top, box.right, box.bottom),
    )
