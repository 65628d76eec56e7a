"""The trick that the wars share (W1–W12).

Two sides each turn a card, and the higher value takes every card on the table. A tie means war: three
cards face down, and a fourth that decides. A side with every card wins; at the agreed time, the side
with more. Each game says how a turned card gets its value.

A ruling stays on the table until both sides have said `next`, so that nobody has it swept away unread.
"""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from getsmart_core.algebra.notation.tree import walk
from getsmart_core.cards.card import JOKERS as BOTH_JOKERS
from getsmart_core.cards.card import Card, Joker
from getsmart_core.cards.question import Question, T
from getsmart_core.faults import Fault
from getsmart_core.games.wars.sides import AnyCard, Laid, Side, SideView
from getsmart_core.play.game import Game, Standing, State, highest_first, with_one
from getsmart_core.play.moves import PROMPT, Moment, Move
from getsmart_core.play.questions import SHOW, Attempt
from getsmart_core.play.settings import CHECK, DICE, JOKERS, LEVEL, Check, house_rule
from getsmart_core.play.table import Table

NEXT = Move("next")
FACE_DOWN_IN_A_WAR = 3

EARN = house_rule("earn", menu="on", leading=True)
WARM_UP = house_rule("warmup", menu="on")
WARM_UP_TRICKS, WARM_UP_DICE = 3, range(1, 6)


class Reason(StrEnum):
    HIGHER = "higher"
    MISS = "miss"
    UNEARNED = "unearned"
    JOKER = "joker"
    OUT_OF_CARDS = "out-of-cards"
    EQUAL = "equal"
    SAME_FUNCTION = "same-function"
    JOKERS = "jokers"
    NO_VALUE = "no-value"
    BOTH_OUT = "both-out"


class Ruling(NamedTuple):
    """Which side takes the trick, and why. With no winner it is a tie."""

    winner: int | None
    reason: Reason


@dataclass(frozen=True, kw_only=True)
class Battle(State):
    sides: tuple[Side, ...]
    aside: tuple[AnyCard, ...] = ()
    trick: int = 1
    wars: int = 0
    ruling: Ruling | None = None

    def side_of(self, seat: int) -> int:
        return seat % 2

    def with_side(self, index: int, side: Side) -> "Battle":
        return replace(self, sides=with_one(self.sides, index, side))

    def attempt(self, side: Side, asked: Question[T]) -> Attempt[T]:
        """W11: with `earn` the trick hangs on it, unless the seat has support."""
        table = self.table
        return table.attempt(asked, staked=table[EARN] and side.seat not in table.supported)

    @property
    def dice(self) -> range:
        """W12: the first throws are small and positive."""
        return WARM_UP_DICE if warms_up(self.table) and self.trick <= WARM_UP_TRICKS else self.table[DICE]

    @property
    def on_table(self) -> tuple[AnyCard, ...]:
        return self.sides[0].on_table + self.sides[1].on_table

    def holding(self, index: int) -> int:
        """A side's cards. Those on the table count for whoever laid them until the trick is won."""
        side = self.sides[index]
        if self.ruling is None or self.ruling.winner is None:
            return side.in_piles + len(side.on_table)
        return side.in_piles + (len(self.on_table) if self.ruling.winner == index else 0)


@dataclass(frozen=True)
class BattleView:
    sides: tuple[SideView, ...]
    trick: int
    wars: int
    at_stake: int
    ruling: Ruling | None

    def against(self, side: SideView) -> SideView:
        return self.sides[1 - side.index]


def warms_up(table: Table) -> bool:
    return table[WARM_UP] and table.settings[LEVEL.key] == "1"


def single_out(flags: Iterable[bool]) -> int | None:
    """The side of which something holds, if it holds of just one."""
    first, second = flags
    return None if first == second else int(second)


class TrickGame(Game[Battle, BattleView]):
    players = range(2, 5)
    endings = ("all-cards", "drawn")
    warm_up_cards: ClassVar[int] = WARM_UP_TRICKS

    def counts(self, players: int) -> str:
        return "cards"

    def unused(self, settings: Mapping[str, str], players: int) -> Collection[str]:
        needs = ((EARN, settings[CHECK.key] == Check.PRACTICE), (WARM_UP, settings[LEVEL.key] == "1"))
        return [setting.key for setting, met in needs if not met]

    @abstractmethod
    def ask(self, state: Battle, now: Moment) -> Battle:
        """Two cards, neither a joker, have been turned: set each side its task."""

    def teams(self, players: int) -> tuple[tuple[int, ...], ...]:
        """W1: four players make two teams, and three play two against one."""
        return tuple(range(0, players, 2)), tuple(range(1, players, 2))

    def obstacle(self, table: Table) -> Fault | None:
        return Fault("too-few-cards", {"needed": 2}) if len(self.cards(table)) < 2 else None

    def cards(self, table: Table) -> tuple[Card, ...]:
        return table.cards

    def deal(self, table: Table, now: Moment) -> Battle:
        """W2: dealt evenly, and an odd card set aside. It is never a joker, so that both stay in play."""
        shuffled = table.chance("aside").shuffled(self.cards(table))
        aside, even = shuffled[: len(shuffled) % 2], shuffled[len(shuffled) % 2 :]
        jokers = BOTH_JOKERS if JOKERS in self.settings and table[JOKERS] else ()
        pack: tuple[AnyCard, ...] = table.chance("deal").shuffled((*even, *jokers))
        piles = [self.eased(pile) if warms_up(table) else pile for pile in (pack[0::2], pack[1::2])]
        sides = tuple(map(Side, self.teams(table.players), piles))
        return self.lay(Battle(table=table, sides=sides, aside=aside), now)

    def eased(self, pile: tuple[AnyCard, ...]) -> tuple[AnyCard, ...]:
        """W12: the pile with its simplest cards on top. No card changes sides, so the deal stays fair."""
        first = sorted((card for card in pile if isinstance(card, Card)), key=self.effort)[
            : self.warm_up_cards
        ]
        return (*first, *(card for card in pile if card not in first))

    def effort(self, card: Card) -> tuple[int, ...]:
        return card.written.count("−") > 0, sum(1 for _ in walk(card.tree))

    def moves(self, state: Battle, seat: int) -> tuple[Move, ...]:
        side = state.sides[state.side_of(seat)]
        if seat != side.seat or side.ready:
            return ()
        if state.ruling:
            return (NEXT,)
        tasks = self.tasks(side)
        typing = any(task.argument == PROMPT for task in tasks)
        return (*tasks, SHOW) if typing and state.table.may_ask(seat) else tasks

    def tasks(self, side: Side) -> tuple[Move, ...]:
        return side.attempt.moves if side.attempt else ()

    def apply(self, state: Battle, seat: int, move: Move, now: Moment) -> Battle:
        index = state.side_of(seat)
        side = state.sides[index]
        if move == NEXT:
            state = state.with_side(index, replace(side, ready=True))
            return self.go_on(state, now) if all(side.ready for side in state.sides) else state
        assert side.question
        state = state.with_side(index, replace(side, question=respond(side, side.question, move, now)))
        questions = [side.question for side in state.sides if side.question and side.question.settled]
        return self.rule(state, compare(*questions), now) if len(questions) == 2 else state

    def lay(self, state: Battle, now: Moment) -> Battle:
        """Both sides turn a card. W4, W6: in a war, up to three go face down first."""
        now.tell("war" if state.wars else "trick", number=state.trick)
        wanted = 1 + (FACE_DOWN_IN_A_WAR if state.wars else 0)
        for index, side in enumerate(state.sides):
            taken, side = side.take(wanted, state.table.chance("shuffle", index, state.trick, state.wars))
            if taken:
                down = tuple(Laid(card, face_up=False) for card in taken[:-1])
                state = state.with_side(index, replace(side, stake=side.stake + down, card=taken[-1]))
                if down:
                    now.tell("laid-down", side.seats, count=len(down))
                now.tell("turned", side.seats, taken[-1:])
        ruling = ruling_at_sight(state.sides)
        return self.rule(state, ruling, now) if ruling else self.ask(state, now)

    def rule(self, state: Battle, ruling: Ruling, now: Moment) -> Battle:
        state = replace(state, ruling=ruling)
        if ruling.winner is None:
            now.tell(f"tie.{ruling.reason}")
            return replace(state, ending="drawn") if ruling.reason is Reason.BOTH_OUT else state
        now.tell(f"won.{ruling.reason}", state.sides[ruling.winner].seats, count=len(state.on_table))
        if state.holding(1 - ruling.winner) == 0:
            return replace(state, ending="all-cards")
        return self.at_time(state, now) if state.time_up else state

    def at_time(self, state: Battle, now: Moment) -> Battle:
        """A3: the trick under way is finished first, a war included."""
        won = state.ruling is not None and state.ruling.winner is not None
        return replace(state, ending="time") if won else state

    def go_on(self, state: Battle, now: Moment) -> Battle:
        """W3, W4: the winner takes every card of the trick; after a tie they stay for the war."""
        assert state.ruling
        winner = state.ruling.winner
        if winner is None:
            sides = tuple(side.afresh(stake=(*side.stake, Laid(turned(side), True))) for side in state.sides)
            return self.lay(replace(state, sides=sides, wars=state.wars + 1, ruling=None), now)
        sides = tuple(
            side.afresh(taking=state.on_table if index == winner else ())
            for index, side in enumerate(state.sides)
        )
        return self.lay(replace(state, sides=sides, trick=state.trick + 1, wars=0, ruling=None), now)

    def view(self, state: Battle, seats: Collection[int]) -> BattleView:
        """Nobody holds a hand, so every seat sees the same."""
        sides = tuple(side.seen(ruled=state.ruling is not None) for side in state.sides)
        return BattleView(sides, state.trick, state.wars, len(state.on_table), state.ruling)

    def standings(self, state: Battle) -> tuple[Standing, ...]:
        standings = highest_first(
            {side.seats: state.holding(index) for index, side in enumerate(state.sides)}
        )
        if state.ending == "drawn":
            return tuple(standing._replace(place=1) for standing in standings)
        return standings


def turned(side: Side) -> AnyCard:
    assert side.card, "only a side out of cards has none, and that ends the game"
    return side.card


def ruling_at_sight(sides: tuple[Side, ...]) -> Ruling | None:
    """W6, W8: a missing card or a joker decides without any calculation."""
    for decides, alone, both in (
        ([other.card is None for other in reversed(sides)], Reason.OUT_OF_CARDS, Reason.BOTH_OUT),
        ([isinstance(side.card, Joker) for side in sides], Reason.JOKER, Reason.JOKERS),
    ):
        if any(decides):
            return Ruling(single_out(decides), both if all(decides) else alone)
    return None


def lone_miss(first: Attempt[Any], second: Attempt[Any]) -> Ruling | None:
    """W10, W11: a side that alone has no right answer loses, where that is at stake."""
    loser = single_out(attempt.failed or attempt.needs_working for attempt in (first, second))
    if loser is None or not (first, second)[loser].forfeits:
        return None
    return Ruling(1 - loser, Reason.MISS if first.check is Check.CONTEST else Reason.UNEARNED)


def compare(first: Attempt[Fraction], second: Attempt[Fraction]) -> Ruling:
    """W3, W4: unless a miss has decided, the true values do."""
    if ruling := lone_miss(first, second):
        return ruling
    assert first.value is not None
    assert second.value is not None
    if first.value == second.value:
        return Ruling(None, Reason.EQUAL)
    return Ruling(int(second.value > first.value), Reason.HIGHER)


def respond(side: Side, before: Attempt[T], move: Move, now: Moment) -> Attempt[T]:
    """The side's attempt after its move."""
    return before.answered(move, side.seat, side.deciding.code, now)
