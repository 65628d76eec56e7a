"""A lesson, as both the teacher's and the pupils' pages find it, deal it and tell of it."""

from getsmart_app.links import Deal
from getsmart_app.pages.page import Shell
from getsmart_app.storage.decks import SavedDecks
from getsmart_app.storage.handed_out import HANDED_OUT
from getsmart_core.cards.card import Card
from getsmart_core.classroom.choices import OWN, Activity
from getsmart_core.classroom.lessons import Lesson, TeachersDeck, settings_in_use
from getsmart_core.play.registry import GAMES
from getsmart_core.play.settings import worth_naming
from getsmart_text import Texts
from getsmart_text.wording import settings_words


def deal_of(lesson: Lesson, at: int, saved_decks: SavedDecks) -> Deal:
    """Of one activity. A teacher's deck is only lent, so it cannot replace a saved one."""
    activity, own = lesson.activities[at], lesson.own
    deck = saved_decks.lend(own.text, own.title) if own and activity.deck == OWN else activity.deck
    return Deal.read({"game": activity.game, "deck": deck, **activity.settings})


def deck_had(shell: Shell, start: str) -> TeachersDeck | None:
    """The teacher's deck whose fingerprint has this start, if this device has ever had it."""
    if own := next((deck for name, deck in shell.decks.own().items() if name.startswith(start)), None):
        return TeachersDeck(own.title, own.text)
    for name in shell.store.names(HANDED_OUT):
        if name.startswith(start) and (text := shell.store.readable(HANDED_OUT, name)):
            return TeachersDeck("", text)
    # The first release kept a lesson's deck in its matches alone.
    for outline in shell.matches.outlines(shell.matches.labels):
        if outline.record.deck.startswith(start):
            return TeachersDeck("", shell.matches.load(outline.id).record.deck)
    return None


def lesson_title(texts: Texts, lesson: Lesson) -> str:
    return " · ".join(texts(f"game.{activity.game}") for activity in lesson.activities)


def deck_title(texts: Texts, lesson: Lesson, activity: Activity) -> str:
    if lesson.own and activity.deck == OWN:
        return lesson.own.title or texts("deck.own")
    return texts(f"deck.{activity.deck}")


def activity_words(texts: Texts, lesson: Lesson, at: int, kind: type[Card]) -> str:
    activity = lesson.activities[at]
    game = GAMES[activity.game]
    settings = Deal.read({"game": activity.game, **activity.settings}).settings
    in_use = {key: settings[key] for key in settings_in_use(game, settings, kind)}
    told = settings_words(texts, worth_naming(game.settings, in_use))
    return f"{deck_title(texts, lesson, activity)} · {told}"
