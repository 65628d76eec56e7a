"""Texts from the teacher's desk to the table and back."""

import pytest

from getsmart_app.storage.decks import OwnDeck, kept_name
from getsmart_core.classroom.lessons import fingerprint
from getsmart_core.decks.drafts import DraftRow, deck_text
from getsmart_core.decks.stored import to_json
from getsmart_core.play.match import carries
from getsmart_core.play.registry import GAMES
from getsmart_text.prose import told
from tests.app.pretend import opened, tap, words
from tests.classroom.classroom import code_on, handed_in, handed_out, joined, play, tablet
from tests.sample_decks import built_in, compiled
from tests.stories.test_text_cards import HOSTILE

CARRIED = ["sort", "crazy-eights", "memory", "lightning", "function-war", "practice"]


def test_the_stories_carry_every_game_but_those_with_two_dice():
    assert {name for name, game in GAMES.items() if carries(built_in("stories"), game)} == {*CARRIED}


@pytest.mark.parametrize("game", CARRIED)
@pytest.mark.long(every=3)
def test_the_stories_are_handed_out_played_and_handed_in(game):
    pupil = joined(code_on(handed_out(f"game={game}&deck=stories&level=3")))
    tap(pupil, "start")
    match = play(pupil, 60)
    assert (match.game.id, match.table.deck) == (game, built_in("stories"))
    assert match.answers
    (part,) = handed_in(pupil).parts
    assert part.deck == fingerprint(built_in("stories").text)


def test_the_stories_are_printed_in_the_teachers_language():
    app = opened("#printing?deck=stories", language="nn")
    paper = "".join(words(app).split())
    stories = [told(app.texts, card.prose) for card in built_in("stories").cards if card.worded]
    assert [story for story in stories if "".join(story.split()) not in paper] == []
    assert "story." not in paper


def test_a_teachers_texts_come_whole_through_a_link():
    text = deck_text([DraftRow(str(at // 2), show="text", text=each) for at, each in enumerate(HOSTILE)])
    teacher = opened(device=tablet())
    teacher.decks.keep(OwnDeck("Words", text))
    teacher.decks.add_compiled(to_json(compiled(text)))
    pupil = joined(handed_out(f"game=practice&deck={kept_name(text)}", teacher).device.copied)
    tap(pupil, "start")
    assert [card.prose for card in pupil.live.match.table.deck.cards] == HOSTILE
