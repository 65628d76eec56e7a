"""A deck's words as a reader gets them. A teacher's are given just as they were written."""

import re
from collections import defaultdict

from getsmart_core.algebra.tutoring.working import Cited
from getsmart_core.cards.kinds.function.stories import numbers_in
from getsmart_text import Texts

# One of our own stories is its key and its numbers, so that every language tells of the same numbers.
_OURS = re.compile(r"story\.([a-z-]+)((?::[0-9]+)+)")
_PLACES = ("first", "second", "third")
_BETWEEN_CLAUSES = re.compile(r"[.,:;!?] | (?:og|and|pluss?|\+) ")


def told(texts: Texts, prose: str) -> str:
    found = _OURS.fullmatch(prose)
    if not (found and (story := texts.get(f"story.{found[1]}"))):
        return prose
    return story.format_map(defaultdict(str, zip(_PLACES, found[2].split(":")[1:], strict=False)))


def quoted(texts: Texts, cited: Cited) -> str:
    """The clause that has the number, or failing that the whole text."""
    text = told(texts, cited.prose)
    clauses = (each.strip(" .") for each in _BETWEEN_CLAUSES.split(text))
    return next((each for each in clauses if cited.number in numbers_in(each)), text)


def unit_words(texts: Texts, unit: str) -> str:
    """One of ours, or as a teacher's deck file has it."""
    return texts.get(f"unit.{unit}") or unit
