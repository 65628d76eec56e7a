"""The rules that the set-up and the pause tell follow the settings."""

import pytest

from getsmart_app.games.rules import LINE, rule_lines
from getsmart_core.play.registry import GAMES
from getsmart_text import LANGUAGES
from tests.app.pretend import library, opened, tap, words


@pytest.mark.parametrize(
    ("keys", "told", "untold"),
    [
        ("five-card-war&hourglass=3", "You have 3 min to choose", "1 min"),
        ("five-card-war&hourglass=off", "Choose the card", "min to choose"),
        ("function-war&x=dice", "throws a die", "opponent's card"),
        ("function-war&x=dice", "If the die shows 4", "spades"),
        ("function-war&court=11to13", "Court cards are 11, 12, 13", "throws a die"),
        ("war&check=contest", "you lose the trick", "joker"),
        ("war&jokers=on&time=none", "A joker always wins", "minutes"),
        ("crazy-eights", "After two wrong plays", "for your turn"),
        ("crazy-eights&combinations=on&check=contest", "You have 1 min for your turn", "two wrong"),
        ("lightning&check=contest&hold=30", "after 30 s it goes back", "Most right tricks"),
        ("memory&faceup=on", "lie face down", "face up"),
        ("memory&faceup=on&size=6", "lie face up", "another turn"),
        ("sort&check=contest&time=5", "You are not told", "{"),
    ],
)
def test_the_pause_tells_the_rules_of_this_match(keys, told, untold):
    app = opened(f"#play?game={keys}")
    tap(app, "cover pause", "cover rules")
    assert told in words(app)
    assert untold not in words(app)


def test_the_set_up_follows_each_choice():
    app = opened("#setup?game=war")
    tap(app, "fold settings", "choose time 5")
    assert "the most after 5 minutes" in words(app)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_language_has_the_same_conditions_and_each_can_be_met(game):
    choices = {setting.key: {*setting.choices, "unused"} for setting in game.settings}
    choices["players"] = set(map(str, game.players))
    found = [
        [conditions for conditions, _ in LINE.findall(library().texts(language).template(f"rules.{game.id}"))]
        for language in LANGUAGES
    ]
    assert found[1:] == found[:-1]
    for key, wanted in (condition.split("=") for line in found[0] for condition in line.split()):
        assert set(wanted.split(",")) <= choices[key]
    for language in LANGUAGES:
        assert "[" not in "".join(rule_lines(library().texts(language), game.id, {}, players=2))
