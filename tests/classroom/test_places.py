"""The numbers that codes and hand-ins give to things never change. places.txt is the record of them."""

from pathlib import Path

import pytest

from getsmart_core.algebra.tutoring.numbering import numbered
from getsmart_core.classroom.choices import Ask
from getsmart_core.classroom.codes import offered
from getsmart_core.classroom.hand_ins import CARDS, SLIPS
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.play.registry import GAMES

RECORDED = Path(__file__).with_name("places.txt").read_text("utf-8").splitlines()
SETTINGS = [setting for game in GAMES.values() for setting in game.settings]


def places():
    for kind, names in {"game": GAMES, "deck": BUILT_IN, "ask": Ask}.items():
        yield from (f"{kind} {place} {name}" for place, name in enumerate(names))
    yield from (f"slip {number} {slip}" for slip, number in SLIPS.items())
    yield f"cards {' '.join(CARDS)}"
    newest = max((version for setting in SETTINGS for version in setting.since.values()), default=1)
    for version in range(1, newest + 1):
        for game in GAMES:
            open_to_choice = {key: each for key, each in offered(game, version).items() if each[1:]}
            said = " ".join(f"{key}={','.join(each)}" for key, each in open_to_choice.items())
            yield f"version {version} {game} {said}"


def test_nothing_has_lost_its_number():
    assert sorted({*RECORDED} - {*places()}) == [], (
        "Codes and hand-ins that people hold would change their meaning. A new game or deck goes last, "
        "a new slip takes the next number, and a new choice names the next version in `Setting.since`."
    )


def test_every_number_is_on_record():
    new = [line for line in places() if line not in RECORDED]
    assert not new, "Add to places.txt, where no line is ever changed:\n" + "\n".join(new)


def test_two_slips_cannot_share_a_number():
    with pytest.raises(ValueError, match="which is negative-power"):
        numbered(0, "lost-carry")


def test_a_new_settings_default_is_what_older_codes_say():
    assert [setting.key for setting in SETTINGS if setting.default in setting.since] == []


def test_the_games_and_decks_fit_the_room_that_a_code_has():
    assert len(GAMES) <= 16
    assert len(BUILT_IN) <= 30
