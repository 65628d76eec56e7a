"""Before the deal: the rules, who plays, and the other settings folded away."""

from typing import Any

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Start
from getsmart_app.games.registry import GAME_SCREENS, can_face, picture
from getsmart_app.games.rules import rules
from getsmart_app.links import PERSON, SEATS, Deal
from getsmart_app.pages.deck_choice import deck_choice
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil.match.playing import start
from getsmart_app.pages.pupil.setting_up import Name, SettingUp, Support
from getsmart_app.widgets.controls import button, choosing, fold, icon_button, one_of, seating_choice
from getsmart_app.widgets.page import page
from getsmart_app.widgets.people import avatar
from getsmart_core.play.record import LONGEST_NAME, Skill
from getsmart_core.play.registry import find_game
from getsmart_core.play.settings import Setting
from getsmart_text import Texts
from getsmart_text.wording import choice_words, name, settings_words


class SetUp(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        keys = shell.address.keys
        self._choices = SettingUp(shell.store, shell.decks, find_game(keys.get("game", "")))
        self._choices.choose_deck(keys.get("deck", self._choices.deal.deck))

    def act(self, action: Action) -> None:
        if action == Start():
            start(self.shell, self._choices.deal, self._choices.players)
        else:
            self._choices.act(action)

    def look_again(self) -> None:
        self._choices.choose_deck(self._choices.deal.deck)

    def draw(self) -> h.Node:
        return set_up(self.shell, self._choices)


def set_up(shell: Shell, choices: SettingUp) -> h.Element:
    texts, facing, unfolded = shell.texts, shell.facing, shell.unfolded
    deal, faults = choices.deal, choices.faults
    game = deal.game
    counts = {str(count): str(count) for count in game.players}
    unused = game.unused(deal.settings, deal.players)
    offered = [setting for setting in game.settings if setting.key not in unused]
    chosen = settings_words(texts, {setting.key: deal.settings[setting.key] for setting in offered})
    return page(
        texts,
        "setup",
        texts(f"game.{game.id}"),
        h.div(".columns")[
            about_game(shell, choices),
            h.section(".box.choices")[
                h.div(".scroll")[
                    row(
                        texts("setup.players"),
                        one_of(texts("setup.players"), choosing("players"), counts, str(deal.players)),
                    ),
                    seats(texts, choices),
                    len(game.decks) + len(shell.decks.own()) > 1
                    and row(texts("setup.deck"), deck_choice(shell, game.decks, deal.deck)),
                    can_face(game.id, choices.players)
                    and row(texts("seating"), seating_choice(texts, facing)),
                    fold(
                        h.span[h.b[texts("setup.settings")], h.small[chosen]],
                        "settings",
                        "settings" in unfolded,
                    ),
                    "settings" in unfolded and [setting_row(texts, deal, setting) for setting in offered],
                    "settings" in unfolded and support_row(texts, choices),
                ],
                [h.p(".fault", role="alert")[texts.fault(fault)] for fault in faults],
                button(texts("setup.start"), None if faults else Start(), "primary", "play", key="Enter"),
            ],
        ],
    )


def about_game(shell: Shell, choices: SettingUp) -> h.Element:
    texts, deal, to_beat = shell.texts, choices.deal, GAME_SCREENS[choices.deal.game.id].to_beat
    return h.section(".box.about-game")[
        picture(texts, deal.game.id),
        rules(texts, deal.game.id, deal.settings, deal.players),
        to_beat(texts, record, shell.matches) if to_beat and (record := choices.record) else None,
    ]


def row(label: str, control: h.Node, note: str | None = None) -> h.Element:
    return h.div(".row")[h.b[label], control, note and h.small[note]]


def seats(texts: Texts, choices: SettingUp, *, names_optional: bool = True) -> h.Element:
    players = choices.players
    teams = choices.deal.game.teams(len(players))
    in_teams = 1 < len(teams) < len(players)
    return h.div(".names")[
        [
            [
                in_teams and h.small[texts("setup.team", number=number)],
                [seat_row(texts, choices, seat) for seat in team],
            ]
            for number, team in enumerate(teams, 1)
        ],
        names_optional and h.small[texts("setup.names-optional")],
    ]


def seat_row(texts: Texts, choices: SettingUp, seat: int) -> h.Element:
    """A name field, or for a computer player its skill, and the button that swaps the one for the other."""
    players, choose, number = choices.players, choosing(SEATS[seat]), seat + 1
    who: h.Node
    if skill := players[seat].computer:
        skills = {str(option): texts(f"skill.{option}") for option in Skill}
        who = one_of(texts("computer", number=number), choose, skills, skill)
        swap = icon_button(texts("setup.to-person", number=number), choose(PERSON), "person", "light")
    else:
        who = h.input(
            f"#name-{seat}",
            data_input=Name(seat),
            value=choices.names[seat],
            placeholder=texts("player", number=number),
            aria_label=texts("setup.name", number=number),
            maxlength=LONGEST_NAME,
            autocomplete="off",
            autocapitalize="words",
            spellcheck="false",
        )
        swap = icon_button(texts("setup.to-computer", number=number), choose(Skill.MEDIUM), "robot", "light")
    return h.div(".seat")[avatar(players, seat), who, choices.deal.game.computers and swap]


def support_row(texts: Texts, choices: SettingUp) -> h.Element:
    players = choices.players
    toggles = [
        h.button(data_do=Support(seat), aria_pressed=str(player.support).lower())[name(texts, players, seat)]
        for seat, player in enumerate(players)
        if not player.computer
    ]
    label = texts("setup.support")
    return row(
        label, h.div(".one-of", role="group", aria_label=label)[toggles], texts("setup.support-explained")
    )


def setting_row(texts: Texts, deal: Deal, setting: Setting[Any]) -> h.Element:
    key, choice = setting.key, deal.settings[setting.key]
    options = {option: choice_words(texts, key, option) for option in setting.choices}
    label = texts(f"setting.{key}")
    notes = (texts.get(f"note.{scope}{key}.{choice}") for scope in (f"{deal.game.id}.", f"{deal.deck}.", ""))
    return row(label, one_of(label, choosing(key), options, choice), next(filter(None, notes), None))
