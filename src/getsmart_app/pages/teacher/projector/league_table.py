"""The table of teams, and the goal that they share."""

from dataclasses import replace

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.pages.teacher.projector.of_tournament import OfTournament
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_core.classroom.projector.tournament import GOAL_STEP, Standing

MOST_IN_A_COLUMN = 8
COLUMNS = ("won", "drawn", "lost", "points")


class SetGoal(Action):
    goal: int


class LeagueTable(OfTournament):
    def act(self, action: Action) -> None:
        if isinstance(action, SetGoal) and action.goal > 0:
            self.change(lambda now: replace(now, goal=action.goal))

    def draw(self) -> h.Node:
        texts, standings, goal = self.texts, self.tournament.standings(), self.tournament.goal
        rows = len(standings) if len(standings) <= MOST_IN_A_COLUMN else (len(standings) + 1) // 2
        head = h.thead[
            h.tr[
                h.th[h.span(".unseen")[texts("tournament.tab.teams")]],
                [h.th[texts(f"tournament.column.{each}")] for each in COLUMNS],
            ]
        ]
        tables = [
            h.table[head, h.tbody[map(self._row, part)]]
            for part in (standings[:rows], standings[rows:])
            if part
        ]
        lower = SetGoal(goal - GOAL_STEP) if goal > GOAL_STEP else None
        return self.projected(
            "table",
            h.div(".league", style=f"--rows:{rows}")[tables],
            self.goal(
                button(texts("tournament.lower-goal"), lower, aim="lower"),
                button(texts("tournament.raise-goal"), SetGoal(goal + GOAL_STEP), aim="raise"),
            ),
        )

    def _row(self, standing: Standing) -> h.Element:
        place, team, *counts, points = standing
        leading = place == 1 and points > 0
        shown: h.Node = [icon("trophy"), h.span(".unseen")[place]] if leading else place
        return h.tr(class_={"leading": leading})[
            h.th(scope="row")[h.div[h.span(".place")[shown], self.team(team)]],
            [h.td[count] for count in counts],
            h.td(".points")[points],
        ]
