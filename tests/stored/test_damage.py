"""Whatever part of a saved match is missing or strange, no page crashes on it and nothing is deleted."""

import json
from copy import deepcopy
from functools import cache
from itertools import product

import pytest

from builder import ROOT
from getsmart_app.storage.matches import MATCHES
from getsmart_core.play.registry import GAMES
from getsmart_text.catalogues import read_catalogue
from tests.app.pretend import PretendDevice, actions, opened, tap, words

GONE = object()
STRANGE = {
    str: ["", "unheard-of"],
    int: [-1, 10**30],
    bool: [1],
    list: [[], [0, 0, 0]],
    dict: [{}],
    type(None): [0],
}


@cache
def finished(game):
    """The game's golden record, as the page saves it once it is over."""
    record = json.loads((ROOT / "tests/games/golden" / f"{game}.json").read_text("utf-8"))
    app = opened(f"#play?game={game}&players={len(record['players'])}")
    saved = json.loads(app.matches.text(app.live.id)) | record
    app = holding(saved | {"ending": None})
    app.live.finish()
    app.live.save()
    saved = json.loads(app.matches.text("a"))
    # One miss for a person is enough to fill the summary and to start practice, and is quick to draw.
    miss = next(answer for answer in saved["answers"] if not answer["right"])
    return saved | {"answers": [miss], "moves": []}


def holding(saved):
    device = PretendDevice()
    device.storage[f"{MATCHES.prefix}a"] = json.dumps(saved)
    return opened("#match?id=a", device)


def paths(data, path=()):
    """To every part, and in a list to those of its first item."""
    if isinstance(data, dict | list):
        for step in data if isinstance(data, dict) else range(len(data[:1])):
            yield (*path, step), data[step]
            yield from paths(data[step], (*path, step))


def spoilt(saved, path, value):
    saved = holder = deepcopy(saved)
    for step in path[:-1]:
        holder = holder[step]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return saved


def open_every_page(game, path, value):
    app, seat = holding(spoilt(finished(game), path, value)), finished(game)["answers"][0]["seat"]
    own = [f"#{page}?id=a&seat={seat}" for page in ("summary", "drill")]
    for address in ("#", "#matches", f"#setup?game={game}", "#match?id=a", *own):
        app.go(address)
        assert "<h1" in app.draw(), (game, path, value, address)
    assert f"{MATCHES.prefix}a" in app.device.storage


def test_no_page_crashes_on_a_spoilt_match(sample):
    for game, within in sample([("war", ("answers",)), ("lightning", ("settings",))], product(GAMES, [()])):
        for path, part in paths(finished(game)):
            if path[: len(within)] == within:
                for value in (GONE, *STRANGE[type(part)]):
                    open_every_page(game, path, value)


@pytest.mark.parametrize("key", ["level", "check", "time"])
def test_a_missing_setting_has_its_default(key):
    saved = finished("lightning")
    default = next(setting.default for setting in GAMES["lightning"].settings if setting.key == key)
    app = holding(spoilt(saved, ("settings", key), GONE))
    assert words(app) == words(holding(spoilt(saved, ("settings", key), default)))
    tap(app, "rematch")
    assert app.live.match.table.settings[key] == default


@pytest.mark.parametrize(
    "path", [("ending",), ("settings", "dice"), ("settings", "colour"), ("answers", 0, "throw")], ids=str
)
def test_a_match_with_something_unknown_is_set_aside(path):
    app = holding(spoilt(finished("war"), path, [] if "throw" in path else "unheard-of"))
    assert "rematch" not in actions(app)
    app.go("#matches")
    assert "1 saved game is damaged or from a newer version" in words(app)


def test_every_ending_that_has_words_belongs_to_a_game():
    keys = [text.id for text in read_catalogue("en") if not text.pluralizable]
    worded = {key.removeprefix("ending.") for key in keys if key.startswith("ending.")}
    assert worded == {"stopped", "time", *(ending for game in GAMES.values() for ending in game.endings)}
