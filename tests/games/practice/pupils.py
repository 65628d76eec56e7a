"""Playing practice in tests, and the simulated pupils that docs/games/practice.md describes."""

from math import exp
from random import Random

from getsmart_core.play.match import Match
from getsmart_core.play.record import AFRESH, FIRST_STEPS, Player, Record
from getsmart_core.progress.knowledge import MatchTries, known_from, start_from
from tests.games.rigging import play
from tests.games.spies.practice import right_answer
from tests.sample_decks import built_in

ABILITIES = {"weak": 1.2, "middling": 2.4, "strong": 4.0}


def practising(deck="grey", seed=1, start=AFRESH, support=False, **settings):
    deck = built_in(deck) if isinstance(deck, str) else deck
    return Match(Record("practice", settings, (Player(support=support),), deck.text, seed, start=start), deck)


def right(match):
    play(match, 0, f"{match.state.attempt.asked.verb} {right_answer(match.state, 0)}")


def wrong(match):
    asked = match.state.attempt.asked
    given = "x < 977" if asked.prompt.whole_line else "977;1" if asked.prompt.boxes else "977"
    play(match, 0, f"{asked.verb} {given}")


def answer(match, marks):
    """For each + a right first try, and for each - a miss that is then mended. Gives what was asked."""
    asked = []
    for mark in marks:
        asked.append(match.state.posed)
        if mark == "-":
            wrong(match)
        right(match)
    return asked


def chance_at(ability, difficulty):
    return 1 / (1 + exp(difficulty - ability))


def difficulty(state):
    card, throw, asked = state.posed
    gentle = card in state.stock.at(FIRST_STEPS) and all(0 <= die <= 6 for die in throw) and asked.truth >= 0
    return FIRST_STEPS if gentle else card.level


def simulated(deck, ability, seed, matches=3, by_topic=None):
    """One named pupil's matches in a row, each to the usual goal."""
    luck, history = Random(seed), []
    for number in range(matches):
        match = practising(deck, seed * 100 + number, start_from(known_from(history)))
        while not match.over:
            own = ability + (by_topic or {}).get(match.state.posed.card.topic, 0)
            answer(match, "+" if luck.random() < chance_at(own, difficulty(match.state)) else "-")
        history.append(MatchTries.of(number, match.table.deck, match.answers, 0))
        yield match
