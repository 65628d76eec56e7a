"""Pages that wait for something, and then go on."""

import json
from collections.abc import Callable

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Arrived, News, NotArrived, Work
from getsmart_app.pages import message
from getsmart_app.pages.page import Page, Shell
from getsmart_core.faults import BadInput, Fault, refusal


class Fetching(Page):
    """For the teacher's pages, whose code comes after the first screen."""

    def draw(self) -> h.Node:
        return message.working(self.shell.texts, self.shell.texts("waiting.fetching"))

    def act(self, action: Action) -> None:
        match action:
            case Arrived():
                self.shell.go(str(self.shell.address), replace=True)
            case NotArrived(file):
                raise refusal("not-fetched", file=file)


class Compiling(Page):
    """For a teacher's deck that this device has not played before."""

    def __init__(self, shell: Shell, text: str, go_on: Callable[[], None]) -> None:
        super().__init__(shell)
        self._stage, self._go_on = "fetching", go_on
        shell.device.start_work(json.dumps({"job": "compile", "text": text}))

    def draw(self) -> h.Node:
        return message.working(self.shell.texts, self.shell.texts(f"work.{self._stage}"))

    def act(self, action: Action) -> None:
        match action:
            case Work(News.STAGE, stage):
                self._stage = stage
            case Work(News.FAILED, why):
                raise refusal("work-failed", cause_words=why)
            case Work(News.DONE, content):
                answer = json.loads(content)
                if "faults" in answer:
                    raise BadInput(*map(Fault.from_data, answer["faults"]))
                self.shell.decks.add_compiled(answer["deck"])
                self._go_on()

    def close(self) -> None:
        self.shell.device.cancel_work()
