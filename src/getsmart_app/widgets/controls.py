"""Buttons. Each names its action in `data-do`, and the key that presses it, if any, in `data-key`."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Fold, Go, Language, Seating
from getsmart_app.actions.pages import Choose, File
from getsmart_app.links import is_lesson, link
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.remembering import remembered
from getsmart_text import LANGUAGES, Texts


@remembered
def button(
    label: str,
    action: Action | None,
    look: str = "",
    symbol: str = "",
    key: str | None = None,
    aim: str | None = None,
) -> h.Element:
    """With no action it is disabled."""
    named: dict[str, h.Attribute] = {
        "data-do": action,
        "data-key": key,
        "data-aim": aim,
        "data-wary": look == "danger",
    }
    return h.button(named, class_=["button", look], disabled=action is None)[
        symbol and icon(symbol), h.span[label]
    ]


@remembered
def icon_button(label: str, action: Action, symbol: str, look: str = "", key: str | None = None) -> h.Element:
    return h.button(class_=["button square", look], data_do=action, data_key=key, aria_label=label)[
        icon(symbol)
    ]


@remembered
def speaker(texts: Texts, within: str = ".table") -> h.Node:
    """A9: reads the part of the page that it lies `within`. aloud.js shows it, and takes its taps."""
    return h.button(".button.square.speaker", data_aloud=within, aria_label=texts("read-aloud"))[
        icon("speaker")
    ]


def going(page: str = "", **keys: str) -> Go:
    return Go(link(page, **keys))


def hand_in(texts: Texts, made_from: str, match_id: str) -> h.Node:
    """Only for a match that a teacher handed out."""
    return is_lesson(made_from) and button(
        texts("hand-in"), going("hand-in", id=match_id, same="yes"), "light", "qr"
    )


def fold(part: str, title: str, told: str, *, unfolded: bool) -> h.Element:
    """`told` is what has been chosen under it."""
    return h.button(".fold", data_do=Fold(part), aria_expanded=str(unfolded).lower())[
        h.span[h.b[title], h.small[told]], icon("down")
    ]


def one_of(
    label: str,
    action: Callable[[str], Action],
    options: Mapping[str, str],
    chosen: str,
    closed: Collection[str] = (),
) -> h.Element:
    return h.div(".one-of", role="group", aria_label=label)[
        [
            h.button(
                data_do=option not in closed and action(option),
                disabled=option in closed,
                aria_pressed=str(option == chosen).lower(),
                lang=action is Language and option,
            )[words]
            for option, words in options.items()
        ]
    ]


def choosing(key: str) -> Callable[[str], Action]:
    return partial(Choose, key)


def language_choice(texts: Texts) -> h.Element:
    return one_of(texts("language"), Language, LANGUAGES, texts.language)


def seating_choice(texts: Texts, facing: bool) -> h.Element:
    options = {seating: texts(f"seating.{seating}") for seating in ("facing", "beside")}
    return one_of(texts("seating"), Seating, options, "facing" if facing else "beside")


def file_button(label: str, symbol: str, most_bytes: int) -> h.Element:
    chooser = h.input(type="file", data_file=File.verb, data_limit=most_bytes)
    return h.label(".button.light.chooser")[icon(symbol), label, chooser]


def text_field(name: str, typing: Action, text: str, longest: int, **more: h.Attribute) -> h.Node:
    return h.input(f"#{name}", data_input=typing, value=text, maxlength=longest, autocomplete="off", **more)


name_field = partial(text_field, autocapitalize="words", spellcheck="false")


def focused_group(label: str) -> dict[str, h.Attribute]:
    """The attributes of some buttons that take the focus together, so that an Enter too many presses none."""
    return {"role": "group", "aria-label": label, "tabindex": "-1", "data-focus": ""}
