"""What a teacher chooses for a lesson, and so what a code can say."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

NUMBERS, MOST_ACTIVITIES = 10_000, 4
OWN = "own"
LEFT_TO_TABLE = "table"


class Ask(StrEnum):
    """What a hand-in says about who played. A code holds its place here."""

    NOTHING = "nothing"
    NAME = "name"
    NUMBER = "number"


class Activity(NamedTuple):
    game: str
    deck: str
    """A built-in deck, or OWN for a teacher's."""
    settings: Mapping[str, str]
    """The level may be LEFT_TO_TABLE."""
    fingerprint: str = ""
    """Of a teacher's deck. A code keeps its start: enough to find the deck on a device that has had it."""


class Choices(NamedTuple):
    activities: tuple[Activity, ...]
    ask: Ask
    same_deal: bool
    number: int
    """It tells two hand-outs apart, and is the seed where every table gets the same deal."""
    answer_key_open: bool = True
    homework: bool = False
    """Whether a table may go on with it over several days."""
