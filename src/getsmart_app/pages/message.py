"""What stands in the way or must be waited for, and the way on."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Reopen
from getsmart_app.actions.pages import Arrived, Dismiss, Download, News, NotArrived, Work
from getsmart_app.pages.page import Page, Shell
from getsmart_app.widgets.controls import button, going, icon_button
from getsmart_app.widgets.page import dialog
from getsmart_core.faults import Fault, refusal
from getsmart_core.play.record import Record
from getsmart_text import Texts


def _message(title: str, lines: Iterable[str], way_on: h.Node) -> h.Element:
    return dialog("message", h.h1[title], [h.p[line] for line in lines], way_on, role="alert")


class Refusal(Page):
    def __init__(self, shell: Shell, faults: tuple[Fault, ...]) -> None:
        super().__init__(shell)
        self._faults = faults

    def draw(self) -> h.Node:
        way_on = button(self.texts("to-menu"), going(), "primary", "home")
        return _message(self.texts("message.refused"), map(self.texts.fault, self._faults), way_on)


def _working(texts: Texts, stage: str) -> h.Element:
    way_on: h.Node = [h.progress(aria_label=stage), button(texts("cancel"), going(), "light")]
    return _message(texts("waiting.title"), [stage], way_on)


def changed_elsewhere(texts: Texts) -> h.Element:
    way_on = button(texts("message.reload"), Reopen(), "primary", "again")
    return _message(texts("message.elsewhere"), [texts("message.elsewhere-explained")], way_on)


def notice(texts: Texts, name: str) -> h.Element:
    return h.aside(".notice", role="alert")[
        texts(f"notice.{name}"), icon_button(texts("close"), Dismiss(), "close", "light")
    ]


class Fetching(Page):
    """For whatever comes with the second download."""

    def __init__(self, shell: Shell, go_on: Callable[[], None]) -> None:
        super().__init__(shell)
        self._go_on, self.hidden = go_on, False

    def hide(self, hidden: bool) -> None:
        self.hidden = hidden

    def draw(self) -> h.Node:
        return _working(self.texts, self.texts("waiting.fetching"))

    def act(self, action: Action) -> None:
        match action:
            case Arrived():
                self._go_on()
            case NotArrived(file):
                raise refusal("not-fetched", file=file)


class Compiling(Page):
    """For a teacher's deck that this device has not played before."""

    def __init__(self, shell: Shell, text: str, go_on: Callable[[], None]) -> None:
        super().__init__(shell)
        self._stage, self._go_on = "fetching", go_on
        shell.device.start_work(json.dumps({"job": "compile", "text": text}))

    def draw(self) -> h.Node:
        return _working(self.texts, self.texts(f"work.{self._stage}"))

    def act(self, action: Action) -> None:
        match action:
            case Work(News.STAGE, stage):
                self._stage = stage
            case Work():
                self.shell.decks.add_compiled(action.answer()["deck"])
                self._go_on()

    def close(self) -> None:
        self.shell.device.cancel_work()


class Mishap(Page):
    """For an error that nobody foresaw: a bug report, and the way back."""

    def __init__(self, shell: Shell, error: str, record: Record | None) -> None:
        super().__init__(shell)
        self._error, self._record = error, record

    def draw(self) -> h.Node:
        texts = self.texts
        back = texts("mishap.back-to-game" if self._record else "boot.retry")
        return dialog(
            "mishap",
            h.h1[texts("mishap.title")],
            h.p[texts("mishap.explained" if self._record else "mishap.nothing-lost")],
            button(back, Reopen(), "primary", "play"),
            h.div(".pair")[
                button(texts("mishap.report"), Download(), "light", "download"),
                button(texts("to-menu"), going(), "light", "home"),
            ],
            role="alert",
        )

    def act(self, action: Action) -> None:
        if action != Download():
            return
        report = {"page": self.shell.address.page, "error": self._error}
        if record := self._record:
            # The report leaves the school, so the pupils' names do not go with it.
            nameless = tuple(player._replace(name="") for player in record.players)
            report |= replace(record, players=nameless).to_data()
        content = json.dumps(report, ensure_ascii=False, indent=1)
        self.shell.device.download("getsmart-bug-report.json", content)
