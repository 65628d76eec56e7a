"""The table of sorting on the pretend device."""

import re
from random import Random

import pytest

from getsmart_text import LANGUAGES
from tests.app.pretend import actions, cards, opened, reloaded, tap, wait, words
from tests.games.matching import groups_of


def table(keys="", language="en"):
    app = opened(f"#play?game=sort&seed=7&{keys}", language=language)
    return app, groups_of(app.live.match)


def turn_page(app):
    app.act(re.search(r'id="page-forward"[^>]*data-do="([^"]*)"', app.draw())[1])


def carry(app, number, codes):
    for code in codes:
        while code not in cards(app):
            turn_page(app)
        tap(app, f"draft 0 {code}", f"move 0 put {number} {code}")


def test_the_pages_of_the_tray_go_round_all_52_cards():
    app, _ = table("groups=all")
    seen = []
    for _ in range(9):
        seen += cards(app)
        turn_page(app)
    assert (len(seen), len(set(seen)), cards(app)) == (52, 52, seen[:6])


def test_the_tray_never_shows_an_empty_page_while_it_has_cards():
    app, _ = table()
    tap(app, "tray-page 2")
    carry(app, 1, cards(app))
    assert "12 cards left Page 2 of 2" in words(app)


def test_an_empty_heap_is_drawn_alike_however_many_cards_it_needs():
    app, groups = table("groups=all&level=2")
    first_page = app.draw()
    tap(app, "heaps-page 1")
    lanes = re.findall(r'<section id="heap-.*?</section>', first_page + app.draw())
    assert len({len(group) for group in groups}) > 1
    assert (len(lanes), len({re.sub(r"\d+", "", lane) for lane in lanes})) == (13, 1)


def test_a_card_is_picked_let_go_moved_on_and_taken_back_by_taps():
    app, _ = table()
    before, code = words(app), cards(app)[0]
    tap(app, f"draft 0 {code}", "draft 0")
    assert not any(action.startswith("move") for action in actions(app))
    carry(app, 1, [code])
    carry(app, 2, [code])
    tap(app, f"draft 0 {code}", f"move 0 take {code}")
    assert words(app) == before


def test_every_card_can_be_dropped_on_every_heap_and_on_the_tray():
    app, _ = table()
    targets = re.findall(r'data-drop="([^"]*)"', app.draw())
    code = re.search(r'data-drag="([^"]*)"', app.draw())[1]
    for target in targets:
        app.act(f"{target} {code}")
    made = [line.split(" ", 2)[2] for line in app.live.match.record.moves]
    assert made == [*(f"put {number} {code}" for number in "1234"), f"take {code}"]


def test_help_grows_with_the_misses_and_each_heap_can_be_asked_about():
    app, (first, second, third, fourth) = table()
    carry(app, 1, [*first[:2], second[0]])
    carry(app, 2, third[:2])
    tap(app, "move 0 check")
    assert "Heap 1 3 cards Not all are equal" in words(app)
    assert "Heap 2 2 cards Cards are missing" in words(app)
    assert not any(action.startswith("show-working") for action in actions(app))

    carry(app, 3, fourth)
    tap(app, "move 0 check")
    assert not set(fourth) & set(cards(app))
    assert f"show-working near {first[0]},{second[0]}" in actions(reloaded(app))
    tap(app, "ask-why 2", f"show-working near {third[0]},{third[2]}")


def test_a_contest_says_only_which_heaps_held():
    app, (first, second, *_) = table("check=contest")
    for code in first[:2]:
        carry(app, 1, [code])
        tap(app, "move 0 check")
    carry(app, 2, second)
    tap(app, "move 0 check")
    assert "Heap 1 2 cards Not right" in words(app)
    assert "1 heap is right! 1 heap needs fixing." in words(app)
    assert not any(action.startswith(("show-working", "ask-why")) for action in actions(app))


@pytest.mark.parametrize(("heaps", "score"), [(4, "1 check"), (1, "16 checks")])
def test_the_result_says_if_the_game_was_cut_short(heaps, score):
    app, groups = table()
    for number, group in enumerate(groups[:heaps], 1):
        carry(app, number, group)
    tap(app, "move 0 check")
    app.act("finish")
    assert f"Player 1 {score}" in words(app)
    assert ("Each heap that was left counts as 5 checks" in words(app)) == (heaps < 4)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("keys", ["deck=purple", "players=2&groups=all&level=1", "groups=6&check=contest"])
@pytest.mark.long(every=4)
def test_random_taps_reach_the_result(keys, language):
    (app, _), luck = table(f"{keys}&time=2", language), Random(1)
    while "finish" not in (offered := actions(app)):
        wanted = "move 0 check" if luck.random() < 0.2 and "move 0 check" in offered else None
        app.act(
            wanted
            or luck.choice([action for action in offered if not action.startswith(("cover", "show-working"))])
        )
        wait(app, 1000)
    assert not any(action.startswith(("move", "draft")) for action in offered)
    tap(app, "finish")
    assert "rematch" in actions(app)
