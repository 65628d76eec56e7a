"""What must hold of every game, whoever plays it and however."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import partial

import pytest
from allpairspy import AllPairs

from getsmart_core.cards.card import Card, Deck, Joker
from getsmart_core.faults import BadInput
from getsmart_core.play.computers import play_out
from getsmart_core.play.match import Match
from getsmart_core.play.questions import Attempt
from getsmart_core.play.record import Player, Record, Skill, read_data
from getsmart_core.play.registry import GAMES
from getsmart_core.play.table import Table
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts
from getsmart_text.wording import transcript
from tests.games.random_play import GOLDEN, english_transcript, golden_match, random_moves, spy_on
from tests.games.rigging import dealt
from tests.sample_decks import AWKWARD, built_in, compiled, decks_for


def everything_in(value):
    yield value
    if isinstance(value, Card | Joker | str):
        return
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, Mapping):
        value = [*value.keys(), *value.values()]
    if isinstance(value, tuple | list | set | frozenset):
        for part in value:
            yield from everything_in(part)


def check_view(match, seats):
    hidden = {card.code for card in spy_on(match.game.id).hidden(match.state, seats)}
    for seen in everything_in(match.view(seats)):
        assert not isinstance(seen, Deck | Table), "a view holds the deck, and so the answer key"
        assert getattr(seen, "code", seen if isinstance(seen, str) else None) not in hidden
        assert not (isinstance(seen, Attempt) and not seen.settled and seen.value is not None)


@pytest.fixture
def play_through(sample):
    """A war with no agreed time may last thousands of moves, which only --full plays to the end."""
    return partial(check_play, stop_after=sample(300, None))


def check_play(match, seed, stop_after):
    spy, players = spy_on(match.game.id), match.table.players
    pack = Counter(card.code for card in spy.pack(match.table))
    for step, _ in enumerate(random_moves(match, seed)):
        assert Counter(card.code for card in spy.cards(match.state)) == pack
        # Looking through a view is slow, and a long game soon shows nothing new.
        if step < 300 or step % 7 == 0:
            check_view(match, [[], *([seat] for seat in range(players))][step % (players + 1)])
        if step == stop_after and not match.over:
            match.stop(match.at)

    assert not any(any(match.moves(seat)) for seat in range(players))
    assert tuple(standing.seats for standing in match.standings) == match.game.teams(players)
    assert match.over
    assert min(standing.place for standing in match.standings) == 1

    again = Match(Record.from_data(read_data(json.dumps(match.record.to_data()))), match.table.deck)
    assert (again.state, again.events, again.answers) == (match.state, match.events, match.answers)
    assert not again.refused
    for language in LANGUAGES:
        assert len(list(transcript(load_texts(language), match))) > len(match.events)


def pairwise(game, decks):
    """Every pair of choices, the player count and the deck among them, meets in some case."""
    choices = {"players": game.players, "deck": decks} | {
        s.key: s.choices for s in game.settings if not s.topics_in
    }
    return [dict(zip(choices, case, strict=True)) for case in AllPairs([list(c) for c in choices.values()])]


CASES = [
    pytest.param(game.id, case, id=f"{game.id}-{'-'.join(map(str, case.values()))}")
    for game in GAMES.values()
    for case in pairwise(game, decks_for(game))
]


@pytest.mark.parametrize(("game", "case"), CASES)
@pytest.mark.long(every=5)
def test_any_settings_play_through(game, case, sample, play_through):
    for seed in range(sample(1, 4)):
        play_through(dealt(game, seed=seed, **case | {"deck": built_in(case["deck"])}), seed)


@pytest.mark.parametrize("deck", AWKWARD)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long(every=5)
def test_an_awkward_deck_plays_through_or_is_refused_with_a_reason(game, deck, sample, play_through):
    cases = pairwise(GAMES[game], [deck])
    for seed, case in enumerate(cases[:: sample(6, 1)]):
        try:
            match = dealt(game, seed=seed, **case | {"deck": compiled(AWKWARD[deck])})
        except BadInput as bad:
            assert all(load_texts(language).fault(bad.faults[0]) for language in LANGUAGES)  # noqa: PT017
        else:
            play_through(match, seed)


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.computers])
def test_computer_players_finish_any_game_and_their_moves_replay(game, sample):
    cases = pairwise(GAMES[game], decks_for(GAMES[game]))
    for seed, case in enumerate(cases[:: sample(9, 1)]):
        deck, skills = built_in(case.pop("deck")), [*Skill] * 3
        players = tuple(Player(computer=skill) for skill in skills[seed % 3 :][: case.pop("players")])
        match = Match(Record(game, case, players, deck.text, seed), deck)
        play_out(match)
        assert match.over
        assert Match(match.record, deck).state == match.state


@pytest.mark.parametrize("name", sorted({*GAMES, *(path.stem for path in GOLDEN.glob("*.json"))}))
def test_the_golden_record_replays_to_its_transcript(name):
    match = golden_match(name)
    assert match.over
    assert not match.refused
    assert english_transcript(match) == (GOLDEN / f"{name}.txt").read_text("utf-8")
