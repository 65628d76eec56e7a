"""Plants one slip in a right working, and works on soundly from it, as a pupil would have.

The ways here only propose a line. It is used if the judge of pupils' lines names that very slip in it.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import dropwhile, groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from getsmart_core.algebra import NotationError, Verdict
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.parser import read_tree
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.relations import EQUALS, TURNED, Relation, alternatives, relation
from getsmart_core.algebra.notation.tree import (
    BESIDE,
    TIMES,
    Brackets,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Signed,
    Sum,
    Tree,
    has_letters,
    is_statement,
    letters_in,
    product,
    rewrite,
    walk,
)
from getsmart_core.algebra.tutoring.diagnosis import misreadings
from getsmart_core.algebra.tutoring.lines import check_typed, ways
from getsmart_core.algebra.tutoring.lines.finished import is_finished
from getsmart_core.algebra.tutoring.lines.sides import (
    Terms,
    Unmeasured,
    fixed,
    ratio,
    term_of,
    terms_of,
    values_of,
    written,
)
from getsmart_core.algebra.tutoring.slips import equations
from getsmart_core.algebra.tutoring.slips.shapes import as_seen, linked
from getsmart_core.algebra.tutoring.worked import working_of
from getsmart_core.algebra.tutoring.working import Step
from getsmart_core.cards.hints import Named, Nudge, Planted

# With two lines there is nowhere to look, and more than seven cannot be read from the back row.
LINES = range(3, 8)
# A pupil who came to a longer number would suspect it.
_MOST_DIGITS = 4

_SIGNS = ("minus-negative", "across-zero", "plus-negative", "sign-of-product", "turned-round")
_BRACKETS = ("bracket-first-term", "square-of-sum")
_IN_ANY_LINE = (
    *(*_SIGNS, *_BRACKETS, "left-to-right", "negative-power", "power-as-product", "minus-in-power"),
    *("added-across", "zero-power", "coefficient-in-power"),
)
"""Any other slip is one in reading the card itself, and would be far-fetched further down."""
USUAL = (
    *(*_IN_ANY_LINE, "right-to-left", "brackets-first", "fraction-product", "negative-exponent"),
    *("common-denominator", "whole-times-fraction", "fraction-quotient", "mixed-number", "percent-of"),
    *("exponents-multiplied", "power-product", "power-quotient", "power-of-power", "root-of-sum"),
    *(equations.MOVED_WITH_SIGN, equations.ONE_SIDE, equations.ONE_TERM, equations.OPPOSITE_OPERATION),
    *(equations.UPSIDE_DOWN, equations.SIGN_LOST, equations.UNLIKE_TERMS, equations.ROOT_LOST),
    *(equations.NOT_TURNED, equations.TURNED_FOR_NOTHING),
)
"""Those that any class can learn from. One such as a lost carry is planted only for a class that makes it."""

Proposals = Iterator[tuple[str, Tree]]


class Opening(NamedTuple):
    """A line that a slip could make of the one before."""

    slip: str
    at: int
    line: Tree


def openings(steps: Sequence[Step], slips: Collection[str]) -> Iterator[Opening]:
    for at, (before, after) in enumerate(pairwise(steps), 1):
        with suppress(Unmeasured, NotationError):
            if is_statement(line := before.tree):
                found = _in_a_statement(line, after.tree, {*slips})
            else:
                found = _misread(line, {*slips} if at == 1 else {*slips} & {*_IN_ANY_LINE})
            yield from (Opening(slip, at, wrong) for slip, wrong in found if slip in slips)


def planted(steps: Sequence[Step], opening: Opening) -> Planted | None:
    """None unless exactly that line is wrong, by that slip, in a working that a pupil might have written."""
    slip, at, wrong = opening
    first, before = steps[0].text, steps[at - 1]
    with suppress(NotationError):
        # A pupil who adds before multiplying writes no bracket to say so.
        rest = [
            *dropwhile(lambda step: _gives_away(step.tree, before.tree), working_of(one_line(wrong)).steps)
        ]
        lines = (*steps[:at], *rest)
        if not (rest and len(lines) in LINES and len(lines) <= len(steps) + 1):
            return None
        check = check_typed(before.text, rest[0].text, first)
        if check.verdict is not Verdict.WRONG or check.slip != slip or _is_outlandish(rest, steps):
            return None
        others = (pair for place, pair in enumerate(pairwise(lines), 1) if place != at)
        if all(check_typed(old.text, new.text, first).verdict is Verdict.RIGHT for old, new in others):
            told = Named(slip, check.misreading) if check.misreading else Nudge(slip)
            return Planted(tuple(step.tree for step in lines), at, slip, told)
    return None


def _gives_away(line: Tree, before: Tree) -> bool:
    def marks(tree: Tree) -> int:
        """Sums in brackets, and first powers."""
        return sum(
            (isinstance(node, Brackets) and isinstance(node.body, Sum))
            or (isinstance(node, Power) and node.exponent == Number("1"))
            for node in walk(tree)
        )

    return marks(line) > marks(before)


def _is_outlandish(wrong: Sequence[Step], right: Sequence[Step]) -> bool:
    def digits(steps: Sequence[Step]) -> int:
        numbers = (node for step in steps for node in walk(step.tree) if isinstance(node, Number))
        return max((len(node.digits) for node in numbers), default=0)

    over_one = any(
        isinstance(node, Quotient) and node.denominator == Number("1") for node in walk(wrong[0].tree)
    )
    return over_one or digits(wrong) > max(_MOST_DIGITS, digits(right) + 1)


def _misread(tree: Tree, slips: Collection[str]) -> Proposals:
    """Each slip in its first way, which is its commonest. Read anew, a tree is shaped as its text is."""
    for slip, found in groupby(misreadings(tree, slips), itemgetter(0)):
        with suppress(NotationError):
            yield slip, read_tree(one_line(next(found)[1]))


def _in_a_statement(line: Tree, after: Tree, slips: set[str]) -> Proposals:
    if not isinstance(line, Relation):
        return
    if (roots := alternatives(after))[1:]:
        yield equations.ROOT_LOST, roots[-1]
    for at, side in enumerate(line.operands):
        other = line.operands[1 - at]
        for slip, new in _in_a_side(side, slips):
            yield slip, _with(line.sign, at, new, other)
        if has_letters(side):
            for slip, own, theirs in (*_moving(side, other), *_clearing(side, other)):
                yield slip, _with(line.sign, at, own, theirs)
            yield from _dividing(line, at)


def _with(sign: str, at: int, side: Tree, other: Tree) -> Relation:
    return relation(other, sign, side) if at else relation(side, sign, other)


def _in_a_side(side: Tree, slips: set[str]) -> Proposals:
    if not has_letters(side):
        yield from _misread(side, slips & {*_SIGNS})
        return
    yield from ((slip, _multiplied(new)) for slip, new in _misread(side, slips & {*_BRACKETS}))
    joined = (each for each in ways.unlike_terms(side, Number("0")) if isinstance(each, Tree))
    yield from ((equations.UNLIKE_TERMS, _multiplied(new)) for new in joined if has_letters(new))


def _multiplied(side: Tree) -> Tree:
    """3·x + 2·4 is written 3x + 8."""

    def tidy(term: Tree) -> Tree:
        if any(isinstance(node, Product) and TIMES in node.signs for node in walk(term)):
            return rewrite(working_of(one_line(term)).steps[-1].tree, _side_by_side)
        return term

    return written(tuple(term_of(tidy(term.tree)) for term in terms_of(side)))


def _side_by_side(node: Tree) -> Tree:
    match node:
        case Product((Number(), Letter()) as factors, (sign,)) if sign == TIMES:
            return product(factors, BESIDE)
    return node


def _moving(side: Tree, other: Tree) -> Iterator[tuple[str, Tree, Tree]]:
    """A number away from the letter, or a letter to join another."""
    terms = terms_of(side)
    for place, term in enumerate(terms if terms[1:] else ()):
        if fixed(term.values) is not None or has_letters(other):
            rest: Terms = (*terms[:place], *terms[place + 1 :])
            yield equations.MOVED_WITH_SIGN, written(rest), written((*terms_of(other), term))
            yield equations.ONE_SIDE, written(rest), other


def _clearing(side: Tree, other: Tree) -> Iterator[tuple[str, Tree, Tree]]:
    """x/2 + 3 = 7 to x + 3 = 14."""
    terms = terms_of(side)
    for place, term in enumerate(terms if terms[1:] else ()):
        if isinstance(bar := term.tree, Quotient) and not has_letters(bar.denominator):
            cleared = (*terms[:place], *terms_of(bar.numerator), *terms[place + 1 :])
            yield equations.ONE_TERM, written(cleared), _multiplied(linked(other, TIMES, bar.denominator))


def _dividing(line: Relation, at: int) -> Proposals:
    """Where only the letter's factor is left to be rid of."""
    side, other = line.operands[at], line.operands[1 - at]
    letter = Letter(letters_in(side)[0])
    size, value = ratio(values_of(side), values_of(letter)), None if has_letters(other) else constant(other)
    if not size or size == 1 or not value or terms_of(side)[1:] or not is_finished(other):
        return

    def solved(number: Fraction, sign: str = line.sign) -> Relation:
        return _with(sign, at, letter, as_seen(number, line))

    if line.sign != EQUALS and size < 0:
        yield equations.NOT_TURNED, solved(value / size)
        return
    if line.sign != EQUALS and isinstance(other, Signed):
        yield equations.TURNED_FOR_NOTHING, solved(value / size, TURNED[line.sign])
    if size < 0:
        yield equations.SIGN_LOST, solved(-value / size)
    yield equations.OPPOSITE_OPERATION, solved(value - size if size.denominator == 1 else value * size)
    yield equations.UPSIDE_DOWN, solved(size / value)
