"""Matches for tests: dealt as usual, or with the piles stacked."""

from dataclasses import replace
from itertools import product

from getsmart_core.cards.card import JOKERS, Rank, Suit
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.games.wars.sides import Side
from getsmart_core.games.wars.trick import NEXT
from getsmart_core.play.match import Match
from getsmart_core.play.moves import Moment, Move
from getsmart_core.play.record import Player, Record
from getsmart_core.play.registry import GAMES
from tests.sample_decks import built_in


def dealt(game="war", *, deck=None, players=None, seed=1, **settings):
    players = players or min(2, GAMES[game].players[-1])
    deck = deck or built_in(GAMES[game].usual_deck)
    return Match(Record(game, settings, (Player(),) * players, deck.text, seed), deck)


def stacked(near, far, *, won=("", ""), game="war", **options):
    """A war game whose draw piles hold these faces, top card first. A bare number is its own value."""
    names, jokers = product(Suit, Rank), iter(JOKERS)

    def pile(faces):
        return tuple(next(jokers) if f == "joker" else ExpressionCard(*next(names), f) for f in faces.split())

    match = dealt(game, **options)
    teams = match.game.teams(match.table.players)
    sides = tuple(
        Side(seats, pile(top), pile(rest)) for seats, top, rest in zip(teams, (near, far), won, strict=True)
    )
    match.state = match.game.lay(replace(match.state, sides=sides, ruling=None), Moment(0))
    return match


def play(match, seat, move, at=None):
    match.play(match.at if at is None else at, seat, Move.read(str(move)))


def open_moves(match, seat):
    return [str(move) for move in match.moves(seat)]


def scores(match):
    return [standing.score for standing in match.standings]


def winners(match):
    assert match.over
    return [seat for standing in match.standings if standing.place == 1 for seat in standing.seats]


def both_right(match):
    for side in match.state.sides:
        play(match, side.seat, f"answer {side.question.value}")


def go_on(match):
    for side in match.state.sides:
        play(match, side.seat, NEXT)


def play_trick(match):
    both_right(match)
    if not match.over:
        go_on(match)
