"""A compiled deck as JSON, which the page can read without SymPy."""

import hashlib
import json
from dataclasses import asdict, replace
from typing import Any

from getsmart_core.algebra.exact.equations import EQUALS
from getsmart_core.algebra.notation.spelling import as_letters
from getsmart_core.algebra.tutoring.working import from_data, to_data
from getsmart_core.cards.card import Card, Deck, Operation, Rank, Show, Suit
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.number.card import NumberCard
from getsmart_core.cards.kinds.registry import KINDS
from getsmart_core.faults import Fault

# Part of the hash: raise it when the JSON or the results of compiling change, to drop cached decks.
FORMAT = 4
# What was cached under these is still read, since compiling it again needs the network.
_EARLIER_FORMATS = (3,)
_IN_WORDS = ("prose", "units")


def deck_hash(text: str, form: int = FORMAT) -> str:
    return hashlib.sha256(f"{form}\n{text}".encode(errors="surrogatepass")).hexdigest()[:20]


def deck_hashes(text: str) -> list[str]:
    """All that it may be cached under, the newest first."""
    return [deck_hash(text, form) for form in (FORMAT, *_EARLIER_FORMATS)]


def to_json(deck: Deck) -> str:
    data = {
        "text": deck.text,
        "numbers": True,
        "cards": [_filled(card) | {"kind": card.kind, "group": deck.group(card)} for card in deck.cards],
        "simplest": [expression.text for expression in deck.simplest],
        "combinations": sorted([*operands, result] for operands, result in deck.combinations.items()),
        "workings": [to_data(steps) for steps in deck.workings],
        "rational": deck.rational,
        "notes": [asdict(note) for note in deck.notes],
    }
    return json.dumps(data, separators=(",", ":"), sort_keys=True)


def _filled(card: Card) -> dict[str, Any]:
    return {name: part for name, part in asdict(card).items() if part or name not in _IN_WORDS}


def from_json(text: str) -> Deck:
    """Reads what `to_json` wrote, and trusts it."""
    data = json.loads(text)
    cards = tuple(map(_card, data["cards"]))
    # Devices hold decks from before there were number cards.
    if "numbers" not in data:
        cards = _as_numbers([replace(card, text=_with_letters(card.text)) for card in cards])
        data |= {part: _with_letters(data[part]) for part in ("simplest", "workings")}
    return Deck(
        text=data["text"],
        cards=cards,
        groups=tuple(card["group"] for card in data["cards"]),
        simplest=tuple(map(cards[0].reread, data["simplest"])),
        combinations={
            (first, Operation(operation), second): result
            for first, operation, second, result in data["combinations"]
        },
        rational=data["rational"],
        notes=tuple(Fault(**note) for note in data["notes"]),
        workings=tuple(map(from_data, data["workings"])),
    )


def _with_letters(data: Any) -> Any:
    """Of a text, or of lists of them."""
    if isinstance(data, list):
        return [*map(_with_letters, data)]
    *name, formula = data.split(EQUALS)
    return EQUALS.join([*name, as_letters(formula)])


def _as_numbers(cards: list[Card]) -> tuple[Card, ...]:
    if any(type(card) is not ExpressionCard or card.expression.letters for card in cards):
        return tuple(cards)
    numbers = [NumberCard(**asdict(card)) for card in cards]
    return tuple(
        replace(number, topic=number.usual_topic) if card.topic == card.usual_topic else number
        for card, number in zip(cards, numbers, strict=True)
    )


def _card(data: dict[str, Any]) -> Card:
    # The oldest are from before cards had kinds.
    kind = KINDS[data.get("kind") or ("function" if data["statement"] else "expression")]
    text = data.get("text") or data["statement"] or data["expression"]
    corner, words = (Suit(data["suit"]), Rank(data["rank"])), (data.get(name, "") for name in _IN_WORDS)
    return kind(*corner, text, Show(data["show"]), data["level"], data["topic"], *words)
