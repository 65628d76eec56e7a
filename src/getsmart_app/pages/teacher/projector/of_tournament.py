"""What a tournament's pages share. Each reads it anew before a change, since another tab may have it open."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Go
from getsmart_app.links import link
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.projector.stage import stage
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.results import SavedResults
from getsmart_app.storage.tournaments import TOURNAMENTS
from getsmart_app.widgets.controls import one_of
from getsmart_app.widgets.icons import icon
from getsmart_core.classroom.hand_ins import HandIn
from getsmart_core.classroom.projector.tournament import Tournament
from getsmart_core.classroom.term.roll import Roll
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
        if late := self._taken_in_elsewhere():
            self.count(late)

    def look_again(self) -> None:
        self.tournament = load(self.shell, self.id)
        self.school_class = SavedClasses(self.shell.store).all().get(self.tournament.class_id)
        self.called = self.school_class.called() if self.school_class and self.tournament.listed else {}

    def _taken_in_elsewhere(self) -> list[HandIn]:
        """On the class's own pages, where a name that fitted no match may also have been answered for."""
        now, results = self.tournament, SavedResults(self.shell.store)
        codes = {now.code_of(number) for number in now.rounds if now.code}
        placed = {table for table, entry in now.entries.items() if entry.team >= 0}
        return [
            hand_in
            for name, day in results.of_class(now.class_id).items()
            if any(gist.code in codes and {each[0] for each in gist.pupils} - placed for gist in day.gists)
            for hand_in in results.load(name).hand_ins.values()
            if hand_in.code in codes and hand_in.table not in placed
        ]

    def count(self, hand_ins: Iterable[HandIn]) -> None:
        roll = Roll(self.school_class) if self.school_class and self.called else None
        entries = [self.tournament.entry_of(each, roll) for each in hand_ins]
        if reduce(Tournament.with_entry, entries, self.tournament) != self.tournament:
            self.change(lambda now: reduce(Tournament.with_entry, entries, now))

    def change(self, changed: Callable[[Tournament], Tournament]) -> None:
        self.look_again()
        self.tournament = replace(changed(self.tournament), changed=self.shell.device.date())
        self.shell.store.save(TOURNAMENTS, self.id, self.tournament)

    def act(self, action: Action) -> None:
        if isinstance(action, TurnToRound) and action.number in self.tournament.rounds:
            self.change(lambda now: replace(now, round=action.number))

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
                data_key=key,
            )[icon(symbol)]
            for to, words, symbol, key in (
                (number - 1, texts("tournament.earlier-round"), "back", "PageUp"),
                (number + 1, texts("tournament.next-round"), "forward", "PageDown"),
            )
        ]
        in_a_round = view != "table"
        named = "tournament.round" if number + 1 in self.tournament.rounds else "tournament.last-round"
        title = texts(named, number=number + 1) if in_a_round else texts("tournament.tab.table")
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
