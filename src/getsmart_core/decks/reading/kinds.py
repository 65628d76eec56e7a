"""Settles which kind of card a deck has, since all its cards are of one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from getsmart_core.algebra import NotationError, parse
from getsmart_core.algebra.exact.equations import EQUALS
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.cards.card import Card, Show
from getsmart_core.cards.kinds.curve.card import CurveCard
from getsmart_core.cards.kinds.equation.card import EquationCard, InequalityCard
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.cards.kinds.number.among_letters import DrawnAmongLetters
from getsmart_core.cards.kinds.number.card import NumberCard
from getsmart_core.decks.reading.cells import shortened
from getsmart_core.decks.reading.faces import Said, as_curve, as_function, as_line_or_curve, odd_one_out
from getsmart_core.decks.reading.words import EQUATIONS, INEQUALITIES
from getsmart_core.faults import BadInput, Fault, refusal


class Sort(NamedTuple):
    """What reading knows of a kind."""

    kind: type[Card]
    names: str
    """In a file's column of kinds."""
    takes: Callable[[str], object] = lambda text: False
    """Whether a card of an earlier kind can be one of these."""
    drawn: type[Card] | None = None
    """What such a card becomes where it has a face that these lack."""


# A deck is of the last kind that it has a card of, which may take in cards of those before it.
SORTS = (
    Sort(NumberCard, "number numbers tall tal"),
    Sort(ExpressionCard, "expression expressions uttrykk", lambda text: True, drawn=DrawnAmongLetters),
    Sort(FunctionCard, "function functions funksjon funksjoner funksjonar", as_function),
    Sort(CurveCard, "curve curves kurve kurver kurvar", as_line_or_curve),
    Sort(EquationCard, EQUATIONS),
    Sort(InequalityCard, INEQUALITIES),
)
KIND_NAMES = [sort.kind.kind for sort in SORTS]
KIND_WORDS = {name: sort.kind.kind for sort in SORTS for name in sort.names.split()}
_ORDER = [sort.kind for sort in SORTS]
FUNCTIONS = (FunctionCard, CurveCard)


class Settled(NamedTuple):
    """A deck's kind, and the row that makes it so. Where a card does, and not the row's word, `by` is it."""

    kind: type[Card]
    row: int
    by: str = ""

    def card(self, said: Said, show: Show) -> Said:
        """Raises BadInput where it cannot be of the deck's kind."""
        if said.kind is self.kind or all(issubclass(kind, EquationCard) for kind in (said.kind, self.kind)):
            return said
        cell, place = shortened(said.text), _ORDER.index(self.kind)
        if show not in self.kind.shows:
            if (drawn := SORTS[place].drawn) and show in drawn.shows:
                return Said(drawn, said.text)
            raise refusal("deck.face-of-other-kind", cell=cell, other=self.row)
        if _ORDER.index(said.kind) < place and SORTS[place].takes(said.text):
            return Said(self.kind, said.text)
        if self.by and self.kind in FUNCTIONS:
            # The fault may well be the other row's: a false identity can happen to be a line.
            raise refusal("deck.among-functions", cell=cell, other=self.row, function=shortened(self.by))
        raise refusal("deck.not-of-kind", cell=cell, other=self.row)


def settled(found: Sequence[Settled], cards: Sequence[Said]) -> Settled:
    """Of what each row would have. One curve among functions makes a curve deck, even a bare one."""
    deck = max(found, key=lambda each: _ORDER.index(each.kind))
    return deck._replace(kind=CurveCard) if deck.kind is FunctionCard and any(map(_is_curve, cards)) else deck


def _is_curve(said: Said) -> bool:
    with suppress(BadInput):
        return said.kind in (ExpressionCard, CurveCard) and bool(as_curve(said.text))
    return False


def raised_for_nothing(cards: Sequence[tuple[int, Said, Show]]) -> dict[int, Fault]:
    """A bare 2^x needs a function card beside it, or to be what most cards are. Else x² may be meant."""
    functions = [(row, said, show) for row, said, show in cards if said.kind in FUNCTIONS]
    if 2 * len(functions) > len(cards) or any(
        EQUALS in said.text or show is not Show.FORMULA for _, said, show in functions
    ):
        return {}
    faults = {}
    for row, said, _ in functions:
        try:
            parse(said.text)
        except NotationError as error:
            faults[row] = error.faults[0]
    return faults


def suitable_shows(said: Said) -> list[Show]:
    """Of a card in its deck. Where its kind has but one face, a later kind's would make the deck of that."""
    if said.kind.shows[1:]:
        return [show for show in said.kind.shows if not said.card(show).unshown()]
    place = _ORDER.index(said.kind)
    drawn = SORTS[place].drawn
    shows = suitable_shows(Said(drawn, said.text)) if drawn else [*said.kind.shows]
    for sort in SORTS[place + 1 :]:
        with suppress(BadInput):
            shows += sort.kind.shows[1:] if sort.takes(said.text) else ()
    return [*dict.fromkeys(shows)]


def outvoted(cards: Sequence[tuple[int, Said]], identities: set[int]) -> dict[int, Fault]:
    """Most equations decide, since a false identity can happen to be a line. Gives the odd rows' faults.

    `identities` are the rows that gave more cards than they have cells.
    """
    functions = {row: Statement(said.text) for row, said in cards if said.kind in FUNCTIONS}
    # Where they are as many, y = or f(x) = shows that functions are meant.
    meant = any(statement.solved for statement in functions.values())
    if len(identities - set(functions)) < len(functions) + meant:
        return {}
    return {row: odd_one_out(statement) for row, statement in functions.items()}
