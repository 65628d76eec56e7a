"""How the maths went for one player, apart from who won."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from getsmart_core.cards.card import Card, Deck
from getsmart_core.cards.hints import Named
from getsmart_core.cards.question import Question
from getsmart_core.later import later
from getsmart_core.play.moves import LINE, STEP, Answer, Move

with later():
    from getsmart_core.cards.writing import all_judged


class Count(NamedTuple):
    """Right at the first try, out of how many were asked."""

    right: int = 0
    asked: int = 0

    def plus(self, right: bool) -> "Count":
        return Count(self.right + right, self.asked + 1)


@dataclass
class Summary:
    first_try: Count = field(default_factory=Count)
    topics: dict[str, Count] = field(default_factory=lambda: defaultdict(Count))
    levels: dict[tuple[str, int], Count] = field(default_factory=lambda: defaultdict(Count))
    """By topic and level. They add up to `first_try`, so a try at several cards counts for the hardest."""
    pairs: dict[bool, Count] = field(default_factory=lambda: defaultdict(Count))
    """Verdicts on equal pairs (True) and on unequal ones, since always saying "unequal" is mostly right."""
    slips: Counter[str] = field(default_factory=Counter)
    missed: Counter[Card] = field(default_factory=Counter)
    """How often each card was missed at the first try."""
    throws: dict[Card, tuple[int, ...]] = field(default_factory=dict)
    """For a missed value, the `numbers` of the question as it was last missed."""
    practised: set[Card] = field(default_factory=set)
    """The missed cards that were asked their `practice` question."""
    confused: Counter[tuple[Card, Card]] = field(default_factory=Counter)
    """Unequal cards that were taken to be equal, in the deck's order."""
    solutions: int = 0
    """How often the worked solution was given in place of a right answer."""
    written: dict[tuple[Card, tuple[int, ...]], Answer] = field(default_factory=dict)
    """By card and `numbers`, the try that holds most of a working in lines. One with a miss comes first."""


def slip_behind(deck: Deck, answer: Answer) -> str | None:
    """The one slip that explains a wrong answer."""
    asked = _asked(deck, answer)
    if asked and asked.outset and _is_a_line(answer):
        return [*all_judged(asked, (Move.read(line).argument for line in answer.lines))][-1].check.slip
    if asked:
        hints = [asked.hint(answer.given)]
    else:
        hints = [first.mix_up(second) for first, second in _confused(deck, answer)]
    ranks = [(hint.rank if isinstance(hint, Named) else 0, hint.slip) for hint in hints if hint and hint.slip]
    slips = {slip for rank, slip in ranks if rank == min(ranks)[0]}
    return slips.pop() if len(slips) == 1 and not answer.right else None


def _is_a_line(answer: Answer) -> bool:
    return bool(answer.lines) and Move.read(answer.lines[-1]).verb in (LINE, STEP)


def _asked(deck: Deck, answer: Answer) -> Question[Any] | None:
    cards = deck.coded(answer.cards)
    return cards[0].asked(answer.question, answer.throw) if len(cards) == 1 else None


def summarise(deck: Deck, answers: Iterable[Answer], seat: int, unfinished: Iterable[Answer] = ()) -> Summary:
    """Of the `unfinished`, only the lines are kept."""
    summary = Summary()
    for answer in answers:
        if answer.seat != seat:
            continue
        if answer.first_try:
            _count(summary, deck, answer)
        if not answer.right:
            summary.slips.update(filter(None, [slip_behind(deck, answer)]))
            summary.confused.update(_confused(deck, answer))
            typed = _asked(deck, answer) is not None
            summary.solutions += typed and not (answer.given and (answer.first_try or _is_a_line(answer)))
        _keep_lines(summary, deck, answer)
    for answer in unfinished:
        if answer.seat == seat:
            _keep_lines(summary, deck, answer)
    return summary


def _keep_lines(summary: Summary, deck: Deck, answer: Answer) -> None:
    if not (answer.lines and (asked := _asked(deck, answer)) and asked.outset):
        return
    card = deck.coded(answer.cards)[0]
    kept = summary.written.get((card, answer.throw), answer)
    if not (answer.right and answer.first_try) or (kept.right and kept.first_try):
        summary.written[card, answer.throw] = answer


def _count(summary: Summary, deck: Deck, answer: Answer) -> None:
    cards = deck.coded(answer.cards)
    at_fault = _at_fault(deck, answer, cards)
    summary.first_try = summary.first_try.plus(answer.right)
    for topic in dict.fromkeys(card.topic for card in at_fault or cards):
        summary.topics[topic] = summary.topics[topic].plus(answer.right)
    _count_by_level(summary.levels, at_fault or cards, answer)
    if answer.question == "pair":
        equal = (answer.given == "equal") == answer.right
        summary.pairs[equal] = summary.pairs[equal].plus(answer.right)
    summary.missed.update(at_fault)
    summary.practised |= {
        card for card in at_fault if card.practice and card.practice.name == answer.question
    }
    if answer.throw:
        summary.throws |= dict.fromkeys(at_fault, answer.throw)


def first_tries(deck: Deck, answers: Iterable[Answer], seat: int) -> dict[tuple[str, int], Count]:
    """A summary's `levels` alone, which is quick, since no slip is looked for."""
    levels: dict[tuple[str, int], Count] = {}
    for answer in answers:
        if answer.seat == seat and answer.first_try:
            cards = deck.coded(answer.cards)
            _count_by_level(levels, _at_fault(deck, answer, cards) or cards, answer)
    return levels


def _count_by_level(levels: dict[tuple[str, int], Count], cards: Sequence[Card], answer: Answer) -> None:
    # A damaged answer may name no card of the deck.
    level, topic = max(((card.level, card.topic) for card in cards), default=(1, ""))
    levels[topic, level] = levels.get((topic, level), Count()).plus(answer.right)


def _at_fault(deck: Deck, answer: Answer, cards: list[Card]) -> list[Card]:
    """A wrong heap with no odd card lacked one, so all of its cards have a partner that was not seen."""
    return [] if answer.right else (answer.question == "heap" and _odd_ones(deck, cards)) or cards


def _odd_ones(deck: Deck, heap: Sequence[Card]) -> list[Card]:
    """The cards outside a heap's largest group."""
    groups = Counter(map(deck.group, heap))
    return [card for card in heap if deck.group(card) != groups.most_common(1)[0][0]]


def _confused(deck: Deck, answer: Answer) -> list[tuple[Card, Card]]:
    cards = deck.coded(answer.cards)
    if answer.question not in ("pair", "heap") or not (odd := _odd_ones(deck, cards)):
        return []
    usual = next(card for card in cards if card not in odd)
    return [
        (usual, card) if deck.cards.index(usual) < deck.cards.index(card) else (card, usual) for card in odd
    ]
