"""What a tournament's pages share. Each reads it anew before a change, since another tab may have it open."""

from collections.abc import Callable
from dataclasses import replace

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Go
from getsmart_app.links import link
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.projector.stage import stage
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.tournaments import TOURNAMENTS
from getsmart_app.widgets.controls import one_of
from getsmart_app.widgets.icons import icon
from getsmart_core.classroom.projector.tournament import Tournament
from getsmart_core.faults import refusal

TABS = ("round", "results", "table", "teams")


class TurnToRound(Action):
    number: int


def load(shell: Shell, name: str) -> Tournament:
    if (found := shell.store.readable(TOURNAMENTS, name)) is None:
        raise refusal("tournament.gone")
    return found


class OfTournament(MenuPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.id = shell.address.keys["id"]
        self.look_again()

    def look_again(self) -> None:
        self.tournament = load(self.shell, self.id)
        self.school_class = SavedClasses(self.shell.store).all().get(self.tournament.class_id)
        self.called = self.school_class.called() if self.school_class else {}

    def change(self, changed: Callable[[Tournament], Tournament]) -> None:
        self.look_again()
        self.tournament = replace(changed(self.tournament), changed=self.shell.device.date())
        self.shell.store.save(TOURNAMENTS, self.id, self.tournament)

    def act(self, action: Action) -> None:
        if isinstance(action, TurnToRound) and action.number in self.tournament.rounds:
            self.change(lambda now: replace(now, round=action.number))
            self.shell.go(self.address(self.shell.address.keys.get("view", "round")), replace=True)

    def address(self, view: str) -> str:
        return link("tournament", id=self.id, view=view)

    def team_name(self, team: int) -> str:
        return self.texts("tournament.team", number=team + 1)

    def team(self, team: int) -> h.Element:
        """First names, but for those who share theirs with another in the class."""
        firsts = [name.split()[0] for name in self.called.values()]
        names = (self.called[each] for each in self.tournament.teams[team] if each in self.called)
        short = (name if firsts.count(name.split()[0]) > 1 else name.split()[0] for name in names)
        return h.span(".squad")[h.b[self.team_name(team)], h.small[", ".join(short)]]

    def tabs(self, view: str) -> h.Element:
        tabs = {self.address(tab): self.texts(f"tournament.tab.{tab}") for tab in TABS}
        return one_of(self.texts("tournament.title"), Go, tabs, self.address(view))

    def projected(self, view: str, *content: h.Node) -> h.Element:
        texts, number = self.texts, self.tournament.round
        turns = [
            h.button(
                ".button.square",
                data_do=to in self.tournament.rounds and TurnToRound(to),
                disabled=to not in self.tournament.rounds,
                aria_label=words,
            )[icon(symbol)]
            for to, words, symbol in (
                (number - 1, texts("tournament.earlier-round"), "back"),
                (number + 1, texts("tournament.next-round"), "forward"),
            )
        ]
        in_a_round = view != "table"
        title = texts("tournament.round", number=number + 1) if in_a_round else texts("tournament.tab.table")
        rail = [in_a_round and h.div(".turns")[turns], self.tabs(view)]
        return stage(texts, f"tournament-{view}", title, "#tournament", rail, content)

    def goal(self, *controls: h.Node) -> h.Element:
        texts, right, goal = self.texts, self.tournament.right, self.tournament.goal
        share = f"--share:{min(right / max(goal, 1), 1):.3f}"
        return h.footer(class_={"goal": True, "reached": right >= goal})[
            h.p[
                h.b[texts("tournament.goal-reached" if right >= goal else "tournament.goal")],
                h.span[texts("tournament.right", right=right, goal=goal)],
            ],
            h.div(".bar", style=share, aria_hidden="true")[h.i, icon("flag")],
            controls,
        ]
