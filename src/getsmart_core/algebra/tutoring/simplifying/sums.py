"""The rules for signs, for brackets in a sum, and for like terms."""

from dataclasses import replace
from fractions import Fraction
from math import lcm

from getsmart_core.algebra.notation.tree import MINUS, PLUS, Letter, Quotient, Signed, Sum, Tree, number
from getsmart_core.algebra.tutoring.simplifying.terms import (
    Stages,
    Term,
    added,
    addends,
    negated,
    over,
    term_of,
)
from getsmart_core.algebra.tutoring.working import Note


def signs(tree: Tree) -> Stages:
    match tree:
        case Signed(sign, body) if sign == PLUS:
            return [(Note.SIGNS, body)]
        case Signed(_, Signed() as body):
            return [(Note.SIGNS, negated(body))]
        case Sum() if any(isinstance(term, Signed) for term in tree.operands[1:]):
            return [(Note.SIGNS, added(addends(tree)))]
    return []


def remove_brackets(tree: Tree) -> Stages:
    terms: list[Tree] = []
    for term in addends(tree):
        if isinstance(term, Signed) and term.sign == MINUS and isinstance(term.body, Sum):
            terms += map(negated, addends(term.body))
        else:
            terms += addends(term)
    return [(Note.BRACKETS, added(terms))] if len(terms) > len(addends(tree)) else []


def collect(tree: Tree) -> Stages:
    """Like terms are brought side by side, given a common denominator if they need one, and added."""
    if not isinstance(tree, Sum):
        return []
    groups: dict[object, list[Term]] = {}
    fractions = []
    for addend in addends(tree):
        if term := term_of(addend):
            groups.setdefault(term.powers if term.coefficient else None, []).append(term)
        elif isinstance(addend, Quotient) or isinstance(negated(addend), Quotient):
            fractions.append(addend)
        else:
            return []
    if None not in groups and all(len(group) == 1 for group in groups.values()):
        return []
    ordered, widened, totals = [], [], []
    for group in groups.values():
        decimal = any(term.decimal for term in group)
        below = 1 if decimal else lcm(*(term.coefficient.denominator for term in group))
        total = replace(
            group[0], coefficient=Fraction(sum(term.coefficient for term in group)), decimal=decimal
        )
        ordered += [term.written() for term in group]
        widened += [_over(term, below) for term in group]
        totals += [(total, below)] if total.coefficient else []
    totals.sort(key=lambda pair: _falling(pair[0], len(totals)))
    result = added([_over(*pair) for pair in totals] + fractions)
    return [
        (Note.ORDER, tree if fractions else added(ordered)),
        (Note.COMMON_DENOMINATOR, tree if widened == ordered and fractions else added(widened + fractions)),
        (Note.COLLECT if any(groups) else Note.WORK_OUT, result),
    ]


def _falling(term: Term, terms: int) -> tuple[bool, Fraction]:
    """Falling powers, except that a teacher writes 3 − x rather than −x + 3."""
    degree = sum((exponent for base, exponent in term.powers if isinstance(base, Letter)), Fraction(0))
    return terms == 2 and term.coefficient < 0, -degree


def _over(term: Term, below: int) -> Tree:
    if term.coefficient < 0:
        return Signed(MINUS, _over(-term, below))
    return over((term * Term(Fraction(below))).written(), number(below))
