"""Notation, exact values, equality and typed answers.

>>> card = parse("(y − x)² + 2xy − x²")
>>> card.value(x=3, y=-2)
Fraction(4, 1)
>>> equal(card, parse("y·y"))
True
>>> check = check_answer(parse("x²"), "-9", x=-3)
>>> print(check.verdict, check.slip)
wrong negative-power
>>> match_slip(parse("(x + y)²"), parse("x² + y²"))
'square-of-sum'
"""

from getsmart_core.algebra.exact.answers import Verdict
from getsmart_core.algebra.exact.equality import differing_throw, equal
from getsmart_core.algebra.exact.expression import Expression, parse
from getsmart_core.algebra.notation.errors import NotationError, NotRational
from getsmart_core.later import later

with later():
    from getsmart_core.algebra.tutoring.checking import check_answer
    from getsmart_core.algebra.tutoring.diagnosis import match_slip
    from getsmart_core.algebra.tutoring.lines import LineCheck, check_typed
    from getsmart_core.algebra.tutoring.worked import working_of


__all__ = [
    "Expression",
    "NotRational",
    "NotationError",
    "Verdict",
    "check_answer",
    "check_line",
    "differing_throw",
    "equal",
    "match_slip",
    "parse",
    "worked_lines",
]


def check_line(before: str, after: str, first: str | None = None) -> LineCheck:
    """Judges a line of working against the last right one. `first` is the line that the working began with.

    Raises NotationError if `before` or `first` cannot be read.

    >>> line = check_line("3x + 5 = 20", "3x = 25")
    >>> print(line.verdict, line.side, line.slip, line.finished)
    wrong right moved-with-sign False
    """
    return check_typed(before, after, first)


def worked_lines(text: str) -> list[str]:
    """The lines that a teacher would write, from the text itself to its finished form.

    Raises NotationError if it cannot be read, or has solutions that cannot be written down.

    >>> worked_lines("3x + 5 = 20")
    ['3x + 5 = 20', '3x = 20 − 5', '3x = 15', 'x = 5']
    """
    return [step.text for step in working_of(text).steps]
