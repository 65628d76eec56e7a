"""The table of crazy eights: the public table above, and below it one hand, or the hand-over."""

import htpy as h

from getsmart_app.actions.table import HideHand, MakeMove, Mark, TakeOver
from getsmart_app.faces.cards import card
from getsmart_app.faces.samples import Sample
from getsmart_app.games.crazy_eights import earning, picking, seats
from getsmart_app.games.crazy_eights.news import EightsScene, news, refusal
from getsmart_app.games.crazy_eights.picking import Picked, tapping
from getsmart_app.table.felt import rail, table, to_result
from getsmart_app.table.pad import SHARED, Pad
from getsmart_app.table.scene import GameScreens
from getsmart_app.widgets.controls import button, focused_group, icon_button
from getsmart_app.widgets.icons import icon, suit_icon
from getsmart_core.cards.card import Card, Suit
from getsmart_core.games.crazy_eights.turns import CALL, PASS, Turn
from getsmart_text import Texts

ROWS, ABREAST = 2, 5


class HandPage(Mark):
    stamp: str
    page: int


def draw(scene: EightsScene) -> h.Element:
    texts, turn, seat = scene.texts, scene.view.turn, near_seat(scene)
    if turn.earning and scene.is_person(turn.seat) and scene.handing_over is None and not scene.over:
        return earning.draw(scene, turn.earning)
    hand = scene.view.hands[seat]
    acting = hand is not None and seat == turn.seat and scene.is_person(seat) and not scene.over
    pick = picking.pick_of(scene) if hand and acting else None
    progress = "" if scene.over else texts("crazy-eights.turn", who=scene.names(turn.seat))
    last_turn = texts("crazy-eights.last-turn") if scene.time_up and not scene.over else ""
    # A hand is a secret, and so is what its player has scribbled.
    pad = Pad("", f"seat-{seat}") if hand else SHARED
    return table(
        scene,
        "eights",
        rail(scene, progress, last_turn, tip=f"crazy-eights.tip.{tip(scene, seat, pick)}", pad=pad),
        seats.public_table(scene, seat, acting=acting),
        h.section(f"#tray-{seat}.tray", aria_label=scene.names(seat))[
            bar(scene, seat, pick), held_cards(scene, seat, pick) if hand else no_cards(scene, seat)
        ],
        panel(scene, seat, pick),
    )


def tip(scene: EightsScene, seat: int, pick: Picked | None) -> str:
    view = scene.view
    if not pick:
        return "knock" if 1 in view.counts else "aim"
    if view.counts[seat] == 2:
        return "call"
    if pick.combining:
        return "combine"
    return "lay" if pick.codes else "draw" if view.turn.drawn else "pick"


def near_seat(scene: EightsScene) -> int:
    """Whose place is at the bottom of the screen.

    It stays with whoever played last until another person has a hand to see, so that their call stays too.
    """
    view = scene.view
    for seat, hand in enumerate(view.hands):
        if hand and seats.looking_at(scene, seat) == scene.marked(seats.Look):
            return seat
    if scene.viewer is not None:
        return scene.viewer
    if scene.over or (scene.is_person(view.turn.seat) and view.hands[view.turn.seat]):
        return view.turn.seat
    return next((turn.seat for turn in reversed(view.past) if scene.is_person(turn.seat)), view.turn.seat)


def caller(scene: EightsScene, seat: int, pick: Picked | None) -> int:
    """With open hands the next hand comes at once. Until it is touched, a late call is the last player's."""
    late = [turn.seat for turn in scene.view.past[-1:] if scene.allows(turn.seat, CALL)]
    return late[0] if late and scene.viewer is None and pick and not pick.codes else seat


def hand_stamp(hand: tuple[Card, ...]) -> str:
    return f"{len(hand)}-{hand[-1].code}"


def room(scene: EightsScene) -> int:
    return ROWS * scene.abreast(ABREAST)


def page_of(scene: EightsScene, seat: int, hand: tuple[Card, ...]) -> int:
    """The page that was turned to, until the hand changes. A card that is drawn is shown."""
    turned = scene.marked(HandPage)
    if turned and turned.stamp == hand_stamp(hand):
        return turned.page
    turn = scene.view.turn
    return (len(hand) - 1) // room(scene) if turn.seat == seat and turn.drawn else 0


def bar(scene: EightsScene, seat: int, pick: Picked | None) -> h.Element:
    texts, hand = scene.texts, scene.view.hands[seat]
    pager = None
    if hand and len(hand) > room(scene):
        page, pages = page_of(scene, seat, hand), -(-len(hand) // room(scene))
        pager = h.button(
            "#pager.button.light",
            data_do=HandPage(hand_stamp(hand), (page + 1) % pages),
            data_aim="pager",
            aria_label=texts("crazy-eights.page", page=page + 1, pages=pages),
        )[f"{page + 1}/{pages}", icon("forward")]
    # The row is the same with the hand gone, or the call would move from under a finger that is on its way.
    hiding: h.Node = hand is None and h.span(".button.square.absent")
    if scene.may_hide:
        hiding = icon_button(texts("crazy-eights.hide-hand"), HideHand(), "eye-shut", key="h")
    passing = MakeMove(seat, PASS) if pick and not scene.view.may_draw else None
    return h.div(".bar")[
        seats.who(scene, seat),
        seats.cry(scene, seat),
        seats.shouts(scene, seat, near=seat, caller=caller(scene, seat, pick)),
        scene.is_person(seat) and button(texts("crazy-eights.pass"), passing, "pass"),
        pager,
        hiding,
    ]


def held_cards(scene: EightsScene, seat: int, pick: Picked | None) -> h.Element:
    hand = scene.view.hands[seat]
    assert hand
    start = room(scene) * page_of(scene, seat, hand)
    # Or the focus would go from the hand-over to the button that hides the hand again.
    taken = focused_group(scene.names(seat)) if scene.may_hide else {}
    return h.div("#hand.hand", taken)[
        [held(scene, shown, pick) for shown in hand[start : start + room(scene)]]
    ]


def held(scene: EightsScene, shown: Card, pick: Picked | None) -> h.Node:
    """Never `disabled`, which would swallow the tap that enlarges it between turns."""
    place = pick.codes.index(shown.code) + 1 if pick and shown.code in pick.codes else None
    return h.button(
        f"#held-{shown.code}.held",
        data_do=pick and tapping(scene, pick, shown),
        data_aim=pick and shown.code,
        data_from="#stock",
        aria_pressed=str(bool(place)).lower(),
        aria_disabled=None if pick else "true",
    )[card(scene.texts, shown), pick and pick.combining and place and h.b(".tag")[place]]


def no_cards(scene: EightsScene, seat: int) -> h.Element:
    """V11: in place of a hand that is hidden, or played out."""
    if scene.viewer is None:
        seat = scene.view.turn.seat
    texts, name, count = scene.texts, scene.names(seat), scene.view.counts[seat]
    backs = h.div(".holding")[seats.fan(texts, None, count)] if count else icon("trophy")
    if scene.handing_over is not None:
        # It has no key, so that an Enter too many never shows a hand to the player before.
        take = h.button("#take-over.button.primary", data_do=TakeOver(), data_wary=True)[
            icon("eye"), texts("crazy-eights.take-over", who=name)
        ]
        words = h.h2(tabindex=-1, data_focus=True)[texts("crazy-eights.hand-over", who=name)]
        return h.div("#hand-over.covered")[backs, words, take]
    words = h.h2[texts("crazy-eights.thinks" if count else "crazy-eights.is-out", who=name)]
    return h.div(".covered")[backs, not (scene.over and count) and words]


def refused_turn(scene: EightsScene) -> Turn | None:
    """A person's refused play, for as long as it is theirs to read.

    It gives the top card's simplest form away, so it is gone once the next person has the tablet.
    """
    view = scene.view
    for turn in (view.turn, *reversed(view.past)):
        if not scene.is_person(turn.seat):
            continue
        if turn.refused and not turn.earning and scene.viewer in (None, turn.seat):
            return turn
        if turn.close or turn.drawn:
            break
    return None


def panel(scene: EightsScene, seat: int, pick: Picked | None) -> h.Element:
    texts, view = scene.texts, scene.view
    if pick and pick.combining:
        return picking.two_cards(scene, pick)
    if pick and pick.codes:
        return picking.one_card(scene, pick)
    refused, turn = refused_turn(scene), view.turn
    onward: h.Node = None
    if scene.over:
        title = texts(f"ending.{view.ending}")
        onward = to_result(texts)
    elif pick:
        # What the rules allow, and never which card will do (A5).
        advice = "crazy-eights.play-or-draw" if view.may_draw else "crazy-eights.play-or-pass"
        title = texts(advice, suit=texts(f"crazy-eights.{turn.suit}"))
        onward = picking.start_combining(scene, pick)
    elif seat != turn.seat and scene.is_person(turn.seat) and view.hands[turn.seat]:
        title = texts("crazy-eights.looking", who=scene.names(seat))
        onward = button(
            texts("crazy-eights.look-back"), seats.looking_at(scene, turn.seat), "primary", "back"
        )
    else:
        title = texts("crazy-eights.lately")
    trying_again = refused is turn and not scene.over
    headed = not refused or (bool(onward) and not trying_again)
    # On a phone, a panel that presses stays in sight.
    classes = {"desk": True, "telling": True, "pressing": trying_again or scene.over}
    return h.div("#telling", class_=classes)[
        h.div(".told")[
            headed and h.h2(data_said=bool(pick))[title],
            refusal(scene, refused) if refused else None,
            not trying_again and news(scene),
        ],
        onward and h.div(".buttons")[onward],
    ]


def picture(texts: Texts, sample: Sample) -> h.Node:
    order = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
    suits = [h.span(class_={"red": suit.red})[suit_icon(suit)] for suit in order]
    return [
        [h.div(".card.back")] * 2,
        sample.card(texts, "8", "hearts", 2, 0),
        h.div(".suits")[suits],
    ]


SCREENS = GameScreens(draw, picture, keys=("call", "knock", "hide"), in_passing=("call", "knock"))
