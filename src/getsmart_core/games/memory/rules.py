"""Memory: M1–M5.

The cards lie face down in a grid. A player turns two and says whether they are equal. An equal pair that
is claimed is a trick, and gives another turn; any other two go back where they lay. In a contest a false
claim also costs the player's next turn. When no pair is left, most tricks wins; alone, the score is the
turns taken.

A miss that the app points out stays until its player says `next`, so that it is not swept away unread.
Any other ruling holds nobody up: it is on view until the next card is turned.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from math import isqrt
from typing import NamedTuple

from getsmart_core.cards.card import Card
from getsmart_core.faults import Fault
from getsmart_core.play.comparing import Comparison, compared
from getsmart_core.play.game import Game, Standing, State, highest_first, with_one
from getsmart_core.play.moves import Moment, Move
from getsmart_core.play.settings import LEVEL, PRACTICE_OR_CONTEST, TIME, Check, Setting, switch
from getsmart_core.play.table import Back, Table

SIZE: Setting[int | None] = Setting("size", {"6": 6, "10": 10, "full": None}, "full")
FACE_UP = switch("faceup", "off")
AGAIN = switch("again", "on")

EQUAL, UNEQUAL = Move("say", "equal"), Move("say", "unequal")
PUT_BACK = Move("back")
NEXT = Move("next")

NO_PAIR_LEFT = "memory.no-pair-left"
# More than a pair takes to find, so that giving up is no way to a low score.
TURNS_FOR_A_PAIR_LEFT = 5


class Ruling(NamedTuple):
    """What a player said of two cards, and as much as the app tells of the truth (M3)."""

    seat: int
    cards: tuple[tuple[str, Card], ...]
    """Each with its place."""
    claimed: bool
    right: bool | None
    """None where a contest keeps it secret."""
    why: Comparison | None

    @property
    def trick(self) -> bool:
        return self.claimed and bool(self.right)

    @property
    def miss(self) -> bool:
        return self.right is False


@dataclass(frozen=True, kw_only=True)
class Spread(State):
    grid: tuple[tuple[str, ...], ...]
    lying: Mapping[str, Card]
    won: tuple[tuple[Card, ...], ...]
    seat: int
    turned: tuple[str, ...] = ()
    ruling: Ruling | None = None
    cleared: Ruling | None = None
    """The miss that its player has said `next` to, until a card is turned."""
    turns: int = 0
    """Those that are over, lost ones included."""
    barred: frozenset[int] = frozenset()
    """The seats that lose their next turn."""

    @property
    def pairs_left(self) -> int:
        return sum(len(group) // 2 for group in self.table.deck.grouped(self.lying.values()))


@dataclass(frozen=True)
class SpreadView:
    grid: tuple[tuple[str, ...], ...]
    lying: Mapping[str, Card | Back]
    face_up: bool
    seat: int
    turned: tuple[str, ...]
    ruling: Ruling | None
    cleared: Ruling | None
    turns: int
    barred: frozenset[int]
    pairs_left: int
    left_over: tuple[tuple[Card, ...], ...]
    """M5: once the game has ended, the cards that nobody took, with the equal ones together."""


def turning(place: str) -> Move:
    return Move("turn", place)


class Memory(Game[Spread, SpreadView]):
    id = "memory"
    players = range(1, 5)
    endings = (NO_PAIR_LEFT,)
    settings = (SIZE, FACE_UP, PRACTICE_OR_CONTEST, LEVEL.defaulting_to("2"), TIME, AGAIN)
    judges_pairs = True

    def counts(self, players: int) -> str:
        return "turns" if players == 1 else "tricks"

    def unused(self, settings: Mapping[str, str], players: int) -> Collection[str]:
        full = SIZE.chosen(settings) is None
        no_other_turn = players == 1 or lies_face_up(settings)
        return [setting.key for setting, unused in ((FACE_UP, full), (AGAIN, no_other_turn)) if unused]

    def obstacle(self, table: Table) -> Fault | None:
        return Fault("no-pairs") if len(pairs_of(table)) < (table[SIZE] or 1) else None

    def deal(self, table: Table, now: Moment) -> Spread:
        """M1: every card up to the level, or a few pairs. M2: a lot picks who begins."""
        pack = chain(*pairs_of(table)[: table[SIZE]]) if table[SIZE] else table.cards
        cards = table.chance("deal").shuffled(pack)
        grid, seat = grid_for(len(cards)), table.chance("lot").below(table.players)
        now.tell("memory.begins", [seat], count=len(cards))
        lying = dict(zip(chain(*grid), cards, strict=True))
        return Spread(table=table, grid=grid, lying=lying, won=((),) * table.players, seat=seat)

    def moves(self, state: Spread, seat: int) -> tuple[Move, ...]:
        if seat != state.seat:
            return ()
        if state.ruling and state.ruling.miss:
            return (NEXT,)
        if len(state.turned) == 2:
            return EQUAL, UNEQUAL
        turns = tuple(turning(place) for place in state.lying if place not in state.turned)
        # Choosing a card that everyone can see tells nothing, so a slip of the finger can be undone.
        return (*turns, PUT_BACK) if state.turned and lies_face_up(state.table.settings) else turns

    def apply(self, state: Spread, seat: int, move: Move, now: Moment) -> Spread:
        if move in (EQUAL, UNEQUAL):
            return self.rule(state, move == EQUAL, now)
        if move == NEXT:
            return pass_turn(replace(state, ruling=None, cleared=state.ruling), now)
        if move == PUT_BACK:
            now.tell("memory.put-back", [seat])
            return self.at_time(replace(state, turned=()), now)
        now.tell("memory.turned", [seat], [state.lying[move.argument]], place=move.argument)
        return replace(state, turned=(*state.turned, move.argument), ruling=None, cleared=None)

    def rule(self, state: Spread, claimed: bool, now: Moment) -> Spread:
        """M3: only an equal pair that is claimed is a trick. A contest says only whether a claim held."""
        table, seat = state.table, state.seat
        cards = tuple((place, state.lying[place]) for place in state.turned)
        comparison = compared(table.deck, cards[0][1], cards[1][1])
        now.answers.append(comparison.answer(seat, says_equal=claimed))
        practice = table[PRACTICE_OR_CONTEST] is Check.PRACTICE
        right = claimed == comparison.equal if practice or claimed else None
        ruling = Ruling(seat, cards, claimed, right, comparison if practice else None)
        now.tell(f"memory.{'claimed' if claimed else 'declined'}{'.miss' if ruling.miss else ''}", [seat])

        state = replace(state, turned=(), ruling=ruling, turns=state.turns + 1)
        if ruling.trick:
            state = take(state, comparison.cards)
            if not state.pairs_left:
                return replace(state, ending=NO_PAIR_LEFT)
        elif ruling.miss and not practice:
            state = replace(state, barred=state.barred | {seat})
        if state.time_up:
            return self.at_time(state, now)
        again = ruling.trick and table[AGAIN] and not lies_face_up(table.settings)
        return state if again or ruling.miss else pass_turn(state, now)

    def at_time(self, state: Spread, now: Moment) -> Spread:
        """A3: a turn is under way from its first card to its verdict, and is finished first."""
        return replace(state, ending="time") if state.time_up and not state.turned else state

    def view(self, state: Spread, seats: Collection[int]) -> SpreadView:
        """Nobody holds a hand, so every seat sees the same."""
        face_up, ruling = lies_face_up(state.table.settings), state.ruling
        shown = dict(ruling.cards) if ruling and ruling.miss else state.turned
        lying = {
            place: card if face_up or place in shown else Back(place) for place, card in state.lying.items()
        }
        return SpreadView(
            grid=state.grid,
            lying=lying,
            face_up=face_up,
            seat=state.seat,
            turned=state.turned,
            ruling=ruling,
            cleared=state.cleared,
            turns=state.turns,
            barred=state.barred,
            pairs_left=state.pairs_left,
            left_over=tuple(state.table.deck.grouped(state.lying.values()) if state.ending else ()),
        )

    def standings(self, state: Spread) -> tuple[Standing, ...]:
        """M5: most tricks wins. Alone, the turns count, and so do the pairs that were never found."""
        if state.table.players > 1:
            return highest_first({(seat,): len(cards) // 2 for seat, cards in enumerate(state.won)})
        unfound = state.pairs_left if state.ending else 0
        return (Standing((0,), state.turns + TURNS_FOR_A_PAIR_LEFT * unfound, place=1),)


def lies_face_up(settings: Mapping[str, str]) -> bool:
    """M1: only a short game can."""
    return FACE_UP.chosen(settings) and SIZE.chosen(settings) is not None


def pairs_of(table: Table) -> list[tuple[Card, Card]]:
    """As many pairs as the cards make, in an order where every group gives one before any gives two."""
    groups = table.chance("groups").shuffled(table.deck.grouped(table.chance("pairs").shuffled(table.cards)))
    rounds = zip_longest(*(zip(group[::2], group[1::2], strict=False) for group in groups))
    return [pair for pair in chain(*rounds) if pair]


def grid_for(count: int) -> tuple[tuple[str, ...], ...]:
    """Rows of places, a little wider than high.

    >>> grid_for(5)
    (('A1', 'B1', 'C1'), ('A2', 'B2'))
    """
    columns = isqrt(count + count // 7) + 1
    places = [f"{chr(ord('A') + index % columns)}{index // columns + 1}" for index in range(count)]
    return tuple(tuple(places[start : start + columns]) for start in range(0, count, columns))


def take(state: Spread, pair: tuple[Card, Card]) -> Spread:
    """M2: a trick is kept apart, and its places stay empty."""
    lying = {place: card for place, card in state.lying.items() if card not in pair}
    return replace(state, lying=lying, won=with_one(state.won, state.seat, state.won[state.seat] + pair))


def pass_turn(state: Spread, now: Moment) -> Spread:
    """M3: a player who made a false claim in a contest is passed over, once."""
    seat = (state.seat + 1) % state.table.players
    if seat not in state.barred:
        return replace(state, seat=seat)
    now.tell("memory.passed-over", [seat])
    return pass_turn(replace(state, seat=seat, barred=state.barred - {seat}, turns=state.turns + 1), now)


GAME = Memory()
