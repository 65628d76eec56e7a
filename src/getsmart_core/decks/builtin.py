"""The decks that come with the game."""

from enum import StrEnum
from typing import NamedTuple


class Area(StrEnum):
    """The topics that decks are found by, in the order of the menu."""

    NUMBERS = "numbers"
    ALGEBRA = "algebra"
    EQUATIONS = "equations"
    FUNCTIONS = "functions"


class Syllabus(NamedTuple):
    """Where a deck belongs in the curriculum."""

    area: Area
    first_year: int
    last_year: int


# A lesson code holds a deck's place here, so a new one goes at the end.
SYLLABUS = {
    "grey": Syllabus(Area.ALGEBRA, 8, 10),
    "purple": Syllabus(Area.FUNCTIONS, 8, 10),
    "integers": Syllabus(Area.NUMBERS, 8, 8),
    "fractions": Syllabus(Area.NUMBERS, 8, 8),
    "powers": Syllabus(Area.NUMBERS, 8, 9),
    "equations": Syllabus(Area.EQUATIONS, 8, 10),
    "inequalities": Syllabus(Area.EQUATIONS, 8, 10),
    "stories": Syllabus(Area.FUNCTIONS, 8, 10),
    "curves": Syllabus(Area.FUNCTIONS, 10, 10),
}
BUILT_IN = tuple(SYLLABUS)


def built_in_text(name: str) -> str:
    # Imported here because it brings a dozen modules that the page would otherwise load at start-up.
    from importlib.resources import files

    if name not in BUILT_IN:
        raise KeyError(name)
    return files("getsmart_core.decks").joinpath(f"{name}.csv").read_text(encoding="utf-8")
