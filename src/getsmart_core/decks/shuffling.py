"""Corners for a new deck that say nothing about which cards are equal.

A text that leaves them open always gets the same couples of corners, and must go on doing so, since saved
moves and hand-ins name cards by them. A new deck therefore has its corners written into its text.
"""

from dataclasses import replace

from getsmart_core.algebra.notation.tree import OF, TIMES
from getsmart_core.cards.card import Deck
from getsmart_core.chance import Chance
from getsmart_core.decks.dealing import Place, allows, clashes
from getsmart_core.decks.drafts import DraftRow, deck_text
from getsmart_core.decks.reading.files import Entry, read_deck
from getsmart_core.faults import BadInput

# In a full deck only one swap in five is allowed, and each card should move several times.
_SWAPS_A_CARD = 40


def shuffled(deck: Deck, *, stored: bool = True) -> Deck:
    """What its new text would compile to. The same cards in the same order get the same corners.

    A deck from `compile_file` is not `stored`, and its text must be tidied again to give the same cards.
    """
    entries, _ = read_deck(deck.text, stored=stored)
    if all(entry.suit and entry.rank for entry in entries) and (stored or _reads_back(deck.text, entries)):
        return deck
    places = _swapped(deck, entries)
    cards = tuple(entry.card(*place) for entry, place in zip(entries, places, strict=True))
    text = deck_text([_row(entry, place) for entry, place in zip(entries, places, strict=True)])
    # A side of an identity may read as something else once it stands alone, such as a list mark or a date.
    return replace(deck, text=text, cards=cards) if _reads_back(text, entries) else deck


def _reads_back(text: str, entries: list[Entry]) -> bool:
    try:
        written, _ = read_deck(text, stored=True)
    except BadInput:
        return False
    return [*map(_meant, written)] == [*map(_meant, entries)]


def _meant(entry: Entry) -> tuple[str, str]:
    return entry.said.kind.kind, entry.card().written.replace(f" {OF} ", f" {TIMES} ")


def _swapped(deck: Deck, entries: list[Entry]) -> list[Place]:
    """Cards trade corners at random, wherever their rows allow it and no group comes to share more."""
    places = [(card.suit, card.rank) for card in deck.cards]
    cards = range(len(places))
    mates = [
        [mate for mate in cards if mate != card and deck.groups[mate] == deck.groups[card]] for card in cards
    ]
    luck = Chance("\n".join(entry.said.text for entry in entries))

    def shared(*pair: int) -> int:
        return sum(clashes(places[card], [places[mate] for mate in mates[card]]) for card in pair)

    for _ in range(_SWAPS_A_CARD * len(cards)):
        one, other = luck.pick(cards), luck.pick(cards)
        if allows(entries[one], places[other]) and allows(entries[other], places[one]):
            before = shared(one, other)
            places[one], places[other] = places[other], places[one]
            if shared(one, other) > before:
                places[one], places[other] = places[other], places[one]
    return places


def _row(entry: Entry, place: Place) -> DraftRow:
    suit, rank = place
    given = entry.given_topic or "", entry.given_kind, entry.prose, entry.units
    return DraftRow(entry.said.text, str(entry.level), entry.show, suit, rank, *given)
