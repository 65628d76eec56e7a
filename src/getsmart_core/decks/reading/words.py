"""The words that a deck file may use, in English, Bokmål and Nynorsk."""

import re
import unicodedata
from functools import lru_cache
from typing import TypeVar

from getsmart_core.cards.card import Rank, Show, Suit

Meaning = TypeVar("Meaning")


def _spellings(words: dict[Meaning, str]) -> dict[str, Meaning]:
    """An underscore stands for a space."""
    return {word.replace("_", " "): meaning for meaning, known in words.items() for word in known.split()}


HEADINGS = _spellings(
    {
        "expression": "expression expressions uttrykk",
        "suit": "suit farge",
        "rank": "rank verdi valør",
        "show": "show vis",
        "level": "level nivå niva nivaa",
        "topic": "topic tema emne",
        "kind": "kind type korttype",
    }
)
# These came after decks were first stored, and so have no say in which line is the headings.
WORD_HEADINGS = _spellings({"text": "text texts tekst tekster tekstar", "units": "units enheter einingar"})
EQUATIONS = "equation equations likning likninger likningar ligning ligninger"
INEQUALITIES = "inequality inequalities ulikhet ulikheter ulikskap ulikskapar"
# Alone these are titles. They head the cards only beside such as a level.
EXERCISES = {*EQUATIONS.split(), *INEQUALITIES.split()}
ANSWERS = {
    "answer",
    "answers",
    "solution",
    "simplified",
    "partner",
    "svar",
    "fasit",
    "løsning",
    "løysing",
    "forenklet",
    "forenkla",
}
MONTH = "(?:jan|feb|mar|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cs])"
SUITS = _spellings(
    {
        Suit.HEARTS: "hearts heart hjerter hjerte hjarter hjarte h ♥ ♡ ❤",
        Suit.DIAMONDS: "diamonds diamond ruter d r ♦ ♢",
        Suit.CLUBS: "clubs club kløver klover c k ♣ ♧",
        Suit.SPADES: "spades spade spar s ♠ ♤",
    }
)
RANKS = _spellings(
    {
        Rank.ACE: "a ace ess e 1",
        Rank.TWO: "2 two to",
        Rank.THREE: "3 three tre",
        Rank.FOUR: "4 four fire",
        Rank.FIVE: "5 five fem",
        Rank.SIX: "6 six seks",
        Rank.SEVEN: "7 seven sju syv",
        Rank.EIGHT: "8 eight åtte",
        Rank.NINE: "9 nine ni",
        Rank.TEN: "10 ten ti t",
        Rank.JACK: "j jack knekt kn 11",
        Rank.QUEEN: "q queen dame dronning d 12",
        Rank.KING: "k king konge 13",
    }
)
SHOWS = _spellings(
    {
        Show.FORMULA: "formula formel",
        Show.GRAPH: "graph graf",
        Show.TABLE: "table tabell verditabell",
        Show.PICTURE: "picture image bilde bilete figur",
        Show.LINE: "line number_line number-line numberline tallinje talllinje tall-linje tal-linje linje",
        Show.TEXT: "text tekst",
    }
)
LEVELS = _spellings({1: "1", 2: "2", 3: "3"})


def heading(cell: str) -> str | None:
    """In English. Columns of cards may be numbered, as in "Uttrykk 2" or "Expression B"."""
    unnumbered = re.sub(r" ?[1-9]$| [a-d]$", "", word(cell))
    return "expression" if HEADINGS.get(unnumbered) == "expression" else HEADINGS.get(word(cell))


@lru_cache(maxsize=256)
def word(cell: str) -> str:
    """A cell as it is looked up: without case, a heading's colon, an emoji's mark or a spreadsheet's ,00."""
    plain = unicodedata.normalize("NFKC", cell).casefold().strip(" :\ufe0e\ufe0f")
    whole, _, decimals = plain.replace(",", ".").partition(".")
    return str(int(whole)) if whole.isdecimal() and len(whole) < 4 and not decimals.strip("0") else plain
