"""The editor's rows: a field for each, its card's face, and what is wrong with it."""

from collections.abc import Mapping

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Fold
from getsmart_app.actions.pages import Remove
from getsmart_app.faces.faces import face
from getsmart_app.pages.teacher.decks.editor import Cell, Editor, Reading
from getsmart_app.widgets.controls import button, icon_button
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import inline
from getsmart_app.widgets.remembering import remembered
from getsmart_core.algebra.exact.expression import reread
from getsmart_core.cards.card import Card, Rank, Show, Suit
from getsmart_core.decks.drafts import MENDED_BY_KIND, DraftRow, readings
from getsmart_core.decks.reading.faces import Said
from getsmart_core.decks.reading.files import doubts
from getsmart_core.decks.reading.kinds import KIND_NAMES, suitable_shows
from getsmart_core.decks.reading.prose import LONGEST_TEXT, reads_as_words
from getsmart_core.faults import BadInput, Fault
from getsmart_text import Texts
from getsmart_text.wording import topic_words

# What every expression passes through as it is typed.
_HALF_TYPED = ("notation.empty", "notation.unfinished", "notation.not-closed", "deck.side-missing")
_IN_THE_TEXT = ("deck.no-text", "deck.long-text")
_IN_THE_FOLD = (
    "deck.unknown-suit",
    "deck.unknown-rank",
    "deck.unknown-kind",
    "deck.unknown-units",
    "deck.card-twice",
    "deck.no-card-left",
)


def listing(editor: Editor) -> h.Element:
    texts, rows, entries, faulty = editor.texts, editor.rows.by_key, editor.rows.review.entries, editor.faulty
    usual = entries[0].said.kind.shows if entries else ()
    notes = doubts(entries)
    faces: dict[int, tuple[Card, ...]] = {}
    for entry in entries:
        faces[entry.row] = (*faces.get(entry.row, ()), entry.card())
    drawn = []
    for number, (key, row) in enumerate(rows.items(), 1):
        fault = faulty.get(number)
        if fault and key == editor.typing and fault.cause in _HALF_TYPED:
            fault = None
        wrong = (texts.fault(fault), tuple(readings(row, fault))) if fault else None
        more = f"row-{key}" in editor.shell.unfolded or (fault is not None and fault.cause in _IN_THE_FOLD)
        last, mark = number == len(rows), editor.splits if key == editor.typing else 0
        note = texts.fault(notes[number]) if number in notes and not fault else ""
        told = fault or notes.get(number)
        offer = _offer(texts, key, row, told) if told else None
        in_text = fault is not None and fault.cause in _IN_THE_TEXT
        cards = faces.get(number, ())
        drawn.append(
            _row(texts, key, number, row, cards, wrong, in_text, note, offer, usual, more, last, mark)
        )
    return h.ol(".card-rows")[drawn]


def _offer(texts: Texts, key: str, row: DraftRow, told: Fault) -> tuple[str, Cell] | None:
    """What puts a fault or a note right with one tap."""
    if kind := MENDED_BY_KIND.get(told.cause):
        return texts(f"editor.as-kind.{kind}"), Cell("kind", key, kind)
    if not row.text and reads_as_words(row.expression):
        return texts("editor.as-text"), Cell("show", key, Show.TEXT.value)
    return None


@remembered
def _row(
    texts: Texts,
    key: str,
    number: int,
    row: DraftRow,
    cards: tuple[Card, ...],
    wrong: tuple[str, tuple[tuple[str, str], ...]] | None,
    in_text: bool,
    note: str,
    offer: tuple[str, Cell] | None,
    usual: tuple[Show, ...],
    more: bool,
    last: bool,
    splits: int,
) -> h.Node:
    shows = {str(show): texts(f"editor.show.{show}") for show in _shows(cards, usual, row.show)}
    levels = {level: texts("editor.level", level=level) for level in "123"}
    show = _choice(texts, key, number, "show", shows, row.show)
    show_in_sight = bool(usual[1:] and len(shows) > 2) or row.show != Show.FORMULA
    with_units = bool(row.units) or any(
        card.measured and card.show.read_as is not Show.FORMULA for card in cards
    )
    as_kind = offer and button(*offer, "light")
    # A text area, since an input would run the lines of a paste together.
    field = h.textarea(
        f"#card-{key}",
        data_input=Cell("expression", key),
        # A paste may leave the field's markup as it was, and the field must still be emptied.
        data_splits=splits or None,
        rows=1,
        placeholder=last and texts("editor.first-card" if number == 1 else "editor.next-card"),
        aria_label=texts("editor.row", number=number),
        aria_invalid=bool(wrong) and not in_text and "true",
        aria_describedby=bool(wrong or note) and f"fault-{key}",
        autocomplete="off",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
    )[row.expression]
    return h.li(f"#row-{key}", class_={"faulty": bool(wrong), "last": last})[
        h.span(".number", aria_hidden="true")[number],
        h.div(".fields")[row.worded and not last and _text(texts, key, number, row, wrong=in_text), field],
        not last
        and [
            h.div(".looks")[[h.div[face(texts, card)] for card in cards]],
            h.div(".kinds")[_choice(texts, key, number, "level", levels, row.level), show_in_sight and show],
            h.button(
                ".button.square.plain",
                data_do=Fold(f"row-{key}"),
                aria_expanded=str(more).lower(),
                aria_label=texts("editor.more", number=number),
            )[icon("down")],
            icon_button(texts("editor.remove", number=number), Remove(key), "close", "plain"),
            wrong and _fault(texts, key, *wrong, as_kind),
            bool(note) and h.div(".remark")[h.p(f"#fault-{key}")[note], as_kind],
            more and _more(texts, key, number, row, None if show_in_sight else show, with_units=with_units),
        ],
    ]


def _text(texts: Texts, key: str, number: int, row: DraftRow, *, wrong: bool) -> h.Node:
    """It stands over the field of the maths. It has no `maxlength`, which would cut a paste short."""
    return [
        h.textarea(
            f"#text-{key}",
            data_input=Cell("text", key),
            rows=2,
            placeholder=texts("editor.text-here", limit=LONGEST_TEXT),
            aria_label=texts("editor.in-row", what=texts("editor.column.text"), number=number),
            aria_invalid=wrong and "true",
            aria_describedby=wrong and f"fault-{key}",
        )[row.text],
        h.label(for_=f"card-{key}")[h.small[texts("editor.kept-back")]],
    ]


def _shows(cards: tuple[Card, ...], usual: tuple[Show, ...], chosen: str) -> list[Show]:
    """A row that gives no card yet may have any of its deck's faces, which are `usual`."""
    if cards:
        fitting = suitable_shows(Said(type(cards[0]), cards[0].text))
    else:
        fitting = [*usual] if usual[1:] else [*Show]
    return [show for show in Show if show in (*fitting, Show.TEXT, chosen)]


def _choice(
    texts: Texts, key: str, number: int, column: str, options: Mapping[str, str], chosen: str
) -> h.Element:
    """A word from a file that is none of the options is shown too, until it has been put right."""
    label = texts("editor.in-row", what=texts(f"editor.column.{column}"), number=number)
    return h.select(f"#{column}-{key}", data_input=Cell(column, key), aria_label=label)[
        [
            h.option(value=option, selected=option == chosen)[options.get(option, option)]
            for option in dict.fromkeys((*options, chosen))
        ]
    ]


def _more(texts: Texts, key: str, number: int, row: DraftRow, show: h.Node, *, with_units: bool) -> h.Element:
    dealt = {"": texts("editor.dealt")}
    suits = dealt | {str(suit): f"{suit.symbol} {texts(f'editor.suit.{suit}')}" for suit in Suit}
    kinds = {kind: texts(f"editor.kind.{kind}") for kind in KIND_NAMES}
    fields = {
        "show": show,
        "suit": _choice(texts, key, number, "suit", suits, row.suit),
        "rank": _choice(texts, key, number, "rank", dealt | {str(rank): rank for rank in Rank}, row.rank),
        # A file or an offer brings one, and here it can be changed or taken away.
        "kind": bool(row.kind) and _choice(texts, key, number, "kind", dealt | kinds, row.kind),
        "units": with_units
        and h.input(f"#units-{key}", data_input=Cell("units", key), value=row.units, placeholder="km, kr"),
        "topic": h.input(
            f"#topic-{key}",
            data_input=Cell("topic", key),
            value=topic_words(texts, row.topic),
            placeholder=dealt[""],
            maxlength=60,
        ),
    }
    return h.div(".more")[
        [h.label[h.small[texts(f"editor.column.{name}")], field] for name, field in fields.items() if field]
    ]


def _fault(
    texts: Texts, key: str, words: str, choices: tuple[tuple[str, str], ...], offer: h.Node
) -> h.Element:
    return h.div(".fault")[
        h.p(f"#fault-{key}")[words],
        [_reading(texts, reading, Reading(key, whole)) for reading, whole in choices],
        offer,
    ]


def _reading(texts: Texts, reading: str, action: Action) -> h.Node:
    try:
        shown = inline(texts, reread(reading).tree)
    except BadInput:
        return button(reading, action, "light")
    label = texts("editor.reading", reading=reading)
    return h.button(".button.light.reading", data_do=action)[h.span(".unseen")[label], shown]
