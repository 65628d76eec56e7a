"""Where the cards of a sorting lie: fanned out in heaps, or on the pages of the tray."""

from collections.abc import Sequence

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.table import Draft, MakeMove, Mark, SetDraft
from getsmart_app.faces.cards import card
from getsmart_app.table.scene import Scene
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import block, named
from getsmart_core.cards.card import Card
from getsmart_core.games.sort.rules import Heap, Miss, SortingView, putting, taking
from getsmart_text import Texts

# A pair shares one screen and one score, so the first seat moves for both.
SEAT = 0
ABREAST = 6
LABEL_EMS = 6.0


class TrayPage(Mark):
    page: int


class AskWhy(Mark):
    heap: int


class OnTop(Mark):
    place: int = 0
    code: str = ""


def loose(
    scene: Scene[SortingView], shown: Card, pointed: Sequence[Card], put: Action | None = None
) -> h.Node:
    """A tap picks it and a second lets go, unless it lies in a heap where the picked card can be `put`."""
    picked = shown.code == scene.tabletop.draft(SEAT).text
    action = None if scene.over else put or SetDraft(SEAT, Draft(("" if picked else shown.code,)))
    return h.button(
        f"#loose-{shown.code}",
        class_={"loose": True, "pointed": shown in pointed},
        data_do=action,
        data_drag=action and shown.code,
        aria_pressed=str(picked).lower(),
    )[card(scene.texts, shown)]


def heap(scene: Scene[SortingView], number: int, pointed: Sequence[Card], *, explained: bool) -> h.Node:
    """An open lane with no places marked, since the count of its cards is for the players to find.

    fanning.js tucks away the cards that it has no room for, and offers the first of them as the new `top`.
    """
    texts, laid, picked = scene.texts, scene.view.heaps[number - 1], scene.tabletop.draft(SEAT).text
    name, top = texts("sort.heap", number=number), (scene.marked(OnTop, number) or OnTop(number)).code
    if laid.cleared:
        return cleared(texts, number, laid)
    elsewhere = picked and all(shown.code != picked for shown in laid.cards)
    put = MakeMove(SEAT, putting(number, picked)) if elsewhere else None
    start = next((place for place, shown in enumerate(laid.cards) if shown.code == top), 0)
    cards = [loose(scene, shown, pointed, put) for shown in (*laid.cards[start:], *laid.cards[:start])]
    return h.section(
        f"#heap-{number}",
        class_={
            "lane": True,
            "laid": bool(cards),
            "wrong": laid.miss is not None,
            "inviting": put is not None,
        },
        aria_label=name,
        data_do=put,
        data_aim=f"heap {number}",
        data_drop=MakeMove(SEAT, putting(number, "")),
        data_to=f"#cleared-{number} .heap",
    )[
        # The count tells of any card that is tucked away.
        h.h2[name, bool(cards) and h.small[texts("score.cards", count=len(cards))]],
        laid.miss and flaw(texts, number, laid.miss, explained=explained),
        bool(cards) and h.div(".fanned")[cards],
        len(cards) > 1
        and h.button(f"#more-{number}.more", data_more=OnTop(number))[texts("sort.more"), icon("down")],
        h.button(
            f"#put-{number}.put",
            data_do=put,
            aria_label=texts("sort.put-in", number=number),
            aria_disabled=put is None and "true",
            tabindex=put is None and "-1",
            data_focus=put is not None,
        )[icon("down"), h.span[texts("sort.put-here")]],
    ]


def flaw(texts: Texts, number: int, miss: Miss, *, explained: bool) -> h.Element:
    """There is room to explain one heap at a time, so the others can be asked about."""
    words = texts(f"sort.flaw.{miss.flaw}")
    if miss.why is None or explained:
        return h.p(".flaw")[words]
    return h.button(f"#ask-{number}.flaw", data_do=AskWhy(number))[words, h.u[texts("sort.ask-why")]]


def cleared(texts: Texts, number: int, laid: Heap) -> h.Element:
    called = laid.cards[0].called
    return h.section(f"#cleared-{number}.lane.cleared", aria_label=texts("sort.heap", number=number))[
        h.h2[icon("tick"), texts("sort.cleared")],
        h.div(".heap.thick")[h.div(".card.back")],
        laid.simplest is not None
        and h.p(".simplest")[bool(called) and named(called), block(texts, laid.simplest.tree, LABEL_EMS)],
    ]


def tray(scene: Scene[SortingView], pointed: Sequence[Card], take_back: Action | None) -> h.Element:
    texts, cards, room = scene.texts, scene.view.tray, scene.abreast(ABREAST)
    pages = max(1, -(-len(cards) // room))
    page = min((scene.marked(TrayPage) or TrayPage(0)).page, pages - 1)
    shown = [loose(scene, face, pointed) for face in cards[page * room :][:room]]
    count = texts("sort.unsorted", count=len(cards))
    return h.section("#tray.tray", aria_label=count, data_drop=MakeMove(SEAT, taking("")))[
        turner(texts, "back", (page - 1) % pages if pages > 1 else None),
        h.div("#tray-cards", data_do=take_back)[shown],
        turner(texts, "forward", (page + 1) % pages if pages > 1 else None),
        h.p[count, pages > 1 and h.span[texts("sort.page", page=page + 1, pages=pages)]],
    ]


def turner(texts: Texts, way: str, page: int | None) -> h.Node:
    return h.button(
        f"#page-{way}.button.square",
        data_do=None if page is None else TrayPage(page),
        data_aim=way,
        aria_label=texts(f"sort.page.{way}"),
        disabled=page is None,
    )[icon(way)]
