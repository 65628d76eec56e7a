"""Finding a deck by topic: on the menu, in a set-up and on the teacher's pages, and before it has come."""

import json
import re

import pytest

from builder.site.app_data import comes_later
from getsmart_app.actions.pages import News, Work
from getsmart_app.faces.samples import SAMPLES
from getsmart_app.library import Library
from getsmart_app.shell import App
from getsmart_app.storage.decks import OwnDeck, kept_name
from getsmart_core.decks.builtin import BUILT_IN, SYLLABUS
from getsmart_core.decks.stored import from_json, to_json
from getsmart_core.play.registry import GAMES
from tests.app.pretend import PretendDevice, actions, library, opened, reloaded, tap, words
from tests.sample_decks import built_in, compiled, deck_of, decks_for

LINES = "\n".join(f"y = {n}x + 1\ny = 1 + {n}x" for n in range(2, 8))


def games(app):
    """In the registry's order. The menu has practice, which is last there, at the top."""
    top, *others = re.findall(r"go #setup\?game=([\w-]+)", " ".join(actions(app)))
    return [*others, top]


def decks(app):
    return {action.split()[-1] for action in actions(app) if action.startswith("choose deck")}


def keep(app, text, title="Uke 9"):
    app.decks.keep(OwnDeck(title, text))
    app.decks.add_compiled(to_json(compiled(text)))
    return kept_name(text)


def test_the_menu_begins_with_every_game_and_a_tab_for_each_topic_that_has_a_deck():
    app = opened()
    assert games(app) == list(GAMES)
    assert "All Numbers Algebra Equations Functions " in words(app)


@pytest.mark.parametrize("game", GAMES)
def test_from_the_menu_a_pupil_is_playing_within_three_taps(game):
    app = opened()
    tap(app, f"go #setup?game={game}", "start")
    if "take-over" in actions(app):
        tap(app, "take-over")
    assert app.live.match.game.id == game
    assert [action for action in actions(app) if action.startswith(("move", "type", "draft"))]


def test_a_topic_a_game_and_start_deal_a_match():
    app = opened()
    tap(app, "choose deck integers")
    assert "Integers Year 8 Fractions and percent Year 8 Powers and roots Years 8–9" in words(app)
    tap(app, "go #setup?game=memory&deck=integers", "start")
    assert app.live.match.table.deck.text == built_in("integers").text
    assert 'data-deck="integers"' in app.draw()


@pytest.mark.parametrize("deck", BUILT_IN)
def test_the_menu_shows_just_the_games_that_the_deck_carries_and_remembers_it(deck):
    app = opened()
    app.act(f"choose deck {deck}")
    assert games(reloaded(app)) == [game.id for game in GAMES.values() if deck in decks_for(game)]
    assert ('class="die' in app.draw()) == (deck == "grey")


@pytest.mark.parametrize("page", ["setup", "hand-out"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_offers_every_deck_that_can_carry_it_and_no_other(page, game):
    app = opened(f"#{page}?game={game}")
    offered = decks(app)
    for first in sorted(offered):
        tap(app, f"choose deck {first}")
        offered |= decks(app)
    assert offered == {*decks_for(GAMES[game])}


def test_a_deck_that_is_chosen_in_the_set_up_is_the_menus_too_unless_that_shows_all_games():
    app = opened("#setup?game=war")
    tap(app, "choose deck integers", "go #")
    assert games(app) == list(GAMES)
    tap(app, "choose deck grey", "go #setup?game=war&deck=grey", "choose deck integers", "choose deck powers")
    assert reloaded(app).page.deal.deck == "powers"
    tap(app, "go #")
    assert "go #setup?game=sort&deck=powers" in actions(app)


def test_an_own_deck_meets_only_the_games_that_it_carries_and_is_forgotten_with_the_deck():
    app = opened()
    name = keep(app, LINES)
    tap(app, f"choose deck {name}")
    assert games(app) == [game.id for game in GAMES.values() if "purple" in decks_for(game)]
    assert [name in decks(opened(f"#setup?game={game}", app.device)) for game in ("sort", "war")] == [
        True,
        False,
    ]
    app.decks.forget(name)
    app.look_again()
    assert games(app) == games(opened("", app.device)) == list(GAMES)


def test_many_own_decks_are_folded():
    app = opened()
    for number in range(12):
        app.decks.keep(OwnDeck(f"Uke {number:02}", f"{LINES}\ny = {number}"))
    names = list(app.decks.own())
    tap(app, f"choose deck {names[0]}")
    assert decks(app) & {*names} == {*names[:10]}
    tap(app, "fold decks")
    assert decks(app) > {*names}


@pytest.mark.parametrize("page", ["decks", "editor", "printing"])
def test_a_teachers_page_shows_one_topics_decks_at_a_time(page):
    app = opened(f"#{page}")
    assert "Powers and roots" not in words(app)
    tap(app, "choose deck integers", "choose deck powers")
    assert "Grey" not in words(app)
    assert app.page.name == "powers" if page == "printing" else "go #editor?deck=powers" in actions(app)


def test_no_topic_has_more_decks_than_fit_beside_the_tabs():
    areas = [each.area for each in SYLLABUS.values()]
    assert max(map(areas.count, areas)) <= 3


def starting(address):
    """An app that has only the first download, and the names of the decks that it has read."""
    device, read = PretendDevice(), []
    device.complete = False

    def data(name):
        if comes_later(name) and not device.complete:
            raise FileNotFoundError(name)
        read.extend(re.findall(r"decks/(\w+)", name))
        return library()._read(name)

    app = App(device, Library(data), "en")
    app.open(address)
    return app, read


def arrive(app):
    app.device.complete = True
    app.act("arrived")


def test_the_menu_reads_no_deck():
    app, read = starting("")
    for deck in BUILT_IN:
        app.act(f"choose deck {deck}")
        assert games(app)
    assert read == []


def test_a_link_to_a_deck_of_the_second_download_deals_when_that_has_come():
    app, read = starting("#play?game=war&deck=fractions")
    assert "<progress" in app.draw()
    arrive(app)
    assert (app.page.live.match.table.deck.text, read) == (built_in("fractions").text, ["fractions"])


def test_start_waits_for_the_deck_and_keeps_the_names():
    app, _ = starting("#setup?game=war&deck=powers")
    app.act("name 0 Nora")
    tap(app, "start")
    assert "<progress" in app.draw()
    arrive(app)
    assert app.page.live.match.players[0].name == "Nora"


def test_a_deck_that_cannot_be_fetched_is_said_to_be_so():
    app, _ = starting("#play?game=war&deck=fractions")
    app.act("not-arrived python/teacher.bin")
    assert "python/teacher.bin" in words(app)


@pytest.mark.parametrize("deck", BUILT_IN)
def test_a_lesson_with_any_built_in_deck_reaches_the_pupils_by_its_code(deck):
    teacher = opened(f"#hand-out?deck={deck}")
    tap(teacher, "hand-out")
    pupil = opened(f"#lesson?code={teacher.address.keys['code']}")
    tap(pupil, "start")
    assert pupil.live.match.table.deck.text == built_in(deck).text


@pytest.mark.parametrize("deck", BUILT_IN)
def test_a_decks_sample_is_three_different_pairs_of_its_own_kind(deck):
    sample = SAMPLES[deck]
    compiled = deck_of(*[text for pair in sample.pairs for text in pair] * 2)
    groups = {card.text: compiled.group(card) for card in compiled.cards}
    assert sample.kind is built_in(deck).kind
    assert issubclass(sample.kind, compiled.kind)
    assert [groups[text] for pair in sample.pairs for text in pair] == [0, 0, 1, 1, 2, 2]


def pictured_cards(app):
    return re.findall(r'class="card face[^"]*" role="img" aria-label="([^"]*)"', app.draw())


@pytest.mark.parametrize(
    ("deck", "shown"),
    [("equations", "x equals"), ("inequalities", "than"), ("integers", r"^(?!.*(over|point|x))")],
)
def test_the_games_pictures_suit_the_chosen_deck(deck, shown):
    menu = opened()
    menu.act(f"choose deck {deck}")
    for app in (menu, opened(f"#setup?game=memory&deck={deck}")):
        assert {bool(re.search(shown, said.partition(":")[2])) for said in pictured_cards(app)} == {True}


def test_a_teachers_deck_is_pictured_by_its_kind():
    app = opened()
    deck = app.decks.add_compiled(to_json(deck_of(*["2x < 6", "x < 3"] * 4)))
    app.go(f"#setup?game=memory&deck={app.decks.lend(deck.text)}")
    assert pictured_cards(app) == pictured_cards(opened("#setup?game=memory&deck=inequalities"))


def test_a_deck_that_the_worker_compiles_before_its_kind_has_come_waits_for_that(monkeypatch):
    def lacking(stored):
        if stored and not app.device.complete:
            raise ModuleNotFoundError
        return from_json(stored)

    deck, (app, _) = deck_of(*["2x = 6", "x + 4 = 7"] * 4), starting("")
    monkeypatch.setattr("getsmart_app.storage.decks.from_json", lacking)
    app.go(f"#play?game=war&deck={app.decks.lend(deck.text)}")
    app.do(Work(News.DONE, json.dumps({"deck": to_json(deck)})))
    assert app.texts("waiting.fetching") in words(app)
    arrive(app)
    assert app.page.live.match.table.deck == deck
