"""What a teacher orders, and a card before it has a suit and a rank."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from getsmart_core.algebra.notation.tree import Tree
from getsmart_core.cards.breaking import broken
from getsmart_core.cards.card import Show
from getsmart_core.cards.kinds.curve.card import CURVE_TOPICS
from getsmart_core.faults import refusal

# As in `cards.kinds.topics`, but in the order in which they are taught.
EXPRESSION_TOPICS = (
    *("terms", "products", "brackets", "powers"),
    *("fractions", "square-identities", "roots", "exponents"),
)
FUNCTION_TOPICS = ("functions", "graphs", "tables", "formulas", "equations")
# Each with the built-in deck that it makes fresh ones of.
NUMBER_TOPICS = {"integers": "integers", "fractions-and-percent": "fractions", "powers-and-roots": "powers"}
SOLVING_TOPICS = {"solving-equations": "equations", "solving-inequalities": "inequalities"}
KINDS = {
    "numbers": tuple(NUMBER_TOPICS),
    "expressions": EXPRESSION_TOPICS,
    "solving": tuple(SOLVING_TOPICS),
    "functions": FUNCTION_TOPICS,
    "curves": tuple(CURVE_TOPICS.values()),
}
LEVELS = (1, 2, 3)
GROUPS = 13
HARD_CARDS = 10
# For the combinations of crazy eights to be a real tactic.
FEWEST_COMBINED = 11
# For each level that can be ordered, the fewest cards of level 1.
EASY_CARDS = {1: 26, 2: 22, 3: 20}
# What the smallest card holds.
FACE_EMS, FACE_LINES = 6.1, 3


@dataclass(frozen=True)
class Order:
    """Made by `order`, so the topics are known, of one kind, and in their usual order."""

    kind: str
    topics: tuple[str, ...]
    level: int


def order(topics: Sequence[str], level: int) -> Order:
    if level not in LEVELS:
        raise refusal("maker.level", level=str(level))
    for kind, known in KINDS.items():
        if topics and all(topic in known for topic in topics):
            return Order(kind, tuple(topic for topic in known if topic in topics), level)
    raise refusal("maker.topics")


class Face(NamedTuple):
    text: str
    level: int
    show: Show = Show.FORMULA
    # Of a function card, its topic, and of a number card whether it is drawn. Each is spread over the suits.
    kind: str = ""
    # What it was written to practise, where its look would file it elsewhere, as with x² · x + 3.
    topic: str = ""


class DeadEnd(Exception):
    """This draft cannot become a deck, and the next is tried."""


def fits_a_card(tree: Tree, lines: int = FACE_LINES) -> bool:
    fitted = broken(tree, FACE_EMS)
    return fitted.width <= FACE_EMS and len(fitted.lines) <= lines


def told_by_a_look(groups: Sequence[Sequence[Face]]) -> bool:
    """Whether some cards that differ only in their numbers are all in one group."""
    owners = defaultdict(list)
    for place, group in enumerate(groups):
        for face in group:
            if face.show is Show.FORMULA:
                owners[re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", "ⁿ", re.sub("[0-9]+", "n", face.text))].append(place)
    return any(len(places) > len(set(places)) == 1 for places in owners.values())
