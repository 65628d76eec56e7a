"""Five-card war (Femkortskrig): F1–F4, on war.

Each side lays five cards face up, throws its dice, and has a minute to choose the card it believes is
highest. The others go to its won pile, and the two chosen cards are played as in war. When the minute
runs out, the card that a side has marked is its choice, or else its first.
"""

from dataclasses import replace

from getsmart_core.cards.card import Card
from getsmart_core.games.war.rules import War
from getsmart_core.games.wars.sides import Best, Side, TimeOut
from getsmart_core.games.wars.trick import EARN, WARM_UP, Battle, Ruling
from getsmart_core.play.moves import Moment, Move
from getsmart_core.play.settings import CHECK, DICE, HOURGLASS, LEVEL, TIME

MARK, CHOOSE = "mark", "choose"
ROW = 5


class FiveCardWar(War):
    id = "five-card-war"
    settings = (EARN, CHECK, LEVEL, WARM_UP, DICE, TIME.defaulting_to("20"), HOURGLASS)
    warm_up_cards = ROW

    def lay(self, state: Battle, now: Moment) -> Battle:
        """F1: five cards, or what a side has. F3: a war is laid and thrown for as in war."""
        if state.wars:
            return super().lay(state, now)
        now.tell("trick", number=state.trick)
        for index, side in enumerate(state.sides):
            taken, side = side.take(ROW, state.table.chance("shuffle", index, state.trick, state.wars))
            now.tell("turned", side.seats, taken)
            row = tuple(card for card in taken if isinstance(card, Card))
            state = state.with_side(index, replace(side, row=row))
        return self.ask(state, now)

    def pose(self, state: Battle, side: Side, now: Moment) -> Side | None:
        if not side.row:
            return super().pose(state, side, now)
        values = ((card, card.question(side.dice).truth) for card in side.row)
        valued = [Best(card, value) for card, value in values if value is not None]
        if len(valued) < len(side.row):
            return None
        best, hourglass = max(valued, key=lambda each: each.value), state.table[HOURGLASS]
        return replace(side, best=best, deadline=hourglass and now.at + hourglass)

    def choose(self, state: Battle, side: Side, now: Moment) -> Side:
        posed = self.pose(state, chosen(side, now), now)
        assert posed, "all five had a value"
        return posed

    def tasks(self, side: Side) -> tuple[Move, ...]:
        if not (side.row and side.best):
            return super().tasks(side)
        marks = (Move(MARK, card.code) for card in side.row if card != side.marked)
        return (*marks, *(Move(CHOOSE, card.code) for card in side.row))

    def apply(self, state: Battle, seat: int, move: Move, now: Moment) -> Battle:
        if move.verb not in (MARK, CHOOSE):
            return super().apply(state, seat, move, now)
        index = state.side_of(seat)
        side = state.sides[index]
        side = replace(side, marked=next(card for card in side.row if card.code == move.argument))
        return state.with_side(index, side if move.verb == MARK else self.choose(state, side, now))

    def deadline(self, state: Battle) -> int | None:
        return min((side.deadline for side in state.sides if side.deadline is not None), default=None)

    def time_out(self, state: Battle, now: Moment) -> Battle:
        """F4: the value is answered after the choice, outside the minute."""
        for index, side in enumerate(state.sides):
            if side.deadline == now.at:
                now.tell("hourglass-out", [side.seat])
                late = replace(side, timed_out=TimeOut.MARKED if side.marked else TimeOut.FIRST)
                state = state.with_side(index, self.choose(state, late, now))
        return state

    def rule(self, state: Battle, ruling: Ruling, now: Moment) -> Battle:
        """W9's tie can come before a side has chosen, and a war is laid on one card."""
        sides = tuple(replace(chosen(side, now), best=None) if side.row else side for side in state.sides)
        return super().rule(replace(state, sides=sides), ruling, now)


def chosen(side: Side, now: Moment) -> Side:
    """F2: the cards that were not chosen go to the side's own won pile at once."""
    card = side.marked or side.row[0]
    now.tell("chose", [side.seat], [card])
    rest = tuple(other for other in side.row if other != card)
    return replace(side, card=card, won=side.won + rest, row=(), marked=None, deadline=None)


GAME = FiveCardWar()
