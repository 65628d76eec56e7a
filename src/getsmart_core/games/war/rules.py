"""War (Krig): K1–K3 and W9, on the shared trick.

Each side turns its top card and throws its own red and white die, again for each card of a war. Its value
is its card's expression at its own throw, so equal expressions need not tie. A throw that gives the card
no value is made again. For a kind of card that takes no dice, nothing is thrown.
"""

from dataclasses import replace
from typing import Any, ClassVar

from getsmart_core.cards.question import Throw
from getsmart_core.faults import Fault
from getsmart_core.games.wars.sides import Side
from getsmart_core.games.wars.trick import EARN, WARM_UP, Battle, Reason, Ruling, TrickGame
from getsmart_core.play.moves import Moment, Move
from getsmart_core.play.settings import CHECK, DICE, JOKERS, LEVEL, TIME, Setting
from getsmart_core.play.table import Table

THROW = Move("throw")
MOST_THROWS = 20


class War(TrickGame):
    id = "war"
    settings: ClassVar[tuple[Setting[Any], ...]] = (
        EARN,
        CHECK,
        LEVEL,
        WARM_UP,
        DICE,
        TIME.defaulting_to("20"),
        JOKERS,
    )

    def obstacle(self, table: Table) -> Fault | None:
        if any(card.finding for card in table.deck.cards):
            return Fault("needs-expressions")
        if table.deck.rational:
            return super().obstacle(table)
        odd = next(card for card in table.deck.cards if not card.rational)
        return Fault("irrational-deck", {"card": f"{odd.rank}{odd.suit.symbol} {odd.written}"})

    def ask(self, state: Battle, now: Moment) -> Battle:
        return self.throw(self.throw(state, 0, now), 1, now)

    def tasks(self, side: Side) -> tuple[Move, ...]:
        return super().tasks(side) if side.question else (THROW,)

    def apply(self, state: Battle, seat: int, move: Move, now: Moment) -> Battle:
        if move == THROW:
            return self.throw(state, state.side_of(seat), now)
        return super().apply(state, seat, move, now)

    def throw(self, state: Battle, index: int, now: Moment) -> Battle:
        table, side = state.table, state.sides[index]
        throw = Throw()
        if table.deck.kind.dice:
            chance = table.chance("throw", index, state.trick, state.wars, side.throws)
            throw = Throw(chance.pick(state.dice), chance.pick(state.dice))
            now.tell("threw", [side.seat], x=throw.x, y=throw.y)
        side = replace(side, throw=throw, throws=side.throws + 1)
        if posed := self.pose(state, side, now):
            return state.with_side(index, posed)
        now.tell("no-value", [side.seat])
        state = state.with_side(index, side)
        return self.rule(state, Ruling(None, Reason.NO_VALUE), now) if side.throws == MOST_THROWS else state

    def pose(self, state: Battle, side: Side, now: Moment) -> Side | None:
        """The side with its task; None if its throw leaves a card without a value."""
        attempt = state.attempt(side, side.deciding.question(side.dice))
        return None if attempt.value is None else replace(side, question=attempt)


GAME = War()
