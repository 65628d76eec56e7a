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

from getsmart_core.algebra.answers import Verdict, check_answer
from getsmart_core.algebra.diagnosis import match_slip
from getsmart_core.algebra.differing import differing_throw
from getsmart_core.algebra.equality import equal
from getsmart_core.algebra.errors import NotationError, NotRational
from getsmart_core.algebra.expression import Expression, parse

__all__ = [
    "Expression",
    "NotRational",
    "NotationError",
    "Verdict",
    "check_answer",
    "differing_throw",
    "equal",
    "match_slip",
    "parse",
]
