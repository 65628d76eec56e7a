"""`getsmart deck`: reads a file that the user named, checks its deck and prints the answer key."""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.cards.card import Deck, Show
from getsmart_core.decks.builtin import BUILT_IN, built_in_text
from getsmart_core.decks.compiling import compile_deck, compile_file
from getsmart_core.decks.reading.opening import file_text
from getsmart_core.decks.shuffling import shuffled
from getsmart_core.faults import BadInput, refusal
from getsmart_text import Texts
from getsmart_text.prose import told
from getsmart_text.wording import line_of_maths

LARGEST_MB = 2


def read_file(path: Path) -> bytes:
    limit = LARGEST_MB * 1024 * 1024
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refusal("cannot-read", path=str(path), why=error.strerror or str(error)) from None
    if len(data) > limit:
        raise refusal("over-the-limit", path=str(path), megabytes=LARGEST_MB)
    return data


def load_deck(name: str) -> Deck:
    """A built-in deck by its name, or else a file."""
    if name.lower() in BUILT_IN:
        return compile_deck(built_in_text(name.lower()))
    if not Path(name).suffix and not Path(name).exists():
        raise refusal("unknown-deck", deck=name, choices=", ".join(BUILT_IN))
    text, notes = file_text(read_file(Path(name)))
    try:
        deck = shuffled(compile_file(text), stored=False)
    except BadInput as bad:
        # That another sheet was read may be the whole explanation.
        raise BadInput(*notes, *bad.faults) from None
    return replace(deck, notes=(*notes, *deck.notes))


def answer_key(texts: Texts, deck: Deck) -> Iterator[str]:
    yield texts("key.summary", cards=len(deck.cards), count=len(deck.simplest))
    for simplest, cards in zip(deck.simplest, deck.grouped(deck.cards), strict=True):
        yield ""
        heading = line_of_maths(texts, one_line(deck.kind.heading(simplest.tree)))
        yield heading if len(cards) > 1 else texts("key.alone", expression=heading)
        for card in cards:
            level = texts("key.level", level=card.level)
            face = line_of_maths(texts, card.written)
            if card.show is not Show.FORMULA:
                face = texts(f"face.key.{card.show}", formula=face, text=told(texts, card.prose))
            yield f"  {card.rank:>2}{card.suit.symbol}  {level}  {face}"


def as_data(texts: Texts, deck: Deck) -> dict[str, list[dict[str, object]]]:
    return {
        "cards": [
            {
                "suit": card.suit,
                "rank": card.rank,
                "expression": card.text,
                "show": card.show,
                "level": card.level,
                "group": deck.group(card),
            }
            | ({"text": told(texts, card.prose)} if card.worded else {})
            for card in deck.cards
        ]
    }


def print_deck(texts: Texts, name: str, *, as_json: bool) -> None:
    deck = load_deck(name)
    for note in deck.notes:
        print(texts.fault(note), file=sys.stderr)
    print(
        json.dumps(as_data(texts, deck), ensure_ascii=False)
        if as_json
        else "\n".join(answer_key(texts, deck))
    )
