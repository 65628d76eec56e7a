"""Function war (Tradisjonell krig): T1–T7, on the shared trick.

Each side turns a card and finds its function. The same function on both means war at once. Otherwise each
side evaluates its own function at the x that the other side's card gives: its rank, negative if the card
is black. The higher value wins.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace

from getsmart_core.cards.card import Card, Rank, Show
from getsmart_core.cards.question import Throw
from getsmart_core.faults import Fault
from getsmart_core.games.wars.trick import (
    EARN,
    NEXT,
    WARM_UP,
    Battle,
    Reason,
    Ruling,
    TrickGame,
    lone_miss,
    respond,
)
from getsmart_core.play.moves import Moment, Move
from getsmart_core.play.settings import CHECK, DICE, JOKERS, LEVEL, TIME, Setting, switch
from getsmart_core.play.table import Table

# What the jack is worth; the queen and the king follow it.
COURT = Setting("court", {"10to12": 10, "11to13": 11}, "10to12")
X_FROM_DICE = Setting("x", {"card": False, "dice": True}, "card")
GRAPHS = switch("graphs", "on")


def x_given_by(card: Card, jack: int) -> int:
    """T3, T4: the rank, negative for a spade or a club, unless (T8) x is an amount. The ace is 1."""
    size = 1 + list(Rank).index(card.rank)
    if card.rank in (Rank.JACK, Rank.QUEEN, Rank.KING):
        size += jack - 11
    return size if card.suit.red or not card.takes(-size) else -size


class FunctionWar(TrickGame):
    id = "function-war"
    usual_deck = "purple"
    settings = (
        EARN,
        CHECK,
        LEVEL,
        WARM_UP,
        TIME.defaulting_to("20"),
        GRAPHS,
        X_FROM_DICE,
        COURT,
        DICE,
        JOKERS,
    )

    def unused(self, settings: Mapping[str, str], players: int) -> Collection[str]:
        other_x = COURT if X_FROM_DICE.choices.get(settings[X_FROM_DICE.key]) else DICE
        return [*super().unused(settings, players), other_x.key]

    def effort(self, card: Card) -> tuple[int, ...]:
        """W12: first those that give the other side a small, positive x."""
        x = x_given_by(card, jack=10)
        return x < 0, abs(x) > 6, *super().effort(card)

    def obstacle(self, table: Table) -> Fault | None:
        to_find = all(card.finding for card in table.deck.cards)
        return super().obstacle(table) if to_find else Fault("needs-functions")

    def cards(self, table: Table) -> tuple[Card, ...]:
        """T6: beginners may leave out the graphs."""
        return tuple(card for card in table.cards if table[GRAPHS] or card.show is not Show.GRAPH)

    def ask(self, state: Battle, now: Moment) -> Battle:
        """T1: a card that already shows just ax + b leaves nothing to find."""
        for index, side in enumerate(state.sides):
            assert side.deciding.finding
            finding = state.attempt(side, side.deciding.finding)
            state = state.with_side(index, replace(side, finding=finding))
        return self.after_finding(state, now)

    def apply(self, state: Battle, seat: int, move: Move, now: Moment) -> Battle:
        index = state.side_of(seat)
        side = state.sides[index]
        if move == NEXT or side.question:
            return super().apply(state, seat, move, now)
        assert side.finding
        side = replace(side, finding=respond(side, side.finding, move, now))
        return self.after_finding(state.with_side(index, side), now)

    def after_finding(self, state: Battle, now: Moment) -> Battle:
        """T2: both sides find their function before either goes on. T7: a lone miss comes first."""
        first, second = (side.finding for side in state.sides)
        if not (first and first.settled and second and second.settled):
            return state
        if ruling := lone_miss(first, second):
            return self.rule(state, ruling, now)
        if first.value == second.value:
            return self.rule(state, Ruling(None, Reason.SAME_FUNCTION), now)
        for index, side in enumerate(state.sides):
            throw, own_x = self.x_for(state, index)
            now.tell("x-is", [side.seat], x=throw.x)
            question = state.attempt(side, side.deciding.question(throw, own_x))
            state = state.with_side(index, replace(side, throw=throw, question=question))
        return state

    def x_for(self, state: Battle, index: int) -> tuple[Throw, int]:
        """T3: from the opponent's card, with what the side's own would give. T5: or from the side's die."""
        table = state.table
        if table[X_FROM_DICE]:
            faces = [x for x in state.dice if table.deck.kind.takes(x)]
            return Throw(table.chance("throw", index, state.trick, state.wars).pick(faces)), 0
        x, own_x = (x_given_by(state.sides[giver].deciding, table[COURT]) for giver in (1 - index, index))
        return Throw(x), own_x


GAME = FunctionWar()
