"""Crazy eights: what has happened in the last round of turns, and why a play was refused."""

from collections.abc import Iterator

import htpy as h
from markupsafe import Markup

from getsmart_app.table.scene import Scene
from getsmart_app.teaching.comparing import chain, joined, show_steps, why, worked_out
from getsmart_app.widgets.icons import suit_icon
from getsmart_app.widgets.maths import sentence
from getsmart_app.widgets.people import avatar
from getsmart_core.algebra.notation.tree import Tree
from getsmart_core.cards.card import Card, Show
from getsmart_core.games.crazy_eights.turns import Close, EightsView, Fit, Play, Turn
from getsmart_text import Texts
from getsmart_text.speech import card_name

EightsScene = Scene[EightsView]

# The characters of maths that the panel has room for in a line.
LONGEST_LINE = 30


def index(texts: Texts, shown: Card) -> Markup:
    """A card's rank and suit."""
    label = card_name(texts, shown)
    return Markup(
        h.span(class_={"index": True, "red": shown.suit.red}, role="img", aria_label=label)[
            str(shown.rank), suit_icon(shown.suit)
        ]
    )


def worked(play: Play, target: Card) -> Tree | None:
    """A play as one expression. Not where that would do the finding or the reading off for the player."""
    cards = (*play.cards, target)
    if any(shown.finding or not shown.combines or shown.show is not Show.FORMULA for shown in cards):
        return None
    if sum(len(shown.written) for shown in cards) > LONGEST_LINE:
        return None
    return joined([shown.tree for shown in play.cards], play.operation)


def indices(texts: Texts, play: Play) -> Markup:
    return Markup(" {} ").format(play.sign).join(index(texts, shown) for shown in play.cards)


def deeds(scene: EightsScene, turn: Turn) -> Iterator[h.Node]:
    texts = scene.texts
    if turn.refused:
        yield sentence(texts, "crazy-eights.did.try", cards=indices(texts, turn.refused))
    if turn.close is Close.TOO_SLOW:
        yield texts("crazy-eights.did.run-out")
    if turn.earning and not turn.laid:
        deed = "crazy-eights.did.not-earn" if turn.close else "crazy-eights.did.begin"
        yield sentence(texts, deed, cards=indices(texts, turn.earning.play))
    if turn.drawn:
        yield texts("crazy-eights.did.draw", count=turn.drawn)
    if turn.close is Close.PASSED:
        yield texts("crazy-eights.did.pass")
    if play := turn.laid:
        kind, suit = turn.rests_on(play), texts(f"crazy-eights.{play.suit}")
        yield sentence(texts, f"crazy-eights.did.{kind}", cards=indices(texts, play), suit=suit)
        if turn.earning and not turn.earning.attempt.needs_working:
            yield texts("crazy-eights.did.earn")
    if turn.knock:
        who = scene.names(turn.knock.seat)
        yield h.b(".knocked")[texts("crazy-eights.did.forget", who=who, count=turn.knock.drawn)]


def story(scene: EightsScene, turn: Turn, *, latest: bool) -> h.Node:
    told, play, proof = [[deed, " "] for deed in deeds(scene, turn)], turn.laid, None
    if latest and play and turn.rests_on(play) in (Fit.EQUAL, Fit.COMBINATION):
        written = worked(play, turn.target)
        proof = chain(scene.texts, written, ("=", turn.target.tree)) if written else None
    return (
        bool(told)
        and h.li(class_={"latest": latest})[
            avatar(scene.players, turn.seat), h.p[h.b[scene.names(turn.seat)], " ", told, proof]
        ]
    )


def news(scene: EightsScene) -> h.Element:
    """The latest turns first, so that what does not fit is the oldest."""
    view = scene.view
    turn = view.turn
    under_way = (
        not turn.close and (turn.drawn or turn.refused or turn.earning) and not scene.is_person(turn.seat)
    )
    turns = [*view.past, *([turn] if under_way else [])][::-1]
    stories = [story(scene, told, latest=told is turns[0]) for told in turns]
    opening = h.li[scene.texts("crazy-eights.begins", who=scene.names(turn.seat))]
    return h.div(".happened")[h.ul[stories or opening]]


def refusal(scene: EightsScene, turn: Turn) -> h.Element:
    """V12: the play beside the card that it did not match, and in practice, why."""
    texts, play = scene.texts, turn.refused
    assert play
    written = worked(play, turn.target)
    verdict = "crazy-eights.no-combination" if play.operation else "crazy-eights.no-match"
    if turn.close:
        outcome = texts("crazy-eights.turn-lost", who=scene.names(turn.seat))
    else:
        outcome = texts("crazy-eights.try-again")
    return h.div(f"#refusal-{turn.number}-{turn.misses}.refusal", data_said=True)[
        h.h2[sentence(texts, verdict, cards=indices(texts, play), top=index(texts, turn.target))],
        chain(texts, written, ("≠", turn.target.tree)) if written else None,
        reasons(texts, turn, play),
        h.p[outcome],
        bool(turn.why) and show_steps(texts, (*play.cards, turn.target), operation=play.operation),
    ]


def reasons(texts: Texts, turn: Turn, play: Play) -> h.Node:
    if not turn.why:
        return None
    if not play.operation:
        return why(texts, turn.why[0])
    simplest = [*(comparison.simplest[0] for comparison in turn.why), turn.why[0].simplest[1]]
    return worked_out(texts, simplest, play.operation)
