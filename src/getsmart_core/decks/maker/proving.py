"""A made deck is offered only once SymPy has found in it the groups that were meant."""

from getsmart_core.cards.card import Deck, Suit
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.decks.maker.families import FEWEST_COMBINED
from getsmart_core.decks.maker.plans import GROUPS
from getsmart_core.faults import refusal


def proved(text: str) -> Deck:
    """Of a text from `draft`."""
    deck = compile_deck(text)
    meant = tuple(group for group in range(GROUPS) for _ in Suit)
    combined = {made for (first, _, second), made in deck.combinations.items() if made not in (first, second)}
    tactical = deck.kind is FunctionCard or len(combined) >= FEWEST_COMBINED
    if deck.groups != meant or deck.notes or not (deck.rational and tactical):
        raise refusal("maker.failed")
    return deck
