"""Compiles a deck's text: which cards are equal, their simplest forms, and what two cards combine into."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from getsmart_core.algebra import Expression
from getsmart_core.algebra.exact import symbolic
from getsmart_core.algebra.exact.equations import form_of, gap
from getsmart_core.algebra.exact.expression import always_rational
from getsmart_core.algebra.exact.lines import sum_of
from getsmart_core.algebra.exact.samples import POINTS, Samples, differ, refuted, sample, value_at
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import Product, Sum, Tree
from getsmart_core.algebra.tutoring.simplifying import simplest_form, simplification
from getsmart_core.cards.card import Deck, Operation
from getsmart_core.decks.dealing import deal_out
from getsmart_core.decks.reading.files import Entry, read_deck
from getsmart_core.faults import BadInput, Fault

_ZERO = (Fraction(0),) * len(POINTS)


@dataclass
class _Group:
    samples: Samples
    members: list[Entry]


def compile_deck(text: str) -> Deck:
    """Of a text as it is stored and handed out. Raises BadInput, with every fault in it."""
    return _compiled(text, *read_deck(text, stored=True))


def compile_file(text: str) -> Deck:
    """Of a text as a person wrote it, with titles and list marks."""
    return _compiled(text, *read_deck(text))


def _compiled(text: str, entries: list[Entry], notes: list[Fault]) -> Deck:
    numbers, simplest = _function_groups(entries) if entries[0].statement else _groups(entries, notes)
    cards = tuple(
        entry.card(*place) for entry, place in zip(entries, deal_out(entries, numbers), strict=True)
    )
    combinations = dict(_combinations([expression.tree for expression in simplest], notes))
    rational = all(always_rational(card.expression) for card in cards)
    workings = tuple(
        simplification(card.expression, simplest[group]) if card.kind == "formula" else ()
        for card, group in zip(cards, numbers, strict=True)
    )
    return Deck(text, cards, tuple(numbers), simplest, combinations, rational, tuple(notes), workings)


def _groups(entries: list[Entry], notes: list[Fault]) -> tuple[list[int], tuple[Expression, ...]]:
    """Each card's group, and each group's simplest form."""
    groups: list[_Group] = []
    numbers = [_join(entry, groups, notes) for entry in entries]
    return numbers, tuple(simplest_form([entry.expression for entry in group.members]) for group in groups)


def _function_groups(entries: list[Entry]) -> tuple[list[int], tuple[Expression, ...]]:
    """Once every card is proved to be its line, a and b say which are equal."""
    statements = [(entry.row, entry.statement) for entry in entries if entry.statement]
    faults = [
        Fault("deck.row", {"row": row, "fault": Fault("deck.unproved-line", {"cell": statement.text})})
        for row, statement in statements
        if not _proved_linear(gap(statement.sides))
    ]
    if faults:
        raise BadInput(*faults)
    lines = [statement.line for _, statement in statements]
    groups = list(dict.fromkeys(lines))
    return [groups.index(line) for line in lines], tuple(line.formula for line in groups)


def _proved_linear(tree: Tree) -> bool:
    form = form_of(tree)
    return form is not None and symbolic.proved_equal(tree, sum_of(form.terms))


def _join(entry: Entry, groups: list[_Group], notes: list[Fault]) -> int:
    """Puts the card in its group, a new one if need be, and gives the group's number."""
    tree = entry.expression.tree
    samples = sample(tree)
    doubts = []
    for number, group in enumerate(groups):
        if refuted(samples, group.samples):
            continue
        if any(symbolic.proved_equal(tree, member.expression.tree) for member in group.members):
            group.members.append(entry)
            return number
        doubts.append(group.members[0])
    notes += [_unproved(other.expression.tree, tree) for other in doubts]
    groups.append(_Group(samples, [entry]))
    return len(groups) - 1


def _unproved(first: Tree, second: Tree) -> Fault:
    return Fault("deck.unproved", {"first": one_line(first), "second": one_line(second)})


def _combinations(
    trees: Sequence[Tree], notes: list[Fault]
) -> Iterator[tuple[tuple[int, Operation, int], int]]:
    samples = [sample(tree) for tree in trees]
    for first, operation, second in product(range(len(trees)), Operation, range(len(trees))):
        if operation is Operation.QUOTIENT and not refuted(samples[second], _ZERO):
            continue
        chain = Sum if operation in (Operation.SUM, Operation.DIFFERENCE) else Product
        combined = chain((trees[first], trees[second]), (operation.symbol,))
        for result in _shortlist(combined, samples):
            if symbolic.proved_equal(combined, trees[result]):
                yield (first, operation, second), result
                break
            notes.append(_unproved(combined, trees[result]))


def _shortlist(tree: Tree, samples: list[Samples]) -> list[int]:
    """The groups that no sample point tells from the tree. The first point usually leaves none."""
    groups = list(range(len(samples)))
    for index, point in enumerate(POINTS):
        value = value_at(tree, point)
        groups = [group for group in groups if not differ(value, samples[group][index])]
        if not groups:
            break
    return groups
