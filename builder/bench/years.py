"""A backup of a device that a school has used for years."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import islice
from random import Random

from getsmart_app.storage.backups import FORMAT
from getsmart_app.storage.decks import DECKS, OwnDeck, kept_name
from getsmart_app.storage.matches import FINISHED_WITH_MOVES, MATCHES
from getsmart_app.storage.packing import pack
from getsmart_app.storage.results import RESULTS, ClassResults
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_core.algebra.tutoring.diagnosis import EXAMPLES
from getsmart_core.cards.card import Deck
from getsmart_core.cards.question import Throw
from getsmart_core.classroom.choices import Activity, Ask, Choices
from getsmart_core.classroom.codes import write_code
from getsmart_core.classroom.hand_ins import HandIn, Part, Pupil, Work, fingerprint
from getsmart_core.decks.builtin import built_in_text
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.play.computers import play_out
from getsmart_core.play.match import Match, settings_in_full
from getsmart_core.play.record import Player, Record, Skill
from getsmart_core.play.registry import GAMES
from getsmart_core.progress.summary import Count

GAMES_PLAYED = ("war", "lightning", "five-card-war", "memory", "war", "crazy-eights")
PUPILS = 120
GAME_SCREENS = 15
LAST_DAY = 1_750_000_000_000
HOUR = 3_600_000


@cache
def _grey() -> Deck:
    return compile_deck(built_in_text("grey"))


@cache
def _played(game: str) -> SavedMatch:
    deck, players = _grey(), (Player(computer=Skill.MEDIUM),) * 2
    match = Match(Record(game, settings_in_full(GAMES[game], {}, 2), players, deck.text, 1), deck)
    play_out(match)
    return SavedMatch(
        "", match.record, "", 0, match.at, match.standings, match.state.ending, (*match.answers,)
    )


def _matches(count: int) -> Iterator[tuple[str, str]]:
    """The newest first, called m0, m1 and so on."""
    luck = Random(1)
    for number in range(count):
        saved = _played(GAMES_PLAYED[number % len(GAMES_PLAYED)])
        players = tuple(Player(f"Elev {pupil}") for pupil in luck.sample(range(min(PUPILS, count)), 2))
        moves = saved.record.moves if number < FINISHED_WITH_MOVES else ()
        record = replace(saved.record, players=players, moves=moves)
        yield (
            f"{MATCHES.prefix}m{number}",
            MATCHES.encode(replace(saved, record=record, date=LAST_DAY - number * HOUR)),
        )


def _decks(count: int) -> Iterator[tuple[str, str]]:
    heading, *rows = built_in_text("grey").splitlines()
    for number in range(count):
        text = "\n".join([heading, *Random(number).sample(rows, len(rows)), ""])
        yield DECKS.prefix + kept_name(text), DECKS.encode(OwnDeck(f"Uke {number}", text))


def hand_ins(count: int) -> Iterator[HandIn]:
    luck, deck = Random(1), _grey()
    settings = {setting.key: setting.default for setting in GAMES["war"].settings}
    code = write_code(Choices((Activity("war", "grey", settings),), Ask.NUMBER, False, 7))
    slips, work = sorted(EXAMPLES), Work(2, {("terms", 1): Count(24, 30)}, 2)
    for table in range(count):
        missed = [card.code for card in luck.sample(deck.cards, 12)]
        yield HandIn(
            table=table,
            made=0,
            day="2027-01-15",
            code=code,
            pupils=tuple(
                Pupil(str(2 * (table % GAME_SCREENS) + seat + 1), seat, False, (work,), {slips[0]: 1})
                for seat in (0, 1)
            ),
            parts=(
                Part(fingerprint(deck.text), dict.fromkeys(missed, 1), dict.fromkeys(missed, Throw(-3, 2))),
            ),
            slips=dict.fromkeys(luck.sample(slips, 4), 2),
        )


def lesson_of(number: int) -> ClassResults:
    """The newest is number 0."""
    return ClassResults(f"9{'ABC'[number % 3]}", str(date(2025, 6, 1) - timedelta(number)))


def _lessons(count: int) -> Iterator[tuple[str, str]]:
    made = hand_ins(count * GAME_SCREENS)
    for results in map(lesson_of, range(count)):
        results.hand_ins = {each.table: each for each in islice(made, GAME_SCREENS)}
        yield RESULTS.prefix + results.id, RESULTS.encode(results)


def years_of_use(matches: int, decks: int, lessons: int) -> str:
    packed = {
        key: pack(text)
        for part in (_matches(matches), _decks(decks), _lessons(lessons))
        for key, text in part
    }
    return json.dumps({"format": FORMAT, "backup": {}, "packed": packed})
