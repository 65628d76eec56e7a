"""What a built-in or a made deck must be. Each condition says whether a deck meets it."""

import re
from collections import Counter
from itertools import accumulate, combinations, product

from getsmart_app.faces.faces import FACE_EMS
from getsmart_core.algebra import match_slip
from getsmart_core.algebra.exact.forms import finished_form
from getsmart_core.algebra.exact.values import constant
from getsmart_core.algebra.notation.tree import (
    MINUS,
    Brackets,
    Chain,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    walk,
)
from getsmart_core.cards.breaking import broken
from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.play.match import obstacles_to
from getsmart_core.play.registry import GAMES


def unmet(deck, conditions):
    return [condition.__name__ for condition in conditions if not condition(deck)]


def groups(deck):
    return deck.grouped(deck.cards)


def formulas(cards):
    return [card for card in cards if card.show is Show.FORMULA]


def is_whole(deck):
    corners = [(card.suit, card.rank) for card in deck.cards]
    return sorted(corners) == sorted(product(Suit, Rank)) and not deck.notes


def faces_differ(deck):
    return len({(card.written, card.measured and card.show) for card in deck.cards}) == len(deck.cards)


def groups_have_four_suits_and_four_ranks(deck):
    return all(
        len(group) == len({card.suit for card in group}) == len({card.rank for card in group}) == 4
        for group in groups(deck)
    )


def twenty_are_easy(deck):
    return sum(card.level == 1 for card in deck.cards) >= 20


def no_easy_card_is_alone(deck):
    return all(sum(card.level == 1 for card in group) != 1 for group in groups(deck))


def ten_are_hard(deck):
    return sum(card.level == 3 for card in deck.cards) == 10


def no_eight_is_hard(deck):
    return all(card.level < 3 for card in deck.cards if card.rank is Rank.EIGHT)


def pairs_and_odd_groups_are_left_without_the_hard(deck):
    left = [sum(card.level < 3 for card in group) for group in groups(deck)]
    return min(left) >= 2 and 3 in left


def levels_are_spread_over_the_suits(deck):
    counts = Counter((card.level, card.suit) for card in deck.cards)
    pairs = product((1, 2, 3), combinations(Suit, 2))
    return all(abs(counts[level, one] - counts[level, other]) <= 1 for level, (one, other) in pairs)


def formulas_fit_a_small_card(deck, lines=3):
    fitted = (broken(card.tree, FACE_EMS) for card in formulas(deck.cards))
    return all(each.width <= FACE_EMS and len(each.lines) <= lines for each in fitted)


OF_ANY_DECK = (
    *(is_whole, faces_differ, groups_have_four_suits_and_four_ranks, twenty_are_easy, no_easy_card_is_alone),
    *(ten_are_hard, no_eight_is_hard, pairs_and_odd_groups_are_left_without_the_hard),
    *(levels_are_spread_over_the_suits, formulas_fit_a_small_card),
)


def values_are_rational(deck):
    return deck.rational


def groups_combine(deck):
    made = {made for (first, _, second), made in deck.combinations.items() if made not in (first, second)}
    return len(made) >= 11


def formulas_take_two_lines_at_most(deck):
    return formulas_fit_a_small_card(deck, lines=2)


def values_are_easy_to_type(deck):
    return all(len(str(card.value)) <= 6 for card in deck.cards)


def numbers_on(card):
    """Exponents aside."""
    return set(re.findall(r"[0-9.]+", card.text))


def no_number_gives_a_group_away(deck):
    """None is on three of its cards, or on two of its easy ones."""

    def most_shared(cards):
        return max(Counter(number for card in cards for number in numbers_on(card)).values(), default=0)

    return all(
        most_shared(group) <= 2 and most_shared(card for card in group if card.level == 1) <= 1
        for group in map(formulas, groups(deck))
    )


def look_of(card):
    return re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", "ⁿ", re.sub("[0-9]+", "n", card.text))


def no_look_gives_a_group_away(deck):
    """Cards that differ only in their numbers are never all in one group."""
    owners = {}
    for card in formulas(deck.cards):
        owners.setdefault(look_of(card), []).append(deck.group(card))
    return all(len(each) == 1 or len(set(each)) > 1 for each in owners.values())


def few_are_finished(deck):
    """One to a group, or up to three in different forms in a deck of fractions and percent."""
    most = 3 if any(has(card.tree, Percent) for card in deck.cards) else 1
    forms = [[form for card in group if (form := finished_form(card.tree))] for group in groups(deck)]
    return all(len(set(each)) == len(each) <= most for each in forms)


def every_game_but_function_war_takes_every_level(deck):
    games = [game for game in GAMES.values() if game.id != "function-war"]
    return not any(
        obstacles_to(game, deck, {setting.key: level}, players)
        for game in games
        for setting in game.settings
        if setting.key == "level"
        for level, players in product(setting.choices, game.players)
        if players <= 4
    )


def groups_lie_a_slip_apart(deck):
    """For all but two groups, a slip that the game can name leads from it to another, or to it."""
    linked = set()
    for (group, card), (other, value) in product(
        zip(deck.groups, deck.cards, strict=True), enumerate(deck.simplest)
    ):
        if group != other and not {group, other} <= linked and match_slip(card.expression, value):
            linked |= {group, other}
    return len(linked) >= 11


OF_NUMBERS = (
    values_are_rational,
    *(groups_combine, formulas_take_two_lines_at_most, values_are_easy_to_type, few_are_finished),
    *(no_number_gives_a_group_away, no_look_gives_a_group_away),
    every_game_but_function_war_takes_every_level,
)


def has(tree, kinds):
    return any(isinstance(node, kinds) for node in walk(tree))


def has_a_decimal(tree):
    return any(isinstance(node, Number) and "." in node.digits for node in walk(tree))


def crosses_zero(tree):
    """A sum of two or three numbers up to 20, which is below zero somewhere on its way."""
    if not isinstance(tree, Sum) or has(tree, Product | Brackets | Power):
        return False
    terms = [-constant(term) if sign == MINUS else constant(term) for sign, term in tree.links]
    return len(terms) <= 3 and max(map(abs, terms)) <= 20 and min(accumulate(terms)) < 0


def level_among_integers(tree):
    negative = has(tree, Signed) or any(isinstance(node, Sum) and constant(node) < 0 for node in walk(tree))
    if has(tree, Quotient | Percent | Root) or has_a_decimal(tree):
        return None
    if has(tree, Power) or any(
        isinstance(node, Brackets) and has(node.body, Brackets) for node in walk(tree)
    ):
        return 3
    if has(tree, Product | Brackets):
        # In 9 − 2 · 3 it is the order of operations that is practised.
        return 2 if negative or has(tree, Sum) else None
    return 1 if crosses_zero(tree) else None


def level_among_fractions(tree):
    if has(tree, Signed | Power | Root) or not (has(tree, Quotient | Percent) or has_a_decimal(tree)):
        return None
    operations = sum(len(node.signs) for node in walk(tree) if isinstance(node, Chain))
    return 3 if has(tree, Mixed) else min(3, 1 + operations)


def level_among_powers(tree):
    powers = [node for node in walk(tree) if isinstance(node, Power)]
    exponents = {constant(power.exponent) for power in powers}
    if not powers:
        return 1 if has(tree, Root) or isinstance(tree, Number) else None
    if min(exponents) <= 0:
        return 3
    # 3 · 5² is easy, but 5 · 5² is a power rule and 3 · 10² is standard form.
    bases = {Number("10"), *(power.base for power in powers)}
    ruled = isinstance(tree, Product) and (len(powers) > 1 or len(bases) == 1 or bases & {*tree.operands})
    plain = exponents <= {2, 3} and not (has(tree, Brackets | Quotient) or has_a_decimal(tree))
    return 1 if plain and not ruled else 2


LEVEL_AMONG = {
    "integers": level_among_integers,
    "fractions": level_among_fractions,
    "powers": level_among_powers,
}


def off_topic_or_level(deck, name):
    """The cards that are not what the built-in deck of this name has at their level."""
    return [card.text for card in deck.cards if LEVEL_AMONG[name](card.tree) != card.level]
