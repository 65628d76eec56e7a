"""Drawing the teams and choosing the game. It shows who is absent, so it is the teacher's own page."""

from dataclasses import replace

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose, Start
from getsmart_app.links import link
from getsmart_app.pages.menu import choice_row
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.lessons.plan import Plan, deal_from, in_the_way, offers
from getsmart_app.pages.teacher.projector.of_tournament import OfTournament
from getsmart_app.storage.classes import NO_CLASS
from getsmart_app.widgets.controls import button
from getsmart_core.chance import Chance
from getsmart_core.classroom.choices import Ask
from getsmart_core.classroom.projector.tournament import TEAMS, Tournament, drawn_teams
from getsmart_core.play.registry import GAMES

# Those in which two sides meet, and one wins.
DUELS = [name for name, game in GAMES.items() if 2 in game.players and len(game.teams(2)) == 2]
ROUND_MINUTES, SETTINGS = "5", ("level", "time")


class DrawTeams(Action):
    count: int


class PickMember(Action):
    member: str


class PlaceMember(Action):
    team: int | None
    """None for absent."""


class TeamsPage(OfTournament):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._picked = ""
        keys = {
            key: shell.address.keys[key] for key in ("game", "deck", *SETTINGS) if key in shell.address.keys
        }
        deck = keys.setdefault("deck", "grey")
        self._games = [game for game in DUELS if offers(shell, game, deck)]
        if keys.get("game") not in self._games:
            keys["game"] = "war" if "war" in self._games else self._games[0]
        self._deal = deal_from(shell, {"time": ROUND_MINUTES, **keys})
        self._keys = keys
        self.faults = in_the_way(shell, self._deal)

    def act(self, action: Action) -> None:
        match action:
            case PickMember(member):
                self._picked = "" if member == self._picked else member
            case PlaceMember(team) if self._picked:
                self.change(lambda now: now.with_member(self._picked, team))
                self._picked = ""
            case DrawTeams(count) if count in TEAMS:
                self.change(lambda now: self._drawn(now, count))
            case Choose(key, choice):
                self.shell.go(link("tournament", id=self.id, **self._keys | {key: choice}), replace=True)
            case Start() if not self.faults:
                self.change(self._begun)
                self.shell.go(self.address("round"), replace=True)

    def _drawn(self, now: Tournament, count: int) -> Tournament:
        present = [member for team in now.teams for member in team if member in self.called]
        return (
            now
            if now.code
            else replace(now, teams=drawn_teams(present, count, Chance(self.shell.device.random())))
        )

    def _begun(self, now: Tournament) -> Tournament:
        chosen = {"class": now.class_id or NO_CLASS, "anew": "yes"} | (
            {} if self.called else {"ask": Ask.NAME}
        )
        lesson = Plan((self._deal,), chosen).lesson(self.shell)
        return now if now.code else now.begun(lesson.link(), lesson.code)

    def draw(self) -> h.Node:
        texts, begun = self.texts, bool(self.tournament.code)
        count = len(self.tournament.teams)
        counting = h.div(".counting")[
            button("−", DrawTeams(count - 1) if count - 1 in TEAMS else None, "light", aim="fewer"),
            h.b(role="status")[texts("tournament.teams", count=count)],
            button("+", DrawTeams(count + 1) if count + 1 in TEAMS else None, "light", aim="more"),
            bool(self.called) and button(texts("tournament.draw-again"), DrawTeams(count), "light", "again"),
        ]
        title = texts("tournament.title")
        return self.layout(
            f"{title} · {self.school_class.name}" if self.school_class else title,
            # The game cannot be changed later, so the teams must not push it out of sight.
            not begun and self._game(),
            h.section(".box.chosen")[
                h.b[texts("tournament.teams", count=count)] if begun else counting,
                self._teams() if self.called else h.p[texts("tournament.numbers-only")],
                not self.school_class and h.small[texts("tournament.filed-under", name=title)],
            ],
            not begun and self._way_on(),
            above="tournament",
            more=begun and self.tabs("teams"),
        )

    def _teams(self) -> h.Node:
        texts, teams = self.texts, self.tournament.teams
        absent = [member for member in self.called if not any(member in team for team in teams)]

        def box(title: str, team: int | None, members: list[str]) -> h.Element:
            return h.li(class_={"absent": team is None})[
                h.button(".place", data_do=PlaceMember(team), disabled=not self._picked)[title],
                [
                    h.button(
                        ".member", data_do=PickMember(each), aria_pressed=str(each == self._picked).lower()
                    )[self.called[each]]
                    for each in members
                ],
            ]

        picked = self.called.get(self._picked)
        return [
            h.p(role="status")[
                texts("tournament.move-to", name=picked) if picked else texts("tournament.move")
            ],
            h.ul(".squads")[
                [
                    box(self.team_name(at), at, [each for each in team if each in self.called])
                    for at, team in enumerate(teams)
                ],
                box(texts("tournament.absent"), None, absent),
            ],
        ]

    def _game(self) -> h.Element:
        texts, deal = self.texts, self._deal
        games = {game: texts(f"game.{game}") for game in self._games}
        return h.section(".box.chosen")[
            self.deck_row(deal.deck),
            choice_row(texts("hand-out.game"), "game", games, deal.game.id),
            [self.setting_row(deal, each) for each in deal.game.settings if each.key in SETTINGS],
            h.small[texts("tournament.all-play-all")],
        ]

    def _way_on(self) -> h.Element:
        texts = self.texts
        empty = bool(self.called) and not all(self.called.keys() & team for team in self.tournament.teams)
        return h.div(".onward")[
            self.alerts(self.faults),
            empty and h.p(".fault", role="alert")[texts("tournament.empty-team")],
            button(texts("tournament.start"), None if self.faults or empty else Start(), "primary", "trophy"),
        ]
