"""Finds the slip behind a wrong answer or a false match. Where none fits, or two tie, it does not guess."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from math import floor
from operator import is_
from typing import NamedTuple

from getsmart_core.algebra.exact.answers import decimal_places
from getsmart_core.algebra.exact.expression import Expression, with_numbers
from getsmart_core.algebra.exact.forms import Form
from getsmart_core.algebra.exact.samples import POINTS, differ, value_at
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.errors import NotationError
from getsmart_core.algebra.notation.parser import read_tree
from getsmart_core.algebra.notation.tree import Letter, Signed, Tree, rewrite, unbracketed, walk
from getsmart_core.algebra.tutoring.numbering import numbered
from getsmart_core.algebra.tutoring.slips import SLIPS, Misreading, Place, Rank, places
from getsmart_core.algebra.tutoring.slips.pairs import one_operation, operand
from getsmart_core.algebra.tutoring.slips.slip import Misread, NotYetGiven, Slip

# The one slip that has no place in the tree.
SWAPPED = numbered(14, "swapped-dice")
# For each slip, two expressions that it mixes up.
EXAMPLES = {slip.id: slip.example for slip in SLIPS.values()} | {SWAPPED: ("x − y", "y − x")}
# Enough for every size of number, and for every pair of signs of x and y.
_POINTS = POINTS[:10]
# A longer card can go wrong in so many ways that a fit says little, so only the first rank is tried on it.
_MOST_NODES = 40
# Answers up to this size, above and below the bar, are often hit by chance.
_SMALL = 20
# An answer that is off by so little is likelier miscounted than made by a way of the last rank.
_MISCOUNTS = (1, 2, 3)
# Slips that teach much the same. Where only those of one row tie, the earliest is named.
_KIN = (
    ("added-across", "common-denominator", "mixed-in-parts"),
    ("place-value", "lining-up", "carrying", "borrowing"),
)

Made = list[tuple[Tree, Misreading]]
# Where a slip was made, whether only partly, what the tree became, and the value of that.
Outcome = tuple[Made, bool, Tree, Fraction | None]


class Diagnosis(NamedTuple):
    """A slip's id, and what was misread; None for swapped dice. The rest is what `_best` goes by."""

    slip: str
    misreading: Misreading | None
    rank: Rank = Rank.FIRST
    partly: bool = False
    """Whether the slip was made at one place only, though it could be made at more."""
    rounded: bool = False

    @property
    def doubt(self) -> tuple[bool, Rank, bool]:
        return self.rounded, self.rank, self.partly


def diagnose_value(
    expression: Expression, x: int, y: int, given: Fraction, typed: str = ""
) -> Diagnosis | None:
    """`typed` is how the answer was written, which tells 3 % from 3/100."""
    return _best(value_diagnoses(expression, x, y, given, typed))


@lru_cache(maxsize=64)
def value_diagnoses(
    expression: Expression, x: int, y: int, given: Fraction, typed: str = ""
) -> list[Diagnosis]:
    """Every slip that gives this answer."""
    outcomes = _outcomes(expression, x, y)
    tree, value = outcomes.tree, constant(outcomes.tree)
    if value is None or value == given:
        return []
    found, written = [], _as_typed(typed)
    unit = _last_decimal(written)
    whole = given.denominator == 1
    chancy = whole and abs(given) <= _SMALL and not one_operation(tree)
    # Busy with a fraction or a comma, a pupil often loses a minus as well.
    unsigned = not whole and one_operation(tree) and any(isinstance(node, Signed) for node in walk(tree))
    miscounted = abs(given - value) in _MISCOUNTS
    for diagnosis, made, taken, outcome in outcomes.after(written, strict=chancy):
        if diagnosis.rank is Rank.LAST and miscounted:
            continue
        if outcome == given and diagnosis.rank > Rank.FIRST and _expands(written, taken):
            continue
        if outcome == given or (unit and outcome and outcome != value and _rounds(outcome, given, unit)):
            fit = diagnosis._replace(rounded=outcome != given)
        elif unsigned and outcome == -given != value and diagnosis.rank is Rank.USUAL:
            fit = diagnosis._replace(rank=Rank.LAST)
        else:
            continue
        misreading = _telling(tree, made, lambda slipped: constant(slipped) != value, value)
        found.append(fit._replace(misreading=misreading))
    if constant(with_numbers(expression, expression.point(y, x))) == given:
        found.append(Diagnosis(SWAPPED, None))
    return found


class _Outcomes:
    """What each way makes of a tree. Few ways look at the answer, so the others are tried only once."""

    def __init__(self, tree: Tree) -> None:
        self.tree, self._known = tree, dict[Misread, list[Outcome]]()
        self._unanswered = list(places(Place(tree, alone=True, answer=NotYetGiven)))

    def after(
        self, answer: Tree | None, *, strict: bool
    ) -> Iterator[tuple[Diagnosis, Made, Tree, Fraction | None]]:
        answered = [Place(self.tree, alone=True, answer=answer), *self._unanswered[1:]]
        for slip, misread, rank in _ways(self.tree, strict=strict):
            if (outcomes := self._known.get(misread)) is None:
                try:
                    outcomes = self._known[misread] = self._tried(misread, self._unanswered)
                except NotYetGiven:
                    outcomes = self._tried(misread, answered)
            for made, partly, taken, outcome in outcomes:
                yield Diagnosis(slip, None, rank, partly), made, taken, outcome

    def _tried(self, misread: Misread, everywhere: list[Place]) -> list[Outcome]:
        slipped = ((made, partly, _misread(self.tree, made)) for made, partly in _where(misread, everywhere))
        return [(made, partly, taken, constant(taken)) for made, partly, taken in slipped]


@lru_cache(maxsize=8)
def _outcomes(expression: Expression, x: int, y: int) -> _Outcomes:
    return _Outcomes(with_numbers(expression, expression.point(x, y)))


def _as_typed(typed: str) -> Tree | None:
    try:
        return read_tree(typed.strip().removeprefix("="))
    except NotationError:
        return None


def _expands(answer: Tree | None, taken: Tree) -> bool:
    """A pupil leaves a fraction as it came out, or shortens it. So 4/8 does not come of getting 1/2."""
    typed, got = answer and operand(answer), operand(taken)
    if not typed or not got or typed.form is not Form.FRACTION or typed.below == typed.value.denominator:
        return False
    return not got.source and got.below % typed.below != 0 and typed.below <= _SMALL


def _last_decimal(answer: Tree | None) -> Fraction | None:
    """What it may have been rounded to. With one decimal, too much rounds to it."""
    typed = answer and operand(answer)
    if not typed or typed.form not in (Form.DECIMAL, Form.PERCENT):
        return None
    places = typed.decimals or decimal_places(typed.value) or 0
    return Fraction(1, 10**places) if places > 1 else None


def _rounds(outcome: Fraction, given: Fraction, unit: Fraction) -> bool:
    units = abs(outcome) / unit
    return outcome * given > 0 and abs(given) / unit in (floor(units), floor(units + Fraction(1, 2)))


def is_near(outcome: Fraction, answer: Tree) -> bool:
    """Whether the answer is that outcome, perhaps rounded or cut."""
    given, unit = constant(answer), _last_decimal(answer)
    return outcome == given or bool(given and unit and _rounds(outcome, given, unit))


def diagnose_step(
    tree: Tree, given: Tree | None, fits: Callable[[Tree], bool], slips: Iterable[Slip] = ()
) -> Diagnosis | None:
    """The slip, of these or of all, that makes something that `fits` of a tree with its letters."""
    return _best(
        [
            diagnosis._replace(misreading=_telling(tree, made, lambda new: not _alike(new, tree), None))
            for diagnosis, made, taken in _attempts(Place(tree, alone=True, answer=given), slips)
            if fits(taken)
        ]
    )


def misreadings(tree: Tree, slips: Collection[str]) -> Iterator[tuple[str, Tree]]:
    """What each of these slips could make of a tree, by the ways that say much."""
    tried = [slip for slip in SLIPS.values() if slip.id in slips]
    for diagnosis, _, taken in _attempts(Place(tree, alone=True), tried) if tried else ():
        if diagnosis.rank < Rank.LAST:
            yield diagnosis.slip, taken


@lru_cache(maxsize=64)
def diagnose_match(first: Expression, second: Expression) -> Diagnosis | None:
    if _alike(first.tree, second.tree):
        return None
    return _best([*_turning(first, second), *_turning(second, first)])


def match_slip(first: Expression, second: Expression) -> str | None:
    """The id of the one slip that turns either card into the other."""
    diagnosis = diagnose_match(first, second)
    return diagnosis.slip if diagnosis else None


def _best(found: list[Diagnosis]) -> Diagnosis | None:
    least = min((diagnosis.doubt for diagnosis in found), default=None)
    best = [diagnosis for diagnosis in found if diagnosis.doubt == least]
    slips = {diagnosis.slip for diagnosis in best}
    if len(slips) == 1:
        return best[0]
    kin = next((row for row in _KIN if slips <= {*row}), None)
    return min(best, key=lambda diagnosis: kin.index(diagnosis.slip)) if best and kin else None


def _turning(card: Expression, other: Expression) -> Iterator[Diagnosis]:
    tree, start = card.tree, value_at(other.tree, _POINTS[0])
    for diagnosis, made, taken in _attempts(Place(tree, alone=True, answer=other.tree)):
        if not differ(value_at(taken, _POINTS[0]), start) and _alike(taken, other.tree):
            misreading = _telling(tree, made, lambda slipped: not _alike(slipped, tree), constant(tree))
            yield diagnosis._replace(misreading=misreading)
    names = sorted({*card.letters, *other.letters})
    if len(names) == 2:
        swaps: dict[Tree, Tree] = {Letter(one): Letter(two) for one, two in (names, names[::-1])}
        if _alike(rewrite(card.tree, lambda node: swaps.get(node, node)), other.tree):
            yield Diagnosis(SWAPPED, None)


def _alike(first: Tree, second: Tree) -> bool:
    compared = False
    for point in _POINTS:
        one, other = value_at(first, point), value_at(second, point)
        if differ(one, other):
            return False
        compared |= one is not None and other is not None
    return compared


def _ways(
    tree: Tree, slips: Iterable[Slip] = (), *, strict: bool = False
) -> Iterator[tuple[str, Misread, Rank]]:
    """Those that are tried on a tree, each with its slip's id. If `strict`, the loose ways are left out."""
    long = any(islice(walk(tree), _MOST_NODES, None))
    for slip in slips or SLIPS.values():
        for misread, rank, loose in slip.ways:
            if rank is Rank.FIRST or not (long or (strict and loose)):
                yield slip.id, misread, rank


def _attempts(whole: Place, slips: Iterable[Slip] = ()) -> Iterator[tuple[Diagnosis, Made, Tree]]:
    """Every way of going wrong: what it would be called, where it was made, and what the tree becomes."""
    everywhere = list(places(whole))
    for slip, misread, rank in _ways(whole.part, slips):
        for made, partly in _where(misread, everywhere):
            yield Diagnosis(slip, None, rank, partly), made, _misread(whole.part, made)


def _where(misread: Misread, everywhere: list[Place]) -> Iterator[tuple[Made, bool]]:
    """At one place of the card, or at every place where it can be made."""
    options = [found for place in everywhere if (found := [(place.part, each) for each in misread(place)])]
    for option in options:
        yield from (([each], len(options) > 1) for each in option)
    if len(options) > 1:
        for index in range(max(map(len, options))):
            yield [option[min(index, len(option) - 1)] for option in options], False


def _telling(tree: Tree, made: Made, matters: Callable[[Tree], bool], result: Fraction | None) -> Misreading:
    """The hint is about a place where the slip made a difference, and keeps the result back."""
    part, misreading = next(
        (each for each in made if not made[1:] or matters(_misread(tree, [each]))), made[0]
    )
    meant = operand(unbracketed(misreading.meant)) if misreading.meant else None
    if meant and not meant.source and meant.value == result:
        return Misreading(misreading.taken, part)
    return misreading


def _misread(tree: Tree, made: Made) -> Tree:
    # By identity, since the two x² of x² + x² are different places.
    def change(node: Tree, taken: Mapping[int, Tree]) -> Tree:
        if id(node) in taken:
            rest = {place: new for place, new in taken.items() if place != id(node)}
            return change(taken[id(node)], rest) if rest else taken[id(node)]
        old = node.parts
        new = [change(part, taken) for part in old]
        return node if all(map(is_, old, new)) else node.with_parts(new)

    return change(tree, {id(part): misreading.taken for part, misreading in made})
