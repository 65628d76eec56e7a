"""The pages around the games, which have a header with the way back, and their rows of choices."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import htpy as h

from getsmart_app.actions.anywhere import Go
from getsmart_app.links import Deal
from getsmart_app.pages.deck_chooser import deck_chooser
from getsmart_app.pages.page import Page
from getsmart_app.storage.decks import NotCompiled
from getsmart_app.widgets.controls import choosing, icon_button, language_choice, one_of
from getsmart_app.widgets.page import heading
from getsmart_core.faults import BadInput, Fault
from getsmart_core.play.match import obstacles_to
from getsmart_core.play.settings import LEVEL, Setting
from getsmart_text.wording import choice_words, topic_words


class MenuPage(Page):
    faults: Sequence[Fault] = ()
    """What was wrong with the last action, where the page says so itself."""

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        """Keeps the page open at a refusal, which would otherwise take its place."""
        try:
            yield
        except BadInput as bad:
            self.faults = bad.faults

    def alerts(self, faults: Iterable[Fault]) -> h.Node:
        return [h.p(".fault", role="alert")[self.texts.fault(fault)] for fault in faults]

    def layout(
        self, title: str, *content: h.Node, above: str = "", more: h.Node = None, name: str = ""
    ) -> h.Node:
        """The arrow leads to the page `above`, which is the menu unless told. `more` goes in the header.

        Style sheets know the page by its name in the address, unless it is given another.
        """
        texts, name = self.texts, name or self.shell.address.page
        arrow = icon_button(texts("back" if above else "to-menu"), Go(f"#{above}"), "back", "light")
        header = h.header[name != "home" and arrow, heading(title), language_choice(texts), more]
        return h.main(f"#{name}.page")[header, content]

    def deck_row(self, chosen: str, game: str = "") -> h.Element:
        return row(self.texts("setup.deck"), deck_chooser(self.shell, chosen, game=game))

    def setting_row(self, deal: Deal, setting: Setting[Any], *more: str) -> h.Element:
        texts, key, choice = self.texts, setting.key, deal.settings[setting.key]
        options = {option: choice_words(texts, key, option) for option in (*setting.choices, *more)}
        if setting.topics_in:
            options = {each: options[each] for each in (setting.default, choice) if each in options}
            # A deck that is not here yet has no topics to choose from.
            with suppress(BadInput, NotCompiled):
                topics = setting.topics_in(self.shell.decks.named(deal.deck)).items()
                options = {setting.default: options[setting.default]}
                options |= {each: topic_words(texts, topic) for each, topic in topics}
        notes = (
            texts.get(f"note.{scope}{key}.{choice}") for scope in (f"{deal.game.id}.", f"{deal.deck}.", "")
        )
        label, closed = texts(f"setting.{key}"), self._without_cards(deal, setting, options.keys() - {choice})
        return row(
            label, one_of(label, choosing(key), options, choice, closed), next(filter(None, notes), None)
        )

    def _without_cards(self, deal: Deal, setting: Setting[Any], options: set[str]) -> set[str]:
        """The topics that the chosen level lacks, or the levels that lack the chosen topic."""
        game, settings = deal.game, deal.settings
        narrowed = any(each.topics_in and settings[each.key] != each.default for each in game.settings)
        if settings[LEVEL.key] in LEVEL.choices and (
            setting.topics_in or (narrowed and setting.key == LEVEL.key)
        ):
            with suppress(BadInput, NotCompiled):
                deck = self.shell.decks.named(deal.deck)
                return {
                    option
                    for option in options.intersection(setting.choices) - {setting.default}
                    if obstacles_to(game, deck, {**settings, setting.key: option}, deal.players)
                }
        return set()


def row(label: str, control: h.Node, note: str | None = None) -> h.Element:
    return h.div(".row")[h.b[label], control, note and h.small[note]]


def choice_row(
    label: str, key: str, options: Mapping[str, str], chosen: str, note: str | None = None
) -> h.Element:
    return row(label, one_of(label, choosing(key), options, chosen), note)
