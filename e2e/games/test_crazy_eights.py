"""Crazy eights on the built site, by pupils who know only what the screen shows."""

import re

import pytest
from playwright.sync_api import expect

from getsmart_core.play.moves import Move
from getsmart_core.play.record import Line
from getsmart_text.mathml import mathml
from tests.games.rigging import dealt
from tests.games.spies.crazy_eights import right_answer
from tests.sample_decks import built_in

SEED = 11
DEAL = f"#play?game=crazy-eights&seed={SEED}&combinations=on&hourglass=off&lang=nb"


def press(tablet, selector):
    tablet.page.locator(selector).tap()
    tablet.think(500)


def take_turn(tablet):
    """Combines if it can, then plays a single card, and otherwise draws or passes."""
    deck = built_in("grey")
    by_code = {card.code: card for card in deck.cards}
    (top,), hand = ([by_code[code] for code in tablet.cards(part)] for part in ("#pile", ".hand"))
    suits = {"hjerter": "hearts", "ruter": "diamonds", "kløver": "clubs", "spar": "spades"}
    suit = suits[tablet.page.locator("#pile + p").inner_text().split()[-1]]
    makes = [
        (first, operation, second)
        for (one, operation, other), result in deck.combinations.items()
        if result == deck.group(top)
        for first in hand
        for second in hand
        if first != second and (deck.group(first), deck.group(second)) == (one, other)
    ]
    fits = [
        card for card in hand if card.rank == "8" or card.suit == suit or deck.group(card) == deck.group(top)
    ]
    if makes:
        first, operation, second = makes[0]
        tablet.tap("Kombiner to kort")
        for selector in (f"#held-{first.code}", f"#held-{second.code}", f"#sign-{operation}", "#on-top-0"):
            press(tablet, selector)
        tablet.tap("Legg på begge")
        assert tablet.cards("#pile") == [first.code]
    elif fits:
        press(tablet, f"#held-{fits[0].code}")
        press(tablet, ".suits button >> nth=0" if fits[0].rank == "8" else f"#held-{fits[0].code}")
        assert tablet.cards("#pile") == [fits[0].code]
    else:
        press(tablet, "#stock:enabled, .pass:enabled")


@pytest.mark.warm
def test_two_pupils_play_to_the_result_with_combinations_and_a_knock(tablet):
    page, knocked = tablet.open(DEAL).page, False
    while not page.get_by_role("button", name="Se resultatet").count():
        if page.locator("#take-over").count():
            if not knocked and page.locator(".bar .score").inner_text() == "1 kort":
                tablet.tap("Bank i bordet!", ".player")
                expect(page.locator(".bar .score")).to_have_text("4 kort")
                knocked = True
            press(tablet, "#take-over")
        take_turn(tablet)
    tablet.tap("Se resultatet")

    expect(page.locator("#result h1")).to_have_text(re.compile("Spiller [12] vant!"))
    expect(page.locator("#result .first")).to_contain_text("0 kort igjen")
    (saved,) = tablet.saved_matches()
    assert saved["ending"] == "crazy-eights.out"
    assert {move.split()[2] for move in saved["moves"]} >= {"combine", "play", "draw", "knock"}


@pytest.mark.warm
def test_a_hidden_hand_is_nowhere_in_the_dom(tablet):
    page, state = tablet.open(DEAL).page, dealt("crazy-eights", seed=SEED).state
    mine, theirs = state.hands[state.turn.seat], state.hands[1 - state.turn.seat]

    def traces(cards):
        """For each card, whether its code is in the page, and whether its expression is."""
        # The page's own files stand in it as Base64, which can spell anything.
        html = re.sub(r'id="file:[^<]*', "", page.locator("body").inner_html())
        faces = page.locator(".maths, math:not(.maths math)").all_text_contents()
        return {
            (
                bool(re.search(rf"\b{card.code}\b", re.sub(r' d="[^"]*"', "", html))),
                re.sub("<[^>]+>", "", mathml(card.expression.tree, ",")) in faces,
            )
            for card in cards
        }

    nowhere, there = {(False, False)}, {(True, True)}
    assert (traces(state.pile), traces([*mine, *theirs, *state.stock])) == (there, nowhere)
    press(tablet, "#take-over")
    assert (traces(mine), traces([*theirs, *state.stock])) == (there, nowhere)

    for selector in ("#stock", "#stock", "#stock", f"#held-{mine[0].code}", ".pass"):
        press(tablet, selector)
    expect(page.locator("#take-over")).to_be_visible()
    assert traces([*mine, *theirs, *state.stock]) == nowhere
    press(tablet, "#take-over")
    assert (traces(theirs), traces([*mine, *state.stock])) == (there, nowhere)


@pytest.mark.warm
def test_a_card_is_earned_by_keys_and_a_tap_on_the_table_hurries_the_computer_player(tablet):
    page = tablet.open("#play?game=crazy-eights&seed=7&work=on&seat2=hard&lang=nb").page
    tablet.stop_the_clock()
    tablet.think(3000)
    match = dealt("crazy-eights", seed=7, work="on")
    for line in map(Line.read, tablet.saved_matches()[0]["moves"]):
        match.play(*line)
    turn = match.state.turn
    code = next(card.code for card in match.state.hands[0] if card.suit is turn.suit and card.rank != "8")
    for _ in range(2):
        press(tablet, f"#held-{code}")
    match.play(match.at, 0, Move("play", code))
    page.keyboard.type(right_answer(match.state, 0))
    page.keyboard.press("Enter")
    assert tablet.cards("#pile") == [code]
    tablet.think(500)
    made = len(tablet.saved_matches()[0]["moves"])
    page.locator(".flank.right").tap()
    assert len(tablet.saved_matches()[0]["moves"]) == made + 1
