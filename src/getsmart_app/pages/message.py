"""What stands in the way, and the way on."""

from collections.abc import Iterable

import htpy as h

from getsmart_app.actions.anywhere import Reopen
from getsmart_app.actions.pages import Dismiss
from getsmart_app.pages.page import Page, Shell
from getsmart_app.widgets.controls import button, going, icon_button
from getsmart_core.faults import Fault
from getsmart_text import Texts


def _message(title: str, lines: Iterable[str], way_on: h.Node) -> h.Element:
    return h.main("#message.cover")[
        h.div(".dialog", role="alert")[h.h1[title], [h.p[line] for line in lines], way_on]
    ]


class Refusal(Page):
    def __init__(self, shell: Shell, faults: tuple[Fault, ...]) -> None:
        super().__init__(shell)
        self._faults = faults

    def draw(self) -> h.Node:
        texts = self.shell.texts
        way_on = button(texts("to-menu"), going(), "primary", "home")
        return _message(texts("message.refused"), map(texts.fault, self._faults), way_on)


def working(texts: Texts, stage: str) -> h.Element:
    way_on: h.Node = [h.progress(aria_label=stage), button(texts("cancel"), going(), "light")]
    return _message(texts("waiting.title"), [stage], way_on)


def changed_elsewhere(texts: Texts) -> h.Element:
    way_on = button(texts("message.reload"), Reopen(), "primary", "again")
    return _message(texts("message.elsewhere"), [texts("message.elsewhere-explained")], way_on)


def notice(texts: Texts, name: str) -> h.Element:
    return h.aside(".notice", role="alert")[
        texts(f"notice.{name}"), icon_button(texts("close"), Dismiss(), "close", "light")
    ]
