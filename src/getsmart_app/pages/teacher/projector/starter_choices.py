"""What a starter's address says, and what its class last found hard. docs/links.md lists the keys."""

from collections.abc import Mapping
from typing import NamedTuple

from getsmart_app.links import among, link, whole_number
from getsmart_app.pages.page import Shell
from getsmart_app.storage.classes import NO_CLASS, SavedClasses
from getsmart_app.storage.handed_out import decks_played
from getsmart_app.storage.results import SavedResults
from getsmart_core.cards.card import Deck
from getsmart_core.classroom.overview import SLIPS_SHOWN, commonest
from getsmart_core.classroom.projector.starter import Form, Missed, Starter, last_missed
from getsmart_core.faults import refusal

MISSED, ANY_LEVEL, NO_TIMER = "missed", "all", "none"
SOURCES = ("deck", MISSED)
# With the usual choice first.
CHOICES = {
    "form": (*Form,),
    "cards": SOURCES,
    "level": (ANY_LEVEL, "1", "2", "3"),
    "think": ("60", "30", "120", NO_TIMER),
}
USUAL = {"deck": "grey", "class": NO_CLASS} | {key: choices[0] for key, choices in CHOICES.items()}
PLACE = ("seed", "card", "step")
# So many days with results tell what a class finds hard now.
RECENT_DAYS = 4


class Chosen(NamedTuple):
    keys: Mapping[str, str]
    starter: Starter
    missed: Missed | None
    """What the class could be given, whether or not it is."""

    @staticmethod
    def read(shell: Shell, given: Mapping[str, str]) -> "Chosen":
        for key in given.keys() - {*USUAL, *PLACE, "lang"}:
            raise refusal("starter.unknown-key", key=key, keys=", ".join((*USUAL, *PLACE)))
        keys = USUAL | {key: choice for key, choice in given.items() if key in USUAL}
        for key, choices in CHOICES.items():
            among(key, keys[key], *choices)
        classes = [*SavedClasses(shell.store).all()]
        if keys["cards"] == MISSED and "class" not in given and len(classes) == 1:
            keys["class"] = classes[0]
        # A link may be opened on a device that does not have the class.
        if keys["class"] not in classes:
            keys["class"] = NO_CLASS
        missed, slips = _found_hard(shell, keys["class"])
        seed = whole_number("seed", given.get("seed", "0"))
        if missed and keys["cards"] == MISSED:
            return Chosen(keys, Starter(missed.deck, seed, 0, missed.cards, slips), missed)
        keys |= {"cards": "deck", "deck": shell.decks.present_name(keys["deck"])}
        deck: Deck = shell.decks.named(keys["deck"])
        level = 0 if keys["level"] == ANY_LEVEL else int(keys["level"])
        return Chosen(keys, Starter(deck, seed, level, {}, slips), missed)

    @property
    def form(self) -> Form:
        return Form(self.keys["form"])

    def link(self, **changes: str) -> str:
        keys = {**self.keys, **changes}
        return link("starter", **{k: v for k, v in keys.items() if k == "deck" or v != USUAL.get(k)})


def _found_hard(shell: Shell, class_id: str) -> tuple[Missed | None, list[str]]:
    """The cards that were missed on the last day when any was, and the commonest slips of late."""
    results = SavedResults(shell.store)
    recent = [*results.of_class(class_id)][-RECENT_DAYS:]
    days = [[*results.load(each).hand_ins.values()] for each in reversed(recent)]
    slips = commonest((hand_in.slips for day in days for hand_in in day), SLIPS_SHOWN)
    found = (
        last_missed(
            day,
            decks_played(
                shell.store, shell.decks, (part.deck for each in day for part in each.parts if part.missed)
            ),
        )
        for day in days
    )
    return next(filter(None, found), None), [each.thing for each in slips]
