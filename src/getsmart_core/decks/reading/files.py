"""Reads a deck's text: the cards that its rows ask for."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from getsmart_core.cards.card import Card, Rank, Show, Suit
from getsmart_core.cards.kinds.equation.card import EquationCard
from getsmart_core.cards.kinds.function.card import FunctionCard, StoryCard
from getsmart_core.cards.kinds.registry import KINDS
from getsmart_core.decks.reading.cells import in_row, shortened
from getsmart_core.decks.reading.columns import MOST_CARDS, Row, read_table
from getsmart_core.decks.reading.doubts import doubt
from getsmart_core.decks.reading.faces import Said
from getsmart_core.decks.reading.kinds import KIND_WORDS, Settled, outvoted, raised_for_nothing, settled
from getsmart_core.decks.reading.prose import prose_in, units_in
from getsmart_core.decks.reading.solving import (
    are_lines,
    are_to_be_solved,
    could_be_solved,
    not_to_solve,
    to_solve,
)
from getsmart_core.decks.reading.words import LEVELS, RANKS, SHOWS, SUITS, Meaning, word
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.spreadsheets import TEXT_MARK

LARGEST_MEGABYTES = 2
LARGEST_FILE = LARGEST_MEGABYTES * 1_000_000
FEWEST_CARDS = 8

Reader = Callable[[str, Show], list[Said]]


@dataclass(frozen=True)
class Entry:
    """A card as its row gives it. An open suit or rank is dealt out once the groups are known."""

    row: int
    said: Said
    suit: Suit | None
    rank: Rank | None
    show: Show
    level: int
    given_topic: str | None
    given_kind: str = ""
    prose: str = ""
    units: str = ""

    def card(self, suit: Suit = Suit.SPADES, rank: Rank = Rank.ACE) -> Card:
        return self.said.kind(
            suit, rank, self.said.text, self.show, self.level, self.topic, self.prose, self.units
        )

    @property
    def topic(self) -> str:
        return self.given_topic or _topic(self.said, self.show)


@lru_cache(maxsize=512)
def _topic(said: Said, show: Show) -> str:
    return said.card(show).usual_topic


def read_deck(text: str, *, stored: bool = False) -> tuple[list[Entry], list[Fault]]:
    """The cards in file order, and notes for the author. Raises BadInput with a fault for each faulty row."""
    if len(text) > LARGEST_FILE:
        raise refusal("deck.too-large", limit=LARGEST_MEGABYTES)
    rows, notes = read_table(text, stored=stored)
    entries, faulty, miscount = read_rows(rows, stored=stored)
    if not stored:
        notes += [in_row(row, note) for row, note in doubts(entries).items()]
    faults = [in_row(row, faulty[row]) for row in sorted(faulty)]
    if faults or miscount:
        # What was passed over may be the whole explanation.
        raise BadInput(*notes, *faults, *filter(None, [miscount]))
    return entries, notes


def doubts(entries: list[Entry]) -> dict[int, Fault]:
    """By row, the first note on how a card was read."""
    found: dict[int, Fault] = {}
    for entry in entries:
        if note := doubt(entry.said.text):
            found.setdefault(entry.row, note)
    # One alone may be y = 2x half typed.
    unsettled = entries[1:] and not any(entry.given_kind for entry in entries)
    if unsettled and could_be_solved([(entry.said, entry.show) for entry in entries]):
        found[entries[0].row] = Fault("deck.level-lines")
    return found


def check_length(rows: list[Row]) -> None:
    """Counted before any is parsed, which bounds the work. A function card has two sides."""
    if sum(map(_sides, rows)) > 4 * MOST_CARDS:
        raise refusal("deck.far-too-many", limit=MOST_CARDS)


def read_rows(rows: list[Row], *, stored: bool = False) -> tuple[list[Entry], dict[int, Fault], Fault | None]:
    """The cards of the sound rows, the faults of the others by number, and any fault in the count."""
    check_length(rows)
    entries: list[Entry] = []
    faulty: dict[int, Fault] = {}
    rows, read = _reader(rows, stored)
    for row in rows:
        try:
            entries += _entries(row, entries, read)
        except BadInput as error:
            faulty[row.number] = error.faults[0]
    cards = len(entries) + sum(_sides(row) for row in rows if row.number in faulty)
    named = [Settled(KINDS[entry.given_kind], entry.row) for entry in entries if entry.given_kind]
    if not (stored or named):
        entries = _without_odd_rows(entries, rows, faulty)
    entries = _as_stories(_of_one_kind(entries, named, faulty), rows, faulty)

    miscount = None
    if len(entries) > MOST_CARDS:
        miscount = Fault("deck.too-many", {"cards": len(entries), "limit": MOST_CARDS})
    elif cards < FEWEST_CARDS and not any(row.fault for row in rows):
        miscount = Fault("deck.too-few", {"cards": cards, "limit": FEWEST_CARDS})
    return entries, faulty, miscount


def _cells(rows: list[Row]) -> list[tuple[str, Show]]:
    shows = (SHOWS.get(word(row.columns.get("show", "")), Show.FORMULA).read_as for row in rows)
    return [(cell, show) for row, show in zip(rows, shows, strict=True) for cell in row.faces if cell]


def _kind_named(row: Row) -> type[Card]:
    return KINDS.get(KIND_WORDS.get(word(row.columns.get("kind", "")), ""), Card)


def _reader(rows: list[Row], stored: bool) -> tuple[list[Row], Reader]:
    """The same cell can be a false identity in one deck, a line in another and an equation in a third."""
    named = {*map(_kind_named, rows)} - {Card}
    settled = any(issubclass(kind, EquationCard) for kind in named)
    if settled and are_lines(_cells(rows), stored):
        unnamed = [{name: cell for name, cell in row.columns.items() if name != "kind"} for row in rows]
        rows = [replace(row, columns=columns) for row, columns in zip(rows, unnamed, strict=True)]
    elif settled or (not named and are_to_be_solved(_cells(rows), stored)):
        return rows, lambda cell, show: [to_solve(cell, show, stored=stored, settled=settled)]
    return rows, partial(not_to_solve, stored=stored)


def _sides(row: Row) -> int:
    return sum(1 + face.strip("'= ").count("=") for face in row.faces)


def _without_odd_rows(entries: list[Entry], rows: list[Row], faulty: dict[int, Fault]) -> list[Entry]:
    cards = Counter(entry.row for entry in entries)
    identities = {row.number for row in rows if cards[row.number] > len(row.faces)}
    odd = raised_for_nothing([(entry.row, entry.said, entry.show.read_as) for entry in entries])
    odd = odd or outvoted([(entry.row, entry.said) for entry in entries], identities)
    faulty |= odd
    return [entry for entry in entries if entry.row not in odd]


def _of_one_kind(entries: list[Entry], named: list[Settled], faulty: dict[int, Fault]) -> list[Entry]:
    """Rows that cannot be of the deck's kind are added to `faulty`."""
    if not entries:
        return []
    found = named or [Settled(entry.said.kind, entry.row, entry.said.text) for entry in entries]
    deck = settled(found, [entry.said for entry in entries])
    alike = []
    for entry in entries:
        try:
            alike.append(replace(entry, said=deck.card(entry.said, entry.show.read_as)))
        except BadInput as error:
            faulty.setdefault(entry.row, error.faults[0])
    return alike


def _as_stories(entries: list[Entry], rows: list[Row], faulty: dict[int, Fault]) -> list[Entry]:
    """Lines with a text among them are about amounts, and may have units."""
    if not any(entry.prose and entry.said.kind is FunctionCard for entry in entries):
        return entries
    cells, stories = {row.number: row.columns.get("units", "") for row in rows}, []
    for entry in entries:
        try:
            units = units_in(cells[entry.row])
            stories.append(replace(entry, said=Said(StoryCard, entry.said.text), units=units))
        except BadInput as error:
            faulty.setdefault(entry.row, error.faults[0])
    return stories


def _entries(row: Row, earlier: list[Entry], read: Reader) -> list[Entry]:
    if row.fault:
        raise BadInput(row.fault)
    show = _look_up(row, "show", SHOWS) or Show.FORMULA
    prose = prose_in(row.columns) if show is Show.TEXT else ""
    if prose and not "".join(row.faces).strip(TEXT_MARK):
        raise refusal("deck.no-maths")
    if not (row.faces and all(row.faces)):
        raise refusal("deck.no-expression")
    faces = [face for cell in row.faces for face in read(cell, show.read_as)]
    suit, rank = _look_up(row, "suit", SUITS), _look_up(row, "rank", RANKS)
    level = _look_up(row, "level", LEVELS) or 1
    kind = _look_up(row, "kind", KIND_WORDS) or ""
    for other in earlier:
        if suit and rank and (other.suit, other.rank) == (suit, rank):
            raise refusal("deck.card-twice", card=f"{suit.symbol}{rank}", other=other.row)

    entries = []
    for face in faces:
        entries.append(
            Entry(row.number, face, suit, rank, show, level, row.columns.get("topic"), kind, prose)
        )
        # A suit, a rank and a text belong to one card, so they go to an identity's first side.
        suit, rank, show, prose = None, None, show.read_as, ""
    return entries


def _look_up(row: Row, column: str, words: Mapping[str, Meaning]) -> Meaning | None:
    cell = row.columns.get(column)
    if cell is None:
        return None
    if word(cell) not in words:
        raise refusal(f"deck.unknown-{column}", cell=shortened(cell))
    return words[word(cell)]
