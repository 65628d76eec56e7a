"""The slip behind any wrong answer at any table."""

from fractions import Fraction

from getsmart_core.algebra import match_slip
from getsmart_core.algebra.exact.answers import read_number
from getsmart_core.algebra.exact.lines import Linear
from getsmart_core.algebra.tutoring.diagnosis import SWAPPED, value_diagnoses
from getsmart_core.cards.card import Card
from getsmart_core.cards.kinds.function.slips import line_match_slip, line_slip
from getsmart_core.cards.question import Throw
from getsmart_core.play.questions import read_function

BLACK_IS_NEGATIVE, OWN_RANK = "black-is-negative", "own-rank"


def value_slip(card: Card, throw: Throw, given: str) -> str | None:
    """The one slip that gives this answer; None where none does, or several do."""
    number = read_number(given)
    if number is None:
        return None
    if card.function:
        slips = _function_value_slips(card.function, throw, number)
    else:
        slips = {diagnosis.slip for diagnosis in value_diagnoses(card.expression, *throw, number)}
    return slips.pop() if len(slips) == 1 else None


def _function_value_slips(function: Linear, throw: Throw, given: Fraction) -> set[str]:
    x, own = throw
    slips = {diagnosis.slip for diagnosis in value_diagnoses(function.formula, x, x, given)} - {SWAPPED}
    # Where x came from a die, no card can have been misread.
    wrong_xs = {BLACK_IS_NEGATIVE: abs(x), OWN_RANK: own} if own else {}
    return slips | {slip for slip, taken in wrong_xs.items() if function.at(taken) == given != function.at(x)}


def function_slip(card: Card, given: str) -> str | None:
    function = read_function(given)
    return line_slip(card, function) if function else None


def pair_slip(first: Card, second: Card) -> str | None:
    """For two unequal cards that were taken to be equal."""
    return (
        line_match_slip(first, second) if first.function else match_slip(first.expression, second.expression)
    )
