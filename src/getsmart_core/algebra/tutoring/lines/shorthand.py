"""What pupils write in place of plain lines: several steps on one row, and a set of solutions.

>>> steps_in("x = 6/2 = 3")
['x = 6/2', 'x = 3']
>>> set_readings("L = {1,5}", "t")
['t = 1 ∨ t = 5', 't = 1,5']
"""

import re

from getsmart_core.algebra.notation.errors import NotationError
from getsmart_core.algebra.notation.parser import LONGEST
from getsmart_core.algebra.notation.relations import OR, parse_line
from getsmart_core.algebra.notation.tree import has_letters

MOST_STEPS = 5
_OR = re.compile(rf"{OR}|\beller\b|\bor\b", re.IGNORECASE)
_CARRIED_ON = re.compile(r"([^=≈<>≤≥]+(?:[<>]=?|[=≤≥]))([^=≈<>≤≥]+[=≈][^<>≤≥]+)")
_SET = re.compile(
    r"\s*(?:l\s*=|(?P<letter>[a-z])\s*(?:∈|\\in))\s*\\?\{(?P<members>.+?)\\?\}[\s.]*", re.IGNORECASE
)
# Any other comma may be a decimal sign.
_SURELY_BETWEEN = re.compile(r";|,(?![0-9])|(?<![0-9]),")


def steps_in(text: str) -> list[str]:
    """A right side that is a number may be worked on with more equals signs. Any other text is one step."""
    parts = [_steps(part) for part in _OR.split(text)] if len(text) <= LONGEST else [[text]]
    count = max(map(len, parts))
    if count == 1:
        return [text]
    return [f" {OR} ".join(part[min(at, len(part) - 1)] for part in parts) for at in range(count)]


def _steps(part: str) -> list[str]:
    if found := _CARRIED_ON.fullmatch(part):
        numbers = re.split("[=≈]", found[2])
        if len(numbers) <= MOST_STEPS and all(map(_is_a_number, numbers)):
            return [(found[1] + number).strip() for number in numbers]
    return [part]


def set_readings(text: str, letter: str) -> list[str]:
    """A set as equations in the letter, in each way that its commas can be read. Any other text is itself."""
    found = _SET.fullmatch(text) if len(text) <= LONGEST else None
    if not found:
        return [text]
    members, letter = found["members"], found["letter"] or letter
    sure = _SURELY_BETWEEN.split(members)
    readings = [
        f" {OR} ".join(f"{letter} = {number.strip()}" for number in numbers)
        for numbers in ([sure] if sure[1:] or "," not in members else [members.split(","), sure])
        if all(map(_is_a_number, numbers))
    ]
    return readings or [text]


def _is_a_number(text: str) -> bool:
    try:
        return not has_letters(parse_line(f"0 = {text}"))
    except NotationError:
        return False
