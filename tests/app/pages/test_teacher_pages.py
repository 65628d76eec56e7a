"""The teacher's front page, the deck maker and printing."""

import json
import re

import pytest

from getsmart_app.pages.teacher.decks.drafts import LONGEST_TITLE
from getsmart_app.storage.decks import OwnDeck
from getsmart_app.widgets.icons import SUITS
from getsmart_core.cards.kinds.function.card import FunctionCard
from getsmart_core.decks.maker.plans import EXPRESSION_TOPICS
from getsmart_core.decks.stored import to_json
from getsmart_core.play.registry import GAMES
from getsmart_text import LANGUAGES
from tests import long_decks
from tests.app.pretend import actions, cards, finish_work, opened, reloaded, tap, words
from tests.sample_decks import built_in, compiled


def test_the_front_page_follows_a_teachers_day():
    today = ["hand-out", "starter", "tournament"]
    pages = [*today, "results", "decks", "editor", "maker", "printing", "guide", "backup"]
    assert actions(opened("#teacher"))[-len(pages) :] == [f"go #{page}" for page in pages]


def test_a_made_deck_opens_in_the_editor():
    app = opened("#maker")
    tap(app, "choose kind functions", "topic graphs", "topic equations", "choose level 1")
    app.act("write 42")
    tap(app, "make")
    wanted = {"job": "make", "topics": ["tables", "equations"], "level": 1, "seed": 42}
    assert json.loads(app.device.work) == wanted
    app.act("work stage working")
    assert "Making and checking the cards" in words(app)
    finish_work(app)
    assert app.address.page == "editor"
    assert len(reloaded(app).page.rows.filled) == 52


def test_a_deck_of_numbers_is_made_with_no_word_of_letters():
    app = opened("#maker")
    tap(app, "choose kind numbers", "topic integers", "topic fractions-and-percent", "choose level 1")
    app.act("write 42")
    assert {"x", "y", "expressions"}.isdisjoint(re.findall(r"\w+", words(app)))
    tap(app, "make")
    finish_work(app)
    assert app.page.title == "Fractions and percent · Easy · 42"
    assert len(reloaded(app).page.rows.filled) == 52


@pytest.mark.parametrize(("language", "growth"), [("nb", "500 · 1,2^x"), ("en", "500 · 1.2^x")])
def test_a_made_deck_and_a_copy_of_ours_have_the_languages_decimal_sign(language, growth):
    made, copied = (opened(address, language=language) for address in ("#maker", "#editor?deck=curves"))
    tap(made, "make")
    made.device.work = None
    made.act(f"work done {json.dumps({'deck': to_json(built_in('curves'))})}")
    for app in (made, copied):
        assert f"y = {growth}" in [row.expression for row in app.page.rows.filled]
        assert 'aria-invalid="true"' not in app.draw()
    assert made.device.work is None


def test_back_finds_the_makers_choices():
    app = opened("#maker")
    tap(app, "topic terms", "topic brackets")
    assert reloaded(app).draw() == app.draw()
    tap(app, "topic fractions", "choose level 1", "reseed")
    before, address = app.draw(), app.device.address
    tap(app, "make", "cancel")
    assert opened(address, app.device).draw() == before


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_made_deck_is_named_by_its_topics_level_and_number(language):
    done = f"work done {json.dumps({'deck': to_json(built_in('grey'))})}"
    for topics in (*([topic] for topic in EXPRESSION_TOPICS), EXPRESSION_TOPICS):
        app = opened(f"#maker?topics={'+'.join(topics)}&level=3&number=123456789", language=language)
        tap(app, "make")
        app.act(done)
        named, level, number = app.page.title.split(" · ")
        assert (level, number) == (app.texts("maker.level.3"), "123456789")
        assert topics == ["exponents"] or named.startswith(app.texts(f"topic.{topics[0]}"))
        assert len(app.page.title) <= LONGEST_TITLE


@pytest.mark.parametrize("seed", ["", "-1", "²", "1e3", "1234567890", "<img onerror=x>"])
def test_a_bad_number_makes_nothing(seed):
    app = opened("#maker")
    app.act(f"write {seed}")
    app.act("make")
    assert app.device.work is None
    assert "The number must be a whole number" in words(app)
    assert "<img" not in app.draw()


def test_a_topic_is_needed():
    app = opened("#maker")
    tap(app, "topic terms", "topic brackets")
    assert "make" not in actions(app)
    assert "Choose at least one topic." in words(app)


@pytest.mark.parametrize("action", ["cancel", "topic powers", "go #teacher"])
def test_the_making_stops_when_it_is_no_longer_wanted(action):
    app = opened("#maker")
    tap(app, "make", action)
    assert app.device.work is None
    app.act('work done {"deck": "late"}')
    assert app.device.storage == {}


def test_a_failed_worker_leaves_the_choices():
    app = opened("#maker")
    tap(app, "topic powers", "make")
    app.act("work failed offline")
    assert "(offline)" in words(app)
    tap(app, "make")
    assert json.loads(app.device.work)["topics"] == ["terms", "brackets", "powers"]


def printing(text, title="Mine"):
    app = opened()
    app.decks.keep(OwnDeck(title, text))
    app.go(f"#printing?deck={app.decks.name_of(text)}")
    finish_work(app)
    return app


def key_of(app):
    """The cards in each row of the jokers, as ranks and the outlines of suits."""
    rows = re.findall(r'class="equal-cards">(.*?)</li>', app.draw())
    return [set(re.findall(r">(\w+)<svg[^>]*><path d=\"([^\"]*)", row)) for row in rows]


@pytest.mark.parametrize("text", [built_in("purple").text, long_decks.ONE_LARGE_GROUP], ids=["purple", "own"])
def test_every_card_is_printed_and_the_jokers_hold_its_group(text):
    deck = compiled(text)
    app = opened("#printing?deck=purple") if deck.kind is FunctionCard else printing(text)
    assert sorted(cards(app)) == sorted([*(card.code for card in deck.cards), "joker1", "joker2"])
    assert key_of(app) == [
        {(card.rank, SUITS[card.suit]) for card in deck.cards if deck.group(card) == group}
        for group in range(len(deck.simplest))
    ]
    tap(app, "print")
    assert app.device.printed == 1


def test_a1_a_short_expression_is_repeated_in_the_corner_and_a_long_one_gets_an_arrow():
    drawn = dict(re.findall(r'data-card="(\w+)">(.*?)class="middle"', opened("#printing").draw()))
    assert ("<math" in drawn["5C"], "icon-next" in drawn["5C"]) == (True, False)
    assert ("<math" in drawn["8H"], "icon-next" in drawn["8H"]) == (False, True)


def test_a_face_too_long_to_read_is_named_and_a_title_stays_text():
    app = printing(long_decks.LONG_FACES, "<img onerror=x>")
    assert "consider a shorter expression: Q♦." in words(app)
    assert "<img" not in app.draw()
    assert "shorter" not in words(opened("#printing"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_has_its_page_of_rules(language):
    app = opened("#printing?deck=purple", language=language)
    tap(app, "choose what rules")
    assert app.draw().count("of-rules") == len(GAMES)
    tap(app, "choose game memory")
    assert reloaded(app).draw().count("of-rules") == 1
    tap(app, "choose what cards")
    assert app.device.address == "#printing?deck=purple"


@pytest.mark.parametrize("address", ["#printing?deck=gone", "#printing?rules=poker"])
def test_what_does_not_exist_is_not_printed(address):
    assert 'id="message"' in opened(address).draw()
