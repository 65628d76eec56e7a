"""What a class found hard. It holds no names."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from getsmart_core.cards.card import Card, Deck
from getsmart_core.classroom.hand_ins import HandIn

T = TypeVar("T", bound=Hashable)

CARDS_TO_RETEACH, SLIPS_SHOWN, PAIRS_SHOWN = 3, 5, 4


class Tally(NamedTuple, Generic[T]):
    thing: T
    tables: int
    times: int


class Reteach(NamedTuple):
    deck: Deck
    card: Card
    throw: tuple[int, ...] | None
    """The one that it was most often missed on."""
    tables: int
    times: int


class Overview(NamedTuple):
    tables: int
    pupils: int
    right: int
    asked: int
    reteach: list[Reteach]
    slips: list[Tally[str]]
    pairs: list[Tally[tuple[Card, Card]]]


def commonest(counts: Iterable[Mapping[T, int]], limit: int) -> list[Tally[T]]:
    """By tables first, so that one table that taps at random does not set tomorrow's lesson."""
    tables: Counter[T] = Counter()
    times: Counter[T] = Counter()
    for count in counts:
        tables.update(count.keys())
        times.update(count)
    ranked = sorted(tables, key=lambda thing: (-tables[thing], -times[thing]))
    return [Tally(thing, tables[thing], times[thing]) for thing in ranked[:limit]]


def overview(
    hand_ins: Sequence[HandIn], decks: Mapping[str, Deck], most_cards: int = CARDS_TO_RETEACH
) -> Overview:
    """`decks` go by fingerprint. Cards of any other deck are passed over."""
    cards = {(name, card.code): card for name, deck in decks.items() for card in deck.cards}
    missed: list[Counter[tuple[str, str]]] = [Counter() for _ in hand_ins]
    confused: list[Counter[tuple[str, str, str]]] = [Counter() for _ in hand_ins]
    for at, hand_in in enumerate(hand_ins):
        for name, misses, _, pairs in hand_in.parts:
            missed[at].update(
                {(name, code): times for code, times in misses.items() if (name, code) in cards}
            )
            for (first, second), times in pairs.items():
                if (name, first) in cards and (name, second) in cards:
                    confused[at][name, first, second] += times
    parts = [part for each in hand_ins for part in each.parts]
    reteach = []
    for (name, code), tables, times in commonest(missed, most_cards):
        deck, card = decks[name], cards[name, code]
        throws = Counter(each.throws[code] for each in parts if each.deck == name and code in each.throws)
        ranked = throws.most_common() if deck.rational else []
        usual = next((throw for throw, _ in ranked if card.on_numbers(throw).truth is not None), None)
        reteach.append(Reteach(deck, card, usual, tables, times))
    pupils = [pupil for each in hand_ins for pupil in each.pupils]
    return Overview(
        tables=len(hand_ins),
        pupils=len(pupils),
        right=sum(pupil.right for pupil in pupils),
        asked=sum(pupil.asked for pupil in pupils),
        reteach=reteach,
        slips=commonest((each.slips for each in hand_ins), SLIPS_SHOWN),
        pairs=[
            Tally((cards[name, first], cards[name, second]), tables, times)
            for (name, first, second), tables, times in commonest(confused, PAIRS_SHOWN)
        ],
    )
