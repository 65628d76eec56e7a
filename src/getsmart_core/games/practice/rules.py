"""Practice (Øv): P1–P6.

One pupil answers one card at a time, and a card that is right at the first try is won. A right answer brings
the next card by itself. Only a worked solution waits for the pupil.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from getsmart_core.cards.card import Card
from getsmart_core.chance import Chance
from getsmart_core.faults import Fault
from getsmart_core.games.practice.stock import Stock, askable
from getsmart_core.games.practice.topics import ALL, TOPIC
from getsmart_core.play.game import Game, Standing, State
from getsmart_core.play.moves import Moment, Move
from getsmart_core.play.posing import Posed, dice_of, tell_throw
from getsmart_core.play.questions import SHOW, Attempt
from getsmart_core.play.record import FIRST_STEPS
from getsmart_core.play.settings import DICE, LEVEL, TIME, Check, Setting
from getsmart_core.play.table import Table

NEXT = Move("next")
GOAL = Setting("goal", {"10": 10, "20": 20, "30": 30}, "20", since={"10": 2, "30": 2}, leading=True)
ONLY_PRACTICE = Setting("check", {"practice": Check.PRACTICE}, "practice")
# P3: how many other cards come between a miss and each of its two returns.
SOON, LATER = range(2, 5), range(8, 12)


class Return(NamedTuple):
    due: int
    """The number of the card that it is to be."""
    soon: bool
    missed: Posed
    level: int


class Done(NamedTuple):
    card: Card
    won: bool
    right: bool
    """In the end, if not at the first try."""
    level: int
    """The pupil's, while it was asked."""


@dataclass(frozen=True, kw_only=True)
class Round(State):
    stock: Stock
    level: int
    posed: Posed
    attempt: Attempt[Any]
    returning: int | None = None
    """Where the card has come back, the level that it was missed at."""
    done: tuple[Done, ...] = ()
    run: tuple[bool, ...] = ()
    """P4: the first tries since the level changed."""
    falls: tuple[int, ...] = ()
    """Each level that has proved too hard, once for each time."""
    returns: tuple[Return, ...] = ()
    wanted: tuple[Card, ...] = ()
    """P6: those of the cards to start with that are still to come."""

    @property
    def won(self) -> int:
        return sum(done.won for done in self.done)


@dataclass(frozen=True)
class RoundView:
    number: int
    card: Card
    dice: Mapping[str, int]
    """What each die that the question needs shows."""
    attempt: Attempt[Any]
    won: int
    goal: int
    level: int
    may_rise: bool
    last_won: bool | None
    """Whether the card before was won; None before the second."""
    last_right: bool
    rose: bool
    """Whether that card raised the level."""


class Practice(Game[Round, RoundView]):
    id = "practice"
    players = range(1, 2)
    usual_players = 1
    # It starts gently by itself, and a gentle first game would keep the level from rising.
    settings = (GOAL, TOPIC, replace(LEVEL, gentle=""), replace(DICE, gentle=""), TIME, ONLY_PRACTICE)
    endings = ("practice.goal",)
    remembers = True

    def counts(self, players: int) -> str:
        return "cards"

    def unused(self, settings: Mapping[str, str], players: int) -> Collection[str]:
        return [ONLY_PRACTICE.key]

    def obstacle(self, table: Table) -> Fault | None:
        if any(askable(table)):
            return None
        if table[TOPIC] != ALL:
            return Fault("practice.no-such-topic")
        return Fault("practice.no-answers") if table.cards else Fault("too-few-cards", {"needed": 1})

    def deal(self, table: Table, now: Moment) -> Round:
        stock, start = Stock(table, tuple(askable(table))), table.start
        level = stock.nearest(1 if start.level is None else start.level)
        wanted = [card for card in table.deck.coded(code for code, _ in start.cards) if card in stock.cards]
        _tell_level(level, now)
        posed = _new_card(stock, level, (), wanted, table.chance("card", 1))
        _tell_card(table, posed, now)
        attempt = table.attempt(posed.question)
        return Round(
            table=table,
            stock=stock,
            level=level,
            posed=posed,
            attempt=attempt,
            wanted=(*wanted[1:],),
            falls=start.too_hard,
        )

    def moves(self, state: Round, seat: int) -> Iterable[Move]:
        if state.attempt.settled:
            return (NEXT,)
        return (*state.attempt.moves, *[SHOW] * state.table.may_ask(seat))

    def apply(self, state: Round, seat: int, move: Move, now: Moment) -> Round:
        if move == NEXT:
            return _next_card(state, now)
        attempt = state.attempt.answered(move, seat, state.posed.card.code, now)
        state = replace(state, attempt=attempt)
        if not attempt.settled:
            return state
        state = _scored(state, now, won=not (attempt.misses or attempt.needs_working))
        if state.won == state.table[GOAL]:
            return replace(state, ending="practice.goal")
        if state.time_up:
            return replace(state, ending="time")
        return state if attempt.needs_working else _next_card(state, now)

    def at_time(self, state: Round, now: Moment) -> Round:
        """A3: the card under way is finished first."""
        return replace(state, ending="time") if state.attempt.settled else state

    def view(self, state: Round, seats: Collection[int]) -> RoundView:
        (card, throw, _), last = state.posed, state.done[-1] if state.done else None
        return RoundView(
            number=len(state.done) + (not state.attempt.settled),
            card=card,
            dice={die: getattr(throw, die) for die in dice_of(state.table.deck, card)},
            attempt=state.attempt.seen(),
            won=state.won,
            goal=state.table[GOAL],
            level=state.level,
            may_rise=state.stock.above(state.level) > state.level,
            last_won=last.won if last else None,
            last_right=last is not None and last.right,
            rose=last is not None and state.level > last.level,
        )

    def standings(self, state: Round) -> tuple[Standing, ...]:
        return (Standing((0,), state.won, 1),)


def _scored(state: Round, now: Moment, *, won: bool) -> Round:
    state = replace(
        state, done=(*state.done, Done(state.posed.card, won, not state.attempt.needs_working, state.level))
    )
    if won:
        now.tell("practice.won", [0], won=state.won, goal=state.table[GOAL])
    elif state.returning is None:
        # Were a return to bring two more, a pupil who misses often would never see a new card.
        state = replace(state, returns=(*state.returns, *_returns(state)))
    return _following(state, now, won=won)


def _returns(state: Round) -> tuple[Return, Return]:
    """P3. The last place in SOON is always free, since every earlier miss has an earlier one."""
    after, chance = len(state.done) + 1, state.table.chance("return", len(state.done))
    taken = {each.due for each in state.returns if each.soon}
    soon = chance.pick([after + others for others in SOON if after + others not in taken])
    later = after + chance.pick(LATER)
    return Return(soon, True, state.posed, state.level), Return(later, False, state.posed, state.level)


def _following(state: Round, now: Moment, *, won: bool) -> Round:
    """P4: up after three right in a row, and down after two misses in three.

    By that alone a pupil would swing between two levels and miss four cards in ten. So each fall from a level
    adds three to what it takes, and a card that comes back from a higher level says nothing of this one.
    """
    level, run, falls = state.level, (*state.run, won), state.falls
    if state.returning is not None and state.returning > level:
        return state
    above = state.stock.above(level)
    needed = 3 * (1 + falls.count(above))
    if run[-needed:].count(True) == needed:
        level = above
    elif run[-3:].count(False) >= 2 and (level := state.stock.below(level)) < state.level:
        falls = (*falls, state.level)
    if level == state.level:
        return replace(state, run=run)
    _tell_level(level, now)
    return replace(state, level=level, run=(), falls=falls)


def _next_card(state: Round, now: Moment) -> Round:
    table, number, wanted = state.table, len(state.done) + 1, state.wanted
    chance = table.chance("card", number)
    due = [each for each in state.returns if each.due <= number and (each.soon or not wanted)]
    back = max(due, key=lambda each: each.soon, default=None)
    if back:
        seen = [done.card for done in state.done]
        posed = state.stock.again(back.missed, min(back.level, state.level), seen, chance)
    else:
        posed, wanted = _new_card(state.stock, state.level, state.done, wanted, chance), wanted[1:]
    _tell_card(table, posed, now)
    # The second return must not ask what the first did.
    returns = (
        each._replace(missed=posed) if back and each.missed is back.missed else each
        for each in state.returns
        if each is not back
    )
    attempt, outset = table.attempt(posed.question), posed.question.outset
    # Whoever works in lines goes on in lines, with the same keys under their fingers.
    attempt = replace(attempt, in_lines=state.attempt.in_lines and outset is not None and outset.shown)
    return replace(
        state,
        posed=posed,
        attempt=attempt,
        returning=back.level if back else None,
        returns=(*returns,),
        wanted=wanted,
    )


def _new_card(
    stock: Stock, level: int, done: Collection[Done], wanted: Iterable[Card], chance: Chance
) -> Posed:
    start = stock.table.start
    for card in wanted:
        numbers = dict(start.cards)[card.code]
        return stock.thrown(card, level, chance, card.on_numbers(numbers).truth if numbers else None)
    return stock.fresh(level, [each.card for each in done], partial(_weight, stock.table, done), chance)


def _weight(table: Table, done: Collection[Done], topic: str) -> int:
    """P5: from 2 for a topic that is mastered to 21 for one always missed, and up to 6 for its wait."""
    before = table.start.topics
    here = [each.won for each in done if each.card.topic == topic]
    place, right, asked = next(
        ((place, right, asked) for place, (each, right, asked) in enumerate(before) if each == topic),
        (0, 0, 0),
    )
    # One miss in three is assumed beforehand, so that a single try does not settle it.
    weakness = 20 * (asked - right + here.count(False) + 1) // (asked + len(here) + 3)
    return 2 + weakness + (0 if here else 6 - 6 * place // max(1, len(before) - 1))


def _tell_level(level: int, now: Moment) -> None:
    if level == FIRST_STEPS:
        now.tell("practice.first-steps")
    else:
        now.tell("practice.level", level=level)


def _tell_card(table: Table, posed: Posed, now: Moment) -> None:
    now.tell("turned", [0], [posed.card])
    tell_throw(table.deck, posed, 0, now)


GAME = Practice()
