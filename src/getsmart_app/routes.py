"""Which page each address opens. A page's module is imported when it is first asked for."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import NamedTuple

from getsmart_app.pages.message import Fetching
from getsmart_app.pages.page import Page, Shell
from getsmart_core.faults import refusal


class Route(NamedTuple):
    opener: str
    """A class or a function under `pages`, which takes the shell and gives a `Page`."""
    first: bool = False
    """Whether it comes in the first download, which every deal waits for."""

    def load(self) -> Callable[[Shell], Page]:
        opener: Callable[[Shell], Page] = resolve_name(f"getsmart_app.pages.{self.opener}")
        return opener


ROUTES = {
    "": Route("pupil.home:Home", first=True),
    "about": Route("pupil.home:About", first=True),
    "setup": Route("pupil.setup:SetUp", first=True),
    "play": Route("pupil.match.opening:follow_link", first=True),
    "match": Route("pupil.match.opening:open_match", first=True),
    "matches": Route("pupil.matches:Matches", first=True),
    "summary": Route("pupil.summary:SummingUp", first=True),
    "progress": Route("pupil.progress:MyProgress"),
    "drill": Route("pupil.practising:practise_missed"),
    "join": Route("pupil.lesson.join:Join"),
    "lesson": Route("pupil.lesson.opening:open_page"),
    "hand-in": Route("pupil.lesson.hand_in:open_page"),
    "teacher": Route("teacher.teacher:Hub"),
    "guide": Route("teacher.guide:Guide"),
    "backup": Route("teacher.backup:Backup"),
    "decks": Route("teacher.decks.decks:Decks"),
    "editor": Route("teacher.decks.editor_screen:EditorPage"),
    "maker": Route("teacher.decks.maker:Maker"),
    "printing": Route("teacher.printing.printing:Printing"),
    "hand-out": Route("teacher.lessons.hand_out:HandOut"),
    "lessons": Route("teacher.lessons.kept:KeptLessons"),
    "projector": Route("teacher.lessons.projector:Projector"),
    "starter": Route("teacher.projector.starter_setup:open_starter"),
    "tournament": Route("teacher.projector.tournaments:open_tournament"),
    "results": Route("teacher.results.opening:open_results"),
    "class": Route("teacher.results.opening:open_class"),
    "take-in": Route("teacher.results.opening:open_take_in"),
    "pupil": Route("teacher.results.pupil_page:PupilPage"),
}


def open_page(shell: Shell) -> Page:
    route = ROUTES.get(shell.address.page)
    if route is None:
        raise refusal("unknown-page")
    if route.first or shell.device.complete:
        return route.load()(shell)
    return Fetching(shell, lambda: shell.go(str(shell.address), replace=True))
