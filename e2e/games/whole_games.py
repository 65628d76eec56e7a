"""Each game from its deal to its result, by a `Reacher` who knows only what the screen shows."""

from itertools import combinations, count

from e2e.games.practising import asked_on, on_the_keypad, right_keys, wrong_keys
from e2e.games.wars import NEAR, SIDES, true_value
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.cards.question import Throw

FINISH = '[data-do="finish"]'
# Long enough for the shortest agreed time to run out.
TIME_UP_MS = 120_000
WAIT_MS = 3000


def by_code(deck):
    return {card.code: card for card in deck.cards}


def groups(deck):
    return {card.code: deck.group(card) for card in deck.cards}


def answer(pupil, side, number):
    question = [f"{side} {part}" for part in (".deciding", ".dice", ".entry", ".key")]
    if not pupil.has(f"{side} .dice:not(:empty)"):
        del question[1]
    pupil.sees(*question)
    for key in (*str(number), "Enter"):
        pupil.tap(f'{side} .keypad [data-key="{key}"]')


def throw_until_valued(pupil, side):
    while pupil.has(f"{side} .no-value"):
        pupil.tap(f"{side} .panel > .button", seeing=[f"{side} .no-value"])


def give_value(pupil, side, value, *, missing):
    if not missing:
        answer(pupil, side, value)
        return
    for wrong in [digit for digit in (1, 2, 3) if str(digit) != str(value)][:2]:
        answer(pupil, side, wrong)
    pupil.sees(f"{side} .deciding", f"{side} .solution li")


def choose(pupil, deck, side):
    throw_until_valued(pupil, side)
    row = [f"{side} {part}" for part in (".five button", ".hourglass")]
    row += [f"{side} .die"] if deck.kind.dice else []
    pupil.tap(f"{side} .pencil")
    pupil.tap('.pad [data-do^="no-pad"]', seeing=row)
    pupil.tap(f"{side} .five button:last-child", seeing=row)
    while pupil.has(f"{side} .five"):
        pupil.tap(f"{side} .choosing .primary")
        if pupil.has(f"{side} .five") and not pupil.has(f"{side} .no-value"):
            return


def function_on(pupil, deck, side):
    return by_code(deck)[pupil.cards(f"{side} .deciding")[0]].function


def value_on(pupil, deck, side):
    if not deck.kind.dice:
        asked = by_code(deck)[pupil.cards(f"{side} .deciding")[0]].question(Throw())
        return asked.typed(asked.truth, lambda value: value).replace("−", "-").replace(".", ",")
    if not issubclass(deck.kind, FunctionCard):
        throw_until_valued(pupil, side)
        return true_value(pupil.tablet, side)
    x = pupil.page.locator(f"{side} .from-card mn").text_content()
    return function_on(pupil, deck, side).at(int(x.replace("−", "-")))


def war(pupil, deck, rounds):
    """Any of the three. One side misses twice in the first trick, and the time runs out in the last."""
    for trick in count(1):
        for side in SIDES:
            if pupil.has(f"{side} .five"):
                choose(pupil, deck, side)
            if issubclass(deck.kind, FunctionCard):
                function = function_on(pupil, deck, side)
                for number in (function.a, function.b):
                    answer(pupil, side, number)
        if trick == rounds:
            pupil.tablet.think(TIME_UP_MS)
        for side in SIDES:
            give_value(pupil, side, value_on(pupil, deck, side), missing=trick == 1 and side == NEAR)
        if pupil.has(FINISH):
            break
        for side in SIDES:
            pupil.tap(f"{side} .ruling > .button", seeing=[f"{side} .ruling"])
    pupil.tap(f"{NEAR} {FINISH}", seeing=[f"{NEAR} .ruling"])


def crazy_eights(pupil, deck, rounds):
    cards, top = by_code(deck), ["#pile .top-card"]
    for turn in count(1):
        if pupil.has(FINISH):
            break
        if pupil.has("#take-over"):
            pupil.tap("#take-over")
        if turn == 1:
            # Unless others' rows push it down, a dealt hand needs no scrolling at all.
            pupil.sees(*top, ".held", ".bar" if pupil.has(".flank.right .player") else ".rail")
        if turn == 3 * rounds:
            pupil.tablet.think(TIME_UP_MS)
        pupil.sees_each(".shouts .button", ".held")
        (lying,) = (cards[code] for code in pupil.cards("#pile"))
        hand = [cards[code] for code in pupil.cards(".hand")]
        by_suit = not pupil.has("#pile .follow")
        fits = [
            card
            for card in hand
            if card.rank == "8"
            or (by_suit and card.suit == lying.suit)
            or deck.group(card) == deck.group(lying)
        ]
        if fits:
            pupil.tap(f"#held-{fits[0].code}", seeing=top)
            pupil.tap("#picked :is(.primary, .suits button:last-child)", seeing=top)
        else:
            pupil.tap("#stock:enabled, .pass:enabled")
    pupil.tap(FINISH)


def memory(pupil, deck, rounds):
    """Turns the first and the last card, and says the wrong thing about them once."""
    group = groups(deck)
    if pupil.has(".face-down"):
        pupil.sees(".place", "#memory-panel")
    else:
        pupil.sees_each(".place")
    for turn in count(1):
        if pupil.has(FINISH):
            break
        places = pupil.page.locator(".place[data-do]").evaluate_all("all => all.map(place => place.id)")
        for place in (places[turn], places[-turn]):
            pupil.tap(f"#{place}")
        if turn == rounds + 1:
            pupil.tablet.think(TIME_UP_MS)
        first, second = (group[code] for code in pupil.cards("#two-cards"))
        said = "equal" if (first == second) != (turn == 1) else "unequal"
        pupil.tap(f'.verdict[data-do$=" {said}"]', seeing=["#two-cards .large", ".verdict"])
        pupil.sees(".ruled", ".place" if pupil.has(".face-down .place") else "#memory-panel")
        if pupil.has('#memory-talk [data-do$="next"]'):
            pupil.tap("#memory-talk .primary")
    pupil.tap(FINISH)


def lightning(pupil, deck, rounds):
    group, seats = groups(deck), range(pupil.page.locator(".tray").count())
    pupil.sees_each(".place", ".tray")
    for seat in [*seats] * rounds:
        lying = dict.fromkeys(pupil.cards(f'.places:has([data-do^="move {seat} "])'))
        pairs = [pair for pair in combinations(lying, 2) if group[pair[0]] == group[pair[1]]]
        for code in pairs[-1]:
            pupil.tap(f'.grip[data-do="move {seat} take {code}"]')
        assert pupil.cards(f"#tray-{seat}") == [*pairs[-1]]
        pupil.tablet.think(WAIT_MS)
    pupil.tablet.think(TIME_UP_MS)
    pupil.tablet.think(WAIT_MS)
    while not pupil.has("#result"):
        pupil.sees_each(".check :is(.card.face, h2, h3)")
        pupil.tap(".bench:not(.turned) .pager .primary")


def sort(pupil, deck, rounds):
    """In a game of one round the time runs out after six cards."""
    group, heaps = groups(deck), {}
    pupil.sees("#tray .loose", "#sort-action .button")
    for _ in range(6 if rounds == 1 else len(group)):
        if not (tray := pupil.cards("#tray")):
            pupil.tap("#sort-action .button")
            break
        heap = heaps.setdefault(group[tray[0]], len(heaps) + 1)
        pupil.tap(f"#loose-{tray[0]}")
        if not pupil.has(f"#heap-{heap}"):
            pupil.tap("[data-turns]")
        top = f"#heap-{heap} .loose:first-child"
        pupil.tap(top if pupil.has(top) else f"#put-{heap}")
        assert tray[0] in pupil.cards(f"#heap-{heap}")
    pupil.tablet.think(TIME_UP_MS)
    pupil.tap(FINISH)


def practice(pupil, deck, rounds):
    """The second card is missed twice. The time runs out after some `rounds`; with None, it does not."""
    for number in count(1):
        if pupil.has(FINISH):
            break
        assert number <= 32, "right answers do not bring the goal nearer"
        if number - 2 == rounds:
            pupil.tablet.think(TIME_UP_MS)
        asked = asked_on(pupil.page, deck)
        pupil.sees("#way", ".laid", ".entry", ".key")
        missed = number == 2
        for key in [*wrong_keys(asked, False), *wrong_keys(asked, True)] if missed else right_keys(asked):
            pupil.tap(on_the_keypad(asked, key))
        if missed:
            pupil.tap(".panel > .primary", seeing=[".deciding", ".solution"])
    pupil.tap(FINISH)


PLAYS = {
    "practice": practice,
    "sort": sort,
    "war": war,
    "five-card-war": war,
    "function-war": war,
    "crazy-eights": crazy_eights,
    "memory": memory,
    "lightning": lightning,
}
