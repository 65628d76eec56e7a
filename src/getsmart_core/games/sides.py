"""One side of a war game: its team, its two piles, and what it has on the table."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from getsmart_core.decks.cards import Card, Joker
from getsmart_core.games.chance import Chance
from getsmart_core.games.questions import Question
from getsmart_core.games.table import Back

AnyCard = Card | Joker


class Throw(NamedTuple):
    """A2: the red die is x and the white is y."""

    x: int
    y: int


class Laid(NamedTuple):
    card: AnyCard
    face_up: bool


@dataclass(frozen=True)
class SideView:
    seats: tuple[int, ...]
    seat: int
    draw: int
    won: int
    stake: tuple[AnyCard | Back, ...]
    card: AnyCard | None
    throw: Throw | None
    throws: int
    question: Question | None
    ready: bool


@dataclass(frozen=True)
class Side:
    seats: tuple[int, ...]
    draw: tuple[AnyCard, ...]
    won: tuple[AnyCard, ...] = ()
    stake: tuple[Laid, ...] = ()
    """What lies under the deciding card in a war."""
    card: AnyCard | None = None
    throw: Throw | None = None
    throws: int = 0
    question: Question | None = None
    questions_done: int = 0
    ready: bool = False

    @property
    def seat(self) -> int:
        """W1: a team's players take turns to answer."""
        return self.seats[self.questions_done % len(self.seats)]

    @property
    def in_piles(self) -> int:
        return len(self.draw) + len(self.won)

    @property
    def on_table(self) -> tuple[AnyCard, ...]:
        under = tuple(laid.card for laid in self.stake)
        return (*under, self.card) if self.card else under

    def take(self, count: int, chance: Chance) -> tuple[tuple[AnyCard, ...], "Side"]:
        """W5: up to `count` cards off the draw pile, which the won pile refills when it runs out."""
        draw, won = self.draw, self.won
        if len(draw) < count:
            draw, won = draw + chance.shuffled(won), ()
        return draw[:count], replace(self, draw=draw[count:], won=won)

    def afresh(self, stake: tuple[Laid, ...] = (), taking: tuple[AnyCard, ...] = ()) -> "Side":
        """The side ready for a new deciding card, with only `stake` left on the table."""
        answered = self.question is not None and self.question.settled
        return Side(
            self.seats, self.draw, self.won + taking, stake, questions_done=self.questions_done + answered
        )

    def seen(self) -> SideView:
        stake = tuple(
            card if face_up else Back(f"stake-{self.seats[0]}-{place}")
            for place, (card, face_up) in enumerate(self.stake)
        )
        return SideView(
            seats=self.seats,
            seat=self.seat,
            draw=len(self.draw),
            won=len(self.won),
            stake=stake,
            card=self.card,
            throw=self.throw,
            throws=self.throws,
            question=self.question and self.question.seen(),
            ready=self.ready,
        )
