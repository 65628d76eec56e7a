"""Where a wrong line went wrong, and by which slip. Where none fits, or two tie, it does not guess."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from operator import ne
from typing import NamedTuple

from getsmart_core.algebra.exact.expression import Expression
from getsmart_core.algebra.exact.solutions import Solutions, solutions
from getsmart_core.algebra.exact.surds import TooIntricate
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.relations import (
    TURNED,
    Line,
    Relation,
    Statement,
    alternatives,
)
from getsmart_core.algebra.notation.tree import Tree, has_letters, walk
from getsmart_core.algebra.tutoring.diagnosis import Diagnosis, diagnose_step, diagnose_value, is_near
from getsmart_core.algebra.tutoring.lines import ways
from getsmart_core.algebra.tutoring.lines.equality import same_value
from getsmart_core.algebra.tutoring.lines.sides import (
    Unmeasured,
    Values,
    comes_to,
    fixed,
    plus,
    ratio,
    sound_steps,
    terms_of,
    times,
    total,
    values_of,
)
from getsmart_core.algebra.tutoring.misreading import sole
from getsmart_core.algebra.tutoring.slips import Misreading, Rank, equations
from getsmart_core.algebra.tutoring.slips.fractions import ADDED_ACROSS
from getsmart_core.algebra.tutoring.slips.order import BRACKET_FIRST_TERM
from getsmart_core.algebra.tutoring.slips.signs import WRONG_OPERATION

# A longer line can go wrong in so many ways that a fit says little.
_MOST_NODES = 40
_MOST_TERMS = 8


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"


_SIDES = (Side.LEFT, Side.RIGHT)


class Flaw(NamedTuple):
    side: Side | None = None
    slip: str | None = None
    misreading: Misreading | None = None


Way = Callable[[Tree, Tree], ways.Outcomes]
# Of the slips within a side, those of an earlier row come first.
_WITHIN: tuple[dict[str, Way], ...] = (
    {BRACKET_FIRST_TERM.id: ways.bracket_half_multiplied, ADDED_ACROSS.id: ways.added_across},
    {equations.EXPONENT_GROWN: ways.exponent_grown},
    {equations.SIGN_LOST: ways.sign_lost},
    {
        equations.LETTER_DROPPED: ways.letter_dropped,
        equations.OPPOSITE_OPERATION: ways.divided_the_opposite_way,
        equations.UPSIDE_DOWN: ways.side_upside_down,
    },
)
_ACROSS = {
    equations.MOVED_WITH_SIGN: ways.moved_with_its_sign,
    equations.ONE_TERM: ways.on_one_term,
    equations.OPPOSITE_OPERATION: ways.opposite_operation,
    equations.UPSIDE_DOWN: ways.upside_down,
}


def flaw_in(before: Line, after: Line, meant: Solutions) -> Flaw:
    """Of a line that is known to be wrong. Statements are compared among the numbers in `meant`."""
    with suppress(TooIntricate, Unmeasured):
        if not isinstance(before, Statement):
            _check_length(before, after)
            return _named(lambda: _within(before, after), lambda: _faintly_within(before, after))
        wanted, got = solutions(before) & meant, solutions(after) & meant
        if slip := slip_in_solutions(wanted, got, to_turn=_sign_kept(before, after)):
            return Flaw(slip=slip)
        match alternatives(before), alternatives(after):
            case [Relation() as old], [Relation() as new]:
                return _of_a_side(old, new)
    return Flaw()


def _check_length(*trees: Tree) -> None:
    if any(any(islice(walk(tree), _MOST_NODES, None)) for tree in trees):
        raise Unmeasured


def slip_in_solutions(wanted: Solutions, got: Solutions, *, to_turn: bool | None) -> str | None:
    """The numbers are right, but not what is said of them. `to_turn` is whether a sign had to be turned."""
    if wanted == got:
        return None
    if wanted.roots and got.roots and got == wanted & got:
        return equations.ROOT_LOST
    if len(sizes := _sizes(wanted)) > 1 and sizes == _sizes(got):
        return equations.SIGN_LOST
    if wanted.roots is not None or not wanted.ends or wanted.ends != got.ends:
        return None
    if wanted.holds[::2] == got.holds[::2]:
        return equations.END_POINT
    other_way = all(map(ne, wanted.holds[::2], got.holds[::2])) and wanted.holds[1::2] == got.holds[1::2]
    if to_turn is None or not other_way:
        return None
    return equations.NOT_TURNED if to_turn else equations.TURNED_FOR_NOTHING


def _sign_kept(before: Line, after: Line) -> bool | None:
    return after.sign == before.sign if isinstance(before, Relation) and isinstance(after, Relation) else None


def _sizes(found: Solutions) -> list[Fraction]:
    sizes = [abs(root) for root in found.roots or () if isinstance(root, Fraction)]
    return sorted(sizes) if len(sizes) == len(found.ends) else []


def _of_a_side(before: Relation, after: Relation) -> Flaw:
    """The sides may have changed places."""
    new, orders = after.operands, [before.operands]
    if after.sign == TURNED[before.sign]:
        orders.append(before.operands[::-1])
    elif after.sign != before.sign:
        return Flaw()
    for old in orders:
        changed = [at for at in (0, 1) if not same_value(old[at], new[at])]
        if not changed:
            return Flaw()
        if len(changed) == 1:
            with suppress(Unmeasured):
                return _beside_a_kept_side(old, new, changed[0])._replace(side=_SIDES[changed[0]])
            return Flaw(_SIDES[changed[0]])
    straight = _on_both_sides(orders[0], new)
    if (straight.side and straight.slip) or not orders[1:]:
        return straight
    return max(straight, _on_both_sides(orders[1], new), key=lambda flaw: (bool(flaw.slip), bool(flaw.side)))


def _measured(old: tuple[Tree, ...], new: tuple[Tree, ...]) -> tuple[ways.Sides, ways.Both]:
    _check_length(*old, *new)
    sides = terms_of(old[0]), terms_of(old[1])
    if len(sides[0] + sides[1]) > _MOST_TERMS:
        raise Unmeasured
    return sides, (values_of(new[0]), values_of(new[1]))


def _beside_a_kept_side(old: tuple[Tree, ...], new: tuple[Tree, ...], at: int) -> Flaw:
    def of_the_equation() -> Flaw:
        sides, given = _measured(old, new)
        if any(_fits(each, new[at]) for each in ways.on_one_side(sides, at, new[at])):
            return Flaw(slip=equations.ONE_SIDE)
        return Flaw(slip=equations.ONE_TERM if given in ways.on_one_term(sides, given) else None)

    _check_length(old[at], new[at])
    return _named(
        lambda: _within(old[at], new[at]), of_the_equation, lambda: _faintly_within(old[at], new[at])
    )


def _within(side: Tree, given: Tree) -> Flaw:
    """By the ways that say much."""

    def fits(way: Way) -> bool:
        return any(_fits(each, given) for each in way(side, given))

    # Before the slips in a card's value, to which 2 + 3x as 5x is a matter of order.
    if fits(ways.unlike_terms):
        return Flaw(slip=equations.UNLIKE_TERMS)
    if (known := _diagnosis(side, given)) and known.rank < Rank.LAST:
        return Flaw(None, known.slip, known.misreading)
    found = ([slip for slip, way in row.items() if fits(way)] for row in _WITHIN)
    return Flaw(slip=sole(next(filter(None, found), [])))


def _faintly_within(side: Tree, given: Tree) -> Flaw:
    """By the ways that say little, which count only where nothing else fits."""
    if known := _diagnosis(side, given):
        return Flaw(None, known.slip, known.misreading)
    return Flaw(slip=WRONG_OPERATION.id) if values_of(given) in ways.not_divided(side, given) else Flaw()


def _named(*tries: Callable[[], Flaw]) -> Flaw:
    """The first that names a slip."""
    return next((flaw for attempt in tries if (flaw := attempt()).slip), Flaw())


@lru_cache(maxsize=8)
def _diagnosis(side: Tree, given: Tree) -> Diagnosis | None:
    if not has_letters(side) and (value := constant(given)) is not None:
        return diagnose_value(Expression("", side), 0, 0, value, one_line(given))
    values = values_of(given)
    return diagnose_step(side, given, lambda taken: comes_to(taken, values))


def _fits(outcome: Tree | Values, given: Tree) -> bool:
    values = values_of(given)
    if isinstance(outcome, Tree):
        if fixed(values) is None or has_letters(outcome):
            return comes_to(outcome, values)
        value = constant(outcome)
    elif outcome == values:
        return True
    else:
        value = fixed(outcome)
    return value is not None and fixed(values) is not None and is_near(value, given)


def _on_both_sides(old: tuple[Tree, ...], new: tuple[Tree, ...]) -> Flaw:
    sides, given = _measured(old, new)
    found = [
        slip
        for slip, way in _ACROSS.items()
        if any(_fits(left, new[0]) and _fits(right, new[1]) for left, right in way(sides, given))
    ]
    if found == [equations.ONE_TERM]:
        return Flaw(sole(_SIDES[at] for at in (0, 1) if not ratio(given[at], total(sides[at]))), found[0])
    if found and equations.MOVED_WITH_SIGN not in found:
        return Flaw(sole(_SIDES[at] for at in (0, 1) if fixed(given[at]) is not None), sole(found))
    # The sound lines that have one side of the given line, each with the side that they do not have.
    halfway = [(step, 1 - at) for step in sound_steps(sides) for at in (0, 1) if step.values(at) == given[at]]
    side = sole(_SIDES[at] for _, at in halfway)
    if found:
        return Flaw(side, sole(found))

    def after_a_sound_step() -> Flaw:
        step, at = halfway[0]
        return _within(step.tree(at), new[at])

    def in_each_side() -> Flaw:
        left = _within(old[0], new[0]) if all(map(has_letters, old)) else Flaw()
        return left if left.slip and left.slip == _within(old[1], new[1]).slip else Flaw()

    tries = [after_a_sound_step] if side else []
    return _named(in_each_side, lambda: _carried_on(old, sides, given), *tries)._replace(side=side)


def _carried_on(old: tuple[Tree, ...], sides: ways.Sides, given: ways.Both) -> Flaw:
    """A slip, and sound steps after it in the same line. Only the two commonest, since much fits so."""
    gap = _gap(*given)

    def leads_here(left: Values, right: Values) -> bool:
        return bool(ratio(_gap(left, right), gap))

    def in_a_bracket(at: int) -> Diagnosis | None:
        other = total(sides[1 - at])
        return diagnose_step(
            old[at], None, lambda new: leads_here(values_of(new), other), [BRACKET_FIRST_TERM]
        )

    moved = any(leads_here(*each) for each in ways.one_moved(sides))
    if bracket := in_a_bracket(0) or in_a_bracket(1):
        return Flaw() if moved else Flaw(None, bracket.slip, bracket.misreading)
    return Flaw(slip=equations.MOVED_WITH_SIGN if moved else None)


def _gap(left: Values, right: Values) -> Values:
    return plus(left, times(right, -1))
