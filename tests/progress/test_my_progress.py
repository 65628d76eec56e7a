"""Min framgang: whose matches it counts, and where it leads."""

from tests.app.pretend import actions, opened, tap, wait, words
from tests.classroom.classroom import heat_rows, tablet, tap_on


def missed_once(app, *names):
    """The first seat misses its first card, and the game is left there."""
    app.go("#setup?game=war&deck=integers")
    for seat, name in enumerate(names):
        app.act(f"name {seat} {name}")
    tap(app, "start")
    app.act("move 0 answer 997")
    return app.live.match.state.sides[0].deciding


def test_on_a_shared_tablet_it_asks_who_and_counts_only_that_name():
    app = opened(device=tablet())
    for names in (("Åse", "Emil"), ("åse", "Nora"), ("Emil", "Åse"), ("Åse", "Åse"), ()):
        missed_once(app, *names)
    app.go("")
    tap_on(app, "My progress")
    assert "Who are you? Emil Nora Åse Write" in words(app)
    tap_on(app, "Åse")
    assert "2 games 0 of 2 Right at the first try" in words(app)
    assert "Emil" not in words(app)


def test_practise_this_deals_that_topic_and_counts_under_the_name():
    app = opened(device=tablet())
    card = missed_once(app, "Åse")
    app.go("#progress")
    tap(app, "print-sheet", f"practise-topic integers {card.topic}")
    match = app.live.match
    assert (match.game.id, match.players[0].name, match.state.posed.card.topic) == (
        "practice",
        "Åse",
        card.topic,
    )
    app.act("move 0 answer 997")
    app.go("#progress")
    assert heat_rows(app)["Integers", app.texts(f"topic.{card.topic}")]["In all"] == (0, 2)
    assert app.device.printed == 1


def test_many_matches_are_counted_between_taps(monkeypatch):
    app = opened(device=tablet())
    for _ in range(3):
        missed_once(app, "Åse")
    load = app.matches.load

    def slowly(match_id):
        app.device.now += 150
        return load(match_id)

    monkeypatch.setattr(app.matches, "load", slowly)
    app.go("#progress")
    assert "1 game left" in words(app)
    assert "print-sheet" not in actions(app)
    wait(app, 1000)
    assert "3 games 0 of 3" in words(app)


def test_a_device_with_no_matches_says_how_to_get_some():
    assert "Nothing to show yet" in words(opened("#progress"))
