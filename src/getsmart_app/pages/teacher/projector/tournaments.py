"""The teacher's tournaments, and the way into a new one."""

from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose, Delete
from getsmart_app.links import among, link
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.teacher.lessons.kept import begun_tournaments, tournament_row
from getsmart_app.pages.teacher.projector.league_table import LeagueTable
from getsmart_app.pages.teacher.projector.of_tournament import load
from getsmart_app.pages.teacher.projector.rounds import RoundPage
from getsmart_app.pages.teacher.projector.scoring import Scoring
from getsmart_app.pages.teacher.projector.teams import TeamsPage
from getsmart_app.storage.classes import NO_CLASS, SavedClasses
from getsmart_app.storage.tournaments import TOURNAMENTS
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.page import Doubt
from getsmart_core.chance import Chance
from getsmart_core.classroom.projector.tournament import Tournament, drawn_teams, usual_count

VIEWS = {"round": RoundPage, "table": LeagueTable, "results": Scoring, "teams": TeamsPage}
TEAMS_WITH_NO_LIST = 8


def open_tournament(shell: Shell) -> Page:
    keys = shell.address.keys
    if "id" not in keys:
        return Tournaments(shell)
    view = among("view", keys.get("view", "round"), *VIEWS) if load(shell, keys["id"]).code else "teams"
    return VIEWS[view](shell)


class Tournaments(MenuPage):
    def act(self, action: Action) -> None:
        shell, texts = self.shell, self.texts
        match action:
            case Choose("class", class_id):
                self._make(class_id)
            case Delete(name):
                deed = partial(shell.store.erase, TOURNAMENTS, name)
                shell.ask(Doubt(texts("tournament.delete?"), texts("tournament.delete.loss"), deed))

    def _make(self, class_id: str) -> None:
        """One that was never begun is taken up again, so that looking in leaves no trail."""
        shell, found = self.shell, SavedClasses(self.shell.store).all().get(class_id)
        class_id, members = (found.id, [each.id for each in found.pupils]) if found else ("", [])
        kept = shell.store.listing(TOURNAMENTS).labels
        drafts = (name for name, each in kept.items() if not each.code and each.class_id == class_id)
        name = next(drafts, f"{shell.device.date():x}{shell.device.random() % 4096:x}")
        count = usual_count(len(members)) if members else TEAMS_WITH_NO_LIST
        teams = drawn_teams(members, count, Chance(shell.device.random()))
        shell.store.save(TOURNAMENTS, name, Tournament(class_id, teams, changed=shell.device.date()))
        shell.go(link("tournament", id=name))

    def draw(self) -> h.Node:
        texts, store = self.texts, self.shell.store
        classes = SavedClasses(store).names()
        rows = [
            tournament_row(self.shell, name, each, button(texts("matches.forget"), Delete(name), "plain"))
            for name, each in begun_tournaments(self.shell).items()
        ]
        return self.layout(
            texts("tournament.title"),
            h.section(".box.chosen")[
                h.h2[texts("tournament.new")],
                h.p[texts("tournament.about")],
                h.div(".buttons")[
                    [button(name, Choose("class", id), "primary", "people") for id, name in classes.items()],
                    button(
                        texts("tournament.no-list"),
                        Choose("class", NO_CLASS),
                        "light" if classes else "primary",
                    ),
                ],
            ],
            bool(rows) and h.ul(".box.chosen")[rows],
            above="teacher",
        )
