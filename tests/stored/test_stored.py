"""What is stored stays safe: every released format opens, and nothing damaged or newer is deleted."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from getsmart_app.storage.backups import read_backup
from getsmart_app.storage.formats import ASIDE
from getsmart_app.storage.matches import MATCHES
from getsmart_core.classroom.hand_ins import write_hand_in
from getsmart_core.play.registry import GAMES
from tests.app.pretend import PretendDevice, actions, finish_work, idle, opened, tap, words
from tests.classroom.classroom import made_up, paste, taking_in

# Each is the backup of a device in use. It stands for what users have stored, so it is never rewritten.
FIXTURES = sorted(Path(__file__).parent.glob("format-*.json"))
DEAL = "#play?game=war&seed=7"


def restoring(content, device=None, app=None):
    app = app or opened("", device)
    app.go("#backup")
    app.act(f"file {b64encode(content).decode()} backup.json")
    return app


def backed_up(device):
    tap(opened("#backup", device), "download")
    return device.downloads.popitem()[1].encode()


def visit(app, address):
    app.go(address)
    while app.device.work:
        finish_work(app)
    assert "This cannot be opened" not in words(app)
    return words(app)


def ways(app, page):
    return [action.removeprefix("go ") for action in actions(app) if action.startswith(f"go #{page}?")]


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_every_released_format_opens_whole(fixture):
    entries = dict(read_backup(fixture.read_bytes()))
    app = restoring(fixture.read_bytes())
    assert app.device.storage == entries

    assert "set aside" not in visit(app, "#matches")
    games = set()
    for address in ways(app, "match"):
        stored = json.loads(entries[MATCHES.prefix + address.partition("=")[2]])
        visit(app, address)
        games.add(stored["game"])
        if app.live:
            assert list(app.live.match.record.moves) == stored["moves"]
            assert [row.score for row in app.live.match.standings] == [
                row["score"] for row in stored["standings"]
            ]
        for summary in ways(app, "summary"):
            assert "Right at the first try" in visit(app, summary)
    assert len(games) >= 7
    assert games <= GAMES.keys()

    assert all(title in visit(app, "#decks") for title in ("Uke 3", "Halvferdig"))
    assert "9B" in visit(app, "#results")
    visit(app, ways(app, "class")[0] + "&view=lessons")
    assert "1 table" in visit(app, ways(app, "results")[0])


def test_there_is_a_fixture_for_the_format_that_is_written_today():
    assert json.loads(backed_up(PretendDevice()))["format"] in [
        int(path.stem.split("-")[1]) for path in FIXTURES
    ]


def changed(**parts):
    return lambda text: json.dumps(json.loads(text) | parts)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:200],
        changed(format=99),
        changed(game="poker"),
        changed(players=[{"name": "", "computer": ["hard"]}] * 2),
        changed(
            standings=[{"seats": [0], "score": "many", "place": 1}, {"seats": [1], "score": 1, "place": 1}]
        ),
        changed(
            answers=[
                {
                    "seat": 7,
                    "question": "value",
                    "cards": [],
                    "throw": [],
                    "given": "",
                    "right": True,
                    "first_try": True,
                }
            ]
        ),
    ],
)
def test_a_damaged_or_newer_match_is_set_aside_and_goes_into_the_backup(spoil):
    device = opened(DEAL).device
    ((key, text),) = device.storage.items()
    device.storage[key] = spoilt = spoil(text)
    assert "1 saved game is damaged or from a newer version" in words(opened("#matches", device))
    assert opened(DEAL, device).live
    assert json.loads(backed_up(device))["backup"][key] == spoilt


def test_a_newer_draft_is_set_aside_before_its_key_is_used_again():
    app = restoring(FIXTURES[0].read_bytes())
    (name,) = app.decks.own()
    app.device.storage[f"getsmart:draft:{name}"] = newer = '{"format": 2}'
    visit(app, f"#editor?deck={name}")
    app.act("write Uke 4")
    assert app.device.storage[f"{ASIDE.prefix}draft:{name}"] == newer


def test_a_restore_brings_a_match_forward_and_never_back():
    app = opened(DEAL)
    earlier = backed_up(app.device)
    app.act("move 0 answer 1")
    later, stored = backed_up(app.device), dict(app.device.storage)
    assert "1 is different here" in words(restoring(earlier, app.device))
    assert app.device.storage == stored
    assert restoring(later, restoring(earlier).device).device.storage == stored


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a getSmart backup"),
        (b"\xff\x00junk", "not a getSmart backup"),
        (b"[" * 100_000, "not a getSmart backup"),
        (
            b'{"format": 1, "backup": {"getsmart:seating": "beside", "another-app": "x"}}',
            "not a getSmart backup",
        ),
        (b'{"format": 1, "backup": {"getsmart:seating": 3}}', "not a getSmart backup"),
        (b'{"format": 3, "backup": {"getsmart:seating": "beside"}}', "newer version"),
        (b'{"format": 2, "backup": {}, "packed": {"getsmart:compiled:a": ""}}', "not a getSmart backup"),
    ],
    ids=range(7),
)
def test_a_bad_backup_is_named_and_changes_nothing(content, message):
    app = restoring(content)
    assert (message in words(app), app.device.storage) == (True, {})


def test_a_restore_into_full_storage_says_so():
    device = PretendDevice()
    device.full = device.archive.full = True
    assert "1 could not be stored" in words(idle(restoring(backed_up(opened(DEAL).device), device)))


@pytest.mark.parametrize(("here", "both"), [([], [1, 2]), ([2, 3], [1, 2, 3])])
def test_a_restore_merges_the_hand_ins_of_a_date_that_the_device_has(here, both):
    theirs = taking_in()
    ours = taking_in(restoring(backed_up(theirs.device)))
    paste(theirs, " ".join(write_hand_in(made_up(table)) for table in (1, 2)))
    for table in here:
        paste(ours, write_hand_in(made_up(table, made=1_900_000_000)))
    assert "1 item was restored" in words(restoring(backed_up(theirs.device), app=ours))
    hand_ins = ours.results.load(*ours.results.labels).hand_ins
    assert sorted(hand_ins) == both
    assert all(hand_ins[table].made == 1_900_000_000 for table in here)


def test_a_restore_keeps_both_of_two_drafts_of_one_name():
    app = restoring(FIXTURES[0].read_bytes())
    visit(app, "#editor?deck=draft-2")
    app.act("write Nyere")
    for _ in range(2):
        restoring(FIXTURES[0].read_bytes(), app=app)
    assert [visit(app, "#decks").count(title) for title in ("Nyere", "Halvferdig")] == [1, 1]
