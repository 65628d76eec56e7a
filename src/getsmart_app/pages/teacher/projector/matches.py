"""A round's matches. A tap on one and a tap on its winner give its result, or correct it."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.pages.teacher.projector.of_tournament import OfTournament
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_core.classroom.projector.pairings import Pair
from getsmart_core.classroom.projector.tournament import DRAW, WIN, Call, Outcome

POINTS = {Outcome.FIRST: (WIN, 0), Outcome.SECOND: (0, WIN), Outcome.DRAW: (DRAW, DRAW)}


class AskResult(Action):
    team: int | None
    """The first of the pair. With None, the question is put away."""


class GiveResult(Action):
    outcome: Outcome


class WithMatches(OfTournament):
    _asked: int | None = None

    def act(self, action: Action) -> None:
        match action:
            case AskResult(team):
                self._asked = team
            case GiveResult(outcome) if self._asked is not None:
                call = Call(self.tournament.round, self._asked, outcome, self.shell.device.date())
                self.change(lambda now: now.with_call(call))
                self._asked = None
            case _:
                self._asked = None
                super().act(action)

    def matches(self) -> h.Element:
        texts, (pairs, bye) = self.texts, self.tournament.pairings(self.tournament.round)
        rows = [h.li[self._asking(pair) if pair[0] == self._asked else self._match(pair)] for pair in pairs]
        if bye is not None:
            rows.append(h.li(".bye")[self.team(bye), h.span[self._tick(bye), texts("tournament.bye")]])
        return h.ol(".fixtures", style=f"--rows:{len(rows)}")[rows]

    def _match(self, pair: Pair) -> h.Element:
        outcome = self.tournament.outcome(self.tournament.round, pair)
        score = "–".join(map(str, POINTS[outcome])) if outcome in POINTS else self.texts("tournament.against")
        return h.button(f"#match-{pair[0]}.fixture.{outcome}", data_do=AskResult(pair[0]))[
            self.team(pair[0]), h.span(".score")[score, self._tick(pair[0])], self.team(pair[1])
        ]

    def _tick(self, team: int) -> h.Node:
        words = h.span(".unseen")[self.texts("tournament.handed-in")]
        return self.tournament.has_handed_in(team) and h.span(".handed-in")[icon("tick"), words]

    def _asking(self, pair: Pair) -> h.Element:
        texts, call = self.texts, self.tournament.calls.get((self.tournament.round, pair[0]))
        first, second = (texts("tournament.won", team=self.team_name(team)) for team in pair)
        return h.div(
            ".asking", role="group", aria_label=texts("tournament.who-won"), tabindex=-1, data_focus=True
        )[
            button(first, GiveResult(Outcome.FIRST), "primary"),
            button(texts("tournament.draw"), GiveResult(Outcome.DRAW), "light"),
            button(second, GiveResult(Outcome.SECOND), "primary"),
            call
            and call.outcome != Outcome.OPEN
            and button(texts("tournament.undo"), GiveResult(Outcome.OPEN)),
            h.button(
                ".button.square", data_do=AskResult(None), data_key="Escape", aria_label=texts("cancel")
            )[icon("close")],
        ]
