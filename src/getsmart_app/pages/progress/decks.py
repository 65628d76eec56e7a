"""The decks in a term's progress: what each is called, and the way to practise one of its topics."""

from getsmart_app.pages.page import Shell
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.progress.weeks import Progress, Topic


def deck_titles(shell: Shell, progress: Progress) -> dict[str, str]:
    return {deck: shell.decks.title(shell.texts, deck) for deck in {deck for deck, _ in progress.cells}}


def practice_keys(shell: Shell, topic: Topic) -> dict[str, str]:
    """For a link. None for a teacher's deck that is not among this device's."""
    deck = shell.decks.present_name(topic[0])
    if deck not in BUILT_IN and deck not in shell.decks.own():
        return {}
    return {"game": "practice", "deck": deck, **({"topic": topic[1]} if topic[1] else {})}
