"""A lesson, as both the teacher's and the pupils' pages deal it and tell of it."""

from getsmart_app.links import Deal
from getsmart_app.storage.decks import SavedDecks
from getsmart_core.cards.card import Card
from getsmart_core.classroom.lessons import Lesson, settings_in_use
from getsmart_core.play.settings import worth_naming
from getsmart_text import Texts
from getsmart_text.wording import settings_words


def deal_of(lesson: Lesson, saved_decks: SavedDecks) -> Deal:
    """A teacher's deck is never put among the saved decks, so it cannot replace one there."""
    choices, activity = lesson.choices, lesson.activity
    deck = saved_decks.lend(lesson.own.text) if lesson.own else activity.deck
    seed = {"seed": str(choices.number)} if choices.same_deal else {}
    return Deal.read({"game": activity.game, "deck": deck, **activity.settings, **seed})


def lesson_words(texts: Texts, lesson: Lesson, deal: Deal, kind: type[Card]) -> str:
    title = (lesson.own.title or texts("deck.own")) if lesson.own else texts(f"deck.{deal.deck}")
    in_use = {key: deal.settings[key] for key in settings_in_use(deal.game, deal.settings, kind)}
    return f"{title} · {settings_words(texts, worth_naming(deal.game.settings, in_use))}"
