"""A lesson as the teacher puts it together. It is all in the address, so a link can preset it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from getsmart_app.links import SEATS, Deal, among, link, whole_number
from getsmart_app.pages.lessons import deal_of
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import day_at
from getsmart_app.pages.starting import starting_deal
from getsmart_app.storage.classes import NO_CLASS, SavedClasses
from getsmart_app.storage.lessons import SavedLessons
from getsmart_core.classroom.choices import MOST_ACTIVITIES, NUMBERS, OWN, Activity, Ask, Choices
from getsmart_core.classroom.codes import write_code
from getsmart_core.classroom.lessons import Lesson, TeachersDeck, obstacles
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import Fault, refusal
from getsmart_core.play.registry import GAMES

USUAL_GAME = "war"
# What holds for the whole lesson, with the usual choice first.
FOR_ALL = {"where": ("school", "home"), "ask": (*Ask,), "deal": ("own", "same"), "key": ("closed", "open")}


class Plan(NamedTuple):
    deals: tuple[Deal, ...]
    chosen: Mapping[str, str]
    """Those of FOR_ALL that have been chosen, the `class`, the `seed`, and the activity it is `at`."""

    @staticmethod
    def read(shell: Shell, keys: Mapping[str, str]) -> "Plan":
        chosen = {key: keys[key] for key in (*FOR_ALL, "class", "seed", "at", "anew") if key in keys}
        for key in FOR_ALL.keys() & chosen:
            among(key, chosen[key], *FOR_ALL[key])
        if "seed" in chosen:
            whole_number("seed", chosen["seed"])
            chosen.setdefault("deal", "same")
        each: dict[int, dict[str, str]] = {1: {}}
        # Who sits at a table is the pupils' choice.
        for key in (key for key in keys if key not in (*chosen, "players", *SEATS)):
            later = re.fullmatch(f"([a-z]+)([2-{MOST_ACTIVITIES}])", key)
            each.setdefault(int(later[2]) if later else 1, {})[later[1] if later else key] = keys[key]
        deals = (deal_from(shell, each[place], as_linked="seed" in chosen) for place in sorted(each))
        return Plan(tuple(deals), chosen)

    @staticmethod
    def of(shell: Shell, lesson: Lesson) -> "Plan":
        """With the teacher's own deck, which may be mended, and not the lesson's copy of it."""
        choices, deals = lesson.choices, []
        for at, activity in enumerate(lesson.activities):
            deal = deal_of(lesson, at, shell.decks)
            if lesson.own and activity.deck == OWN:
                deal = deal._replace(deck=shell.decks.name_of(lesson.own.text))
            deals.append(deal)
        chosen = {
            "where": "home" if choices.homework else "school",
            "ask": choices.ask,
            "deal": "same" if choices.same_deal else "own",
            "key": "open" if choices.answer_key_open else "closed",
            "class": lesson.tag or NO_CLASS,
            "seed": str(choices.number),
        }
        return Plan(tuple(deals), chosen)

    def anew(self) -> "Plan":
        """The same activities, for a class that is yet to be chosen and under another code."""
        chosen = {key: choice for key, choice in self.chosen.items() if key not in ("class", "seed")}
        return self._replace(chosen=chosen | {"anew": "yes"})

    def choosing(self, **choices: str) -> "Plan":
        return self._replace(chosen={**self.chosen, **choices})

    def address(self) -> str:
        keys = {
            key + (str(place) if place > 1 else ""): choice
            for place, deal in enumerate(self.deals, 1)
            for key, choice in {"game": deal.game.id, "deck": deal.deck, **deal.settings}.items()
        }
        return link("hand-out", **keys, **self.chosen)

    @property
    def at(self) -> int:
        return next((at for at in range(len(self.deals)) if self.chosen.get("at") == str(at + 1)), 0)

    def class_id(self, shell: Shell) -> str:
        """Empty for none. A teacher with one class need not choose it."""
        classes = SavedClasses(shell.store).all()
        class_id = self.chosen.get("class", next(iter(classes)) if len(classes) == 1 else "")
        return class_id if class_id in classes else ""

    def choice(self, shell: Shell, key: str) -> str:
        """A hand-in says who played where the teacher has a use for it: with a class list, or as homework."""
        if key in self.chosen or key != "ask":
            return self.chosen.get(key, FOR_ALL[key][0])
        # One who has not chosen among their classes is most likely about to teach one of them.
        class_id, classes = self.class_id(shell), SavedClasses(shell.store).all()
        meant = [class_id] if class_id else [] if "class" in self.chosen else [*classes]
        if pupils := [each for one in meant for each in classes[one].pupils]:
            return Ask.NAME if any(each.name for each in pupils) else Ask.NUMBER
        return Ask.NAME if self.choice(shell, "where") == "home" else Ask.NOTHING

    def lesson(self, shell: Shell) -> Lesson:
        """The same choices for the same class on one day give the same code. Another class gets another."""
        names = {shell.decks.present_name(deal.deck) for deal in self.deals if deal.deck not in BUILT_IN}
        if len(names) > 1:
            raise refusal("lesson.two-own-decks")
        own = None
        for name in names:
            kept = shell.decks.own().get(name)
            own = TeachersDeck(kept.title if kept else "", shell.decks.text_of(name))
        choices = Choices(
            tuple(
                Activity(each.game.id, each.deck if each.deck in BUILT_IN else OWN, each.settings)
                for each in self.deals
            ),
            Ask(self.choice(shell, "ask")),
            same_deal=self.choice(shell, "deal") == "same",
            number=0,
            answer_key_open=self.choice(shell, "key") == "open",
            homework=self.choice(shell, "where") == "home",
        )
        class_id = self.class_id(shell)
        number = self._number(shell, Lesson.of(choices, own).choices, class_id)
        return Lesson.of(choices._replace(number=number), own)._replace(tag=class_id)

    def _number(self, shell: Shell, choices: Choices, class_id: str) -> int:
        lessons, today = SavedLessons(shell.store), day_at(shell.device.date())
        labels, seed = lessons.labels, self.chosen.get("seed")
        for code, label in labels.items() if seed is None and "anew" not in self.chosen else ():
            if (label.day, label.class_id) == (today, class_id) and (kept := lessons.find(code)):
                earlier = kept.lesson.choices
                if earlier == choices._replace(number=earlier.number):
                    return earlier.number
        number = (shell.device.random() if seed is None else int(seed)) % NUMBERS
        while (taken := labels.get(write_code(choices._replace(number=number)))) and (
            seed is None or taken.class_id != class_id
        ):
            number = (number + 1) % NUMBERS
        return number


def offers(shell: Shell, game: str, deck: str) -> bool:
    """A teacher's own deck is not swapped for another. The page says what stands in its way."""
    return deck not in BUILT_IN or shell.decks.can_carry(deck, game)


def deal_from(shell: Shell, keys: Mapping[str, str], *, as_linked: bool = False) -> Deal:
    """A lesson that has been shown is read `as_linked`, with no menu's choices, and so keeps its code."""
    keys = {**keys}
    if "deck" in keys:
        keys["deck"] = shell.decks.present_name(keys["deck"])
    if "game" not in keys:
        keys["game"] = game_for(shell, keys["deck"]) if "deck" in keys else USUAL_GAME
    return Deal.read(keys) if as_linked else starting_deal(shell, keys, handing_out=True)


def game_for(shell: Shell, deck: str, wanted: tuple[str, ...] = (USUAL_GAME, "function-war")) -> str:
    games = (game for game in (*wanted, *GAMES) if offers(shell, game, deck))
    playable = (game for game in games if not in_the_way(shell, Deal.read({"game": game, "deck": deck})))
    return next(playable, USUAL_GAME)


def in_the_way(shell: Shell, deal: Deal) -> tuple[Fault, ...]:
    """Nothing, if a table of any size can play."""
    found = obstacles(deal.game, deal.settings, shell.decks.named(deal.deck))
    return found[deal.game.players[0]] if all(found.values()) else ()
