"""The actions that several pages have, each in its own way, and what the scripts report to a page."""

import json
from enum import StrEnum
from typing import Any

from getsmart_app.actions import Action
from getsmart_core.faults import BadInput, Fault, refusal


class Choose(Action):
    key: str
    choice: str


class Write(Action):
    """What stands in the page's main field."""

    text: str = ""


class Start(Action):
    pass


class Demonstrate(Action):
    """A10, from the start."""


class Make(Action):
    pass


class Copy(Action):
    pass


class Download(Action):
    pass


class Export(Action):
    as_workbook: bool = False


class Remove(Action):
    key: str


class Delete(Action):
    name: str


class Dismiss(Action):
    pass


class Cancel(Action):
    pass


class File(Action):
    """From an input with `data-file`."""

    base64: str
    name: str

    @property
    def too_large(self) -> bool:
        return self.base64 == "too-large"


class UseCamera(Action, verb="camera"):
    state: str
    """`on`, `off`, or from scan.js what went wrong."""


class Scanned(Action):
    text: str


class News(StrEnum):
    STAGE = "stage"
    DONE = "done"
    FAILED = "failed"


class Work(Action):
    """From the worker: its stage (`fetching`, `starting` or `working`), its answer, or why it failed."""

    news: News
    content: str

    def answer(self) -> Any:
        """Raises BadInput if the work failed, or found faults."""
        if self.news is News.FAILED:
            raise refusal("work-failed", cause_words=self.content)
        if "faults" in (answer := json.loads(self.content)):
            raise BadInput(*map(Fault.from_data, answer["faults"]))
        return answer


class Arrived(Action):
    """The second download has come."""


class NotArrived(Action):
    file: str
