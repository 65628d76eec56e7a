"""The decks in a term's progress: what each is called, and the way to practise one of its topics."""

from getsmart_app.actions import Action
from getsmart_app.pages.page import Shell
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.games.practice.topics import choice_for
from getsmart_core.play.registry import PRACTICE
from getsmart_core.progress.weeks import Progress, Topic


def deck_titles(shell: Shell, progress: Progress) -> dict[str, str]:
    return {deck: shell.decks.title(shell.texts, deck) for deck in {deck for deck, _ in progress.cells}}


class PractiseTopic(Action):
    deck: str
    topic: str = ""

    def keys(self, shell: Shell) -> dict[str, str]:
        """For a link. Raises NotCompiled."""
        topic = choice_for(shell.decks.named(self.deck), self.topic)
        return {"game": PRACTICE, "deck": self.deck, "topic": topic}


def practising(shell: Shell, topic: Topic) -> PractiseTopic | None:
    """None for a teacher's deck that is not among this device's."""
    deck = shell.decks.present_name(topic[0])
    return PractiseTopic(deck, topic[1]) if deck in BUILT_IN or deck in shell.decks.own() else None
