"""Cards without dice: how they are answered, and that no screen speaks of dice, letters or simplifying."""

import re
from html import unescape

import pytest

from getsmart_app.teaching.hints import slip_title
from getsmart_core.algebra import parse
from getsmart_core.algebra.tutoring.diagnosis import EXAMPLES, SWAPPED
from getsmart_core.decks.stored import to_json
from getsmart_core.play.match import carries
from getsmart_core.play.registry import GAMES
from getsmart_text import LANGUAGES
from tests.app.pretend import actions, library, opened, tap, words
from tests.classroom.classroom import code_on, hand_in, handed_out, joined, paste, tablet, taking_in
from tests.games.random_play import random_moves
from tests.sample_decks import NUMBER_DECKS, built_in, deck_of

OUT_OF_PLACE = re.compile(
    r"\b(?:dice|die|throw|threw|letter|expression|simplif|put(?:ting|s)? (?:the numbers )?in\b|(?-i:[xy])\b)"
    r"|terning|\bkast|bokstav|uttrykk|forenkl|\b(?:set|sett|sette|satt) inn",
    re.IGNORECASE,
)
# It tells a listener how far a root sign reaches.
ROOT_OF_ALL = re.compile(r"root of the expression|rot(?:a|en) av uttrykket")
CARRIED = [game.id for game in GAMES.values() if carries(built_in("integers"), game)]


def out_of_place(app):
    """In what is shown, and in what is read aloud. The chooser names the other decks."""
    html = app.draw()
    html = re.sub(r'<button[^>]*data-do="choose (?:deck|game function-war).*?</button>', "", html, flags=re.S)
    said = re.findall(r'(?:aria-label|data-said|title)="([^"]*)"', html)
    text = unescape(" ".join([re.sub(r"<[^>]+>", " ", html), *said]))
    text = ROOT_OF_ALL.sub("", text)
    found = [text[max(0, at.start() - 30) : at.end() + 30] for at in OUT_OF_PLACE.finditer(text)]
    return found + re.findall(r'class="(?:dice|die)\b', html)


def follow(app, address):
    found = next((action for action in actions(app) if address in action), None)
    if found:
        tap(app, found)
    return found


def screens(game, deck, language, moves):
    """A lesson from the teacher's choices to the overview. Each time, the app that has a new screen."""
    teacher = opened(f"#printing?deck={deck}&rules={game}", tablet(), language)
    yield teacher
    teacher.go(f"#hand-out?game={game}&deck={deck}&deal=same")
    yield teacher
    yield handed_out(f"game={game}&deck={deck}", teacher)
    pupil = opened(f"#setup?game={game}&deck={deck}", tablet(), language)
    tap(pupil, "fold settings")
    yield pupil
    tap(joined(code_on(teacher), pupil), "support 0")
    yield pupil
    tap(pupil, "start")
    for _ in zip(range(moves), random_moves(pupil.live.match, seed=2), strict=False):
        pupil.live.clock.stop_at(pupil.live.match.at)
        pupil.act("take-over")
        yield pupil
        if follow(pupil, "show-working"):
            yield pupil
            tap(pupil, "cover")
    for sheet in () if pupil.live.match.over else ("pause", "rules", "key"):
        pupil.act(f"cover {sheet}")
        yield pupil
    pupil.live.save()
    match_id, text = pupil.live.id, hand_in(pupil)
    for page in ("match", "summary", "drill"):
        pupil.go(f"#{page}?id={match_id}&seat=0")
        yield pupil
    paste(taking_in(teacher), text)
    assert follow(teacher, "look-at-lesson")
    assert teacher.texts("overview.reteach") in words(teacher)
    yield teacher


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", CARRIED)
@pytest.mark.long(every=2)
def test_no_screen_speaks_of_dice_letters_or_simplifying(game, language, sample):
    turn = CARRIED.index(game) + [*LANGUAGES].index(language)
    for deck in sample([NUMBER_DECKS[turn % 3]], NUMBER_DECKS):
        for app in screens(game, deck, language, sample(25, 200)):
            assert out_of_place(app) == [], app.address


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_dice_such_words_are_found(language):
    assert sum(bool(out_of_place(app)) for app in screens("war", "grey", language, 2)) > 5


def test_a_slips_example_has_numbers_for_its_letters_and_is_still_unequal():
    texts = library().texts("en").about(built_in("integers").kind)
    for slip in EXAMPLES.keys() - {SWAPPED}:
        assert "<mi>" not in str(slip_title(texts, slip)), slip
        right, wrong = (parse(side).value(x=5, y=4) for side in EXAMPLES[slip])
        assert right != wrong, slip


def war_with(face, *, support=False):
    """Every card is this one."""
    app = opened()
    deck = app.decks.add_compiled(to_json(deck_of(*[face] * 8)))
    app.go(f"#setup?game=war&deck={app.decks.lend(deck.text)}")
    tap(app, "fold settings", *(["support 0"] if support else []), "start")
    return app


def answer(app, keys):
    tap(app, *(f"type 0 {key}" for key in keys))
    assert follow(app, "move 0 answer")
    return words(app)


def test_an_unfinished_answer_is_no_miss():
    app = war_with("1/2 + 1/4")
    for _ in range(3):
        assert "Right value! Can you shorten it?" in answer(app, "6/8")
        assert "no-miss" in app.draw()
    assert "Right!" in answer(app, "3/4")
    assert [(each.given, each.right, each.first_try) for each in app.live.match.answers] == [
        ("3/4", True, True)
    ]


def test_a_finished_card_names_the_form_that_it_wants():
    app = war_with("1/2")
    assert "Write the number as a percent" in words(app)
    assert "Right value! Write it as a percent" in answer(app, "0,5")
    assert "Right!" in answer(app, "50%")


def test_a_comma_among_thousands_is_asked_about():
    app = war_with("10³")
    assert "Thousands or decimals?" in answer(app, "1,000")
    assert not app.live.match.answers


@pytest.mark.parametrize(("face", "keys"), [("3/4 + 3/4", "1_1/2"), ("2 · 3,01·10^23", "6,02*10^23")])
def test_the_keypad_has_what_the_question_needs(face, keys):
    assert "Right!" in answer(war_with(face), keys)


@pytest.mark.parametrize(("face", "help_given"), [("9 − 5 · 3", "9 − 15"), ("0,4", "tenths")])
def test_support_helps_a_pupil_to_start(face, help_given):
    app = war_with(face, support=True)
    tap(app, "draft 0 ~at-once")
    assert help_given in words(app)
    assert help_given not in words(war_with(face))
