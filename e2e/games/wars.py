"""Pupils at a table of war, who know only what the screen shows."""

from tests.sample_decks import built_in

NEAR, FAR = SIDES = ("#side-0", "#side-1")


def true_value(tablet, side):
    (code,) = tablet.cards(f"{side} .deciding")
    card = next(card for card in built_in("grey").cards if card.code == code)
    x, y = (int(die.replace("−", "-")) for die in tablet.page.locator(f"{side} .die").all_inner_texts())
    return card.expression.value(x=x, y=y)


def answer_rightly(tablet, side):
    while (value := true_value(tablet, side)) is None:
        tablet.tap("Kast på nytt", side)
    tablet.answer(str(value), side)


def go_on(tablet):
    for side in SIDES:
        tablet.page.locator(f"{side} .ruling > .button").tap()
    tablet.think(500)


def play_trick(tablet):
    for side in SIDES:
        answer_rightly(tablet, side)
    go_on(tablet)
