"""A match that needs code of the second download before it has come."""

import pytest

from getsmart_core.play.match import Match
from tests.app.pretend import opened, wait


@pytest.fixture
def early(monkeypatch):
    def start(address):
        app, apply = opened(address), Match._apply

        def lacking(match, line):
            if not app.device.complete:
                raise ModuleNotFoundError
            apply(match, line)

        app.device.complete = False
        monkeypatch.setattr(Match, "_apply", lacking)
        return app, app.live

    return start


def arrive(app):
    app.device.now += 60_000
    app.act("arrived")
    assert "<progress" in app.draw()
    app.device.complete = True
    app.act("arrived")


def test_a_move_is_made_once_when_its_code_has_come_and_the_wait_takes_no_playing_time(early):
    app, live = early("#play?game=war&seed=7")
    app.act("move 0 answer 999")
    arrive(app)
    assert (app.live, live.match.record.moves, live.clock.running) == (live, ("0 0 answer 999",), True)


def test_a_computer_player_makes_the_move_that_it_had_planned(early):
    link = "#play?game=war&seat2=easy&seed=7"
    wait(usual := opened(link), 60_000)
    app, live = early(link)
    with pytest.raises(ModuleNotFoundError) as lack:
        wait(app, 60_000)
    assert app.waits_for_code(lack.value)
    arrive(app)
    wait(app, 60_000 - live.clock.now)
    assert live.match.record.moves == usual.live.match.record.moves != ()


def test_code_that_is_missing_after_the_second_download_is_an_error():
    assert not opened().waits_for_code(ModuleNotFoundError())
