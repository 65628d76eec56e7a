"""The actions that several pages have, each in its own way, and what the scripts report to a page."""

from enum import StrEnum

from getsmart_app.actions import Action


class Choose(Action):
    key: str
    choice: str


class Start(Action):
    pass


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


class Arrived(Action):
    """The second download has come."""


class NotArrived(Action):
    file: str
