"""Line icons and suits, on a grid of 24."""

import htpy as h

from getsmart_app.widgets.remembering import remembered
from getsmart_core.cards.card import Suit

_RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"
ICONS = {
    "again": "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L20 9M20 4v5h-5",
    "back": "M14.5 5l-7 7 7 7",
    "book": "M12 6.5C10 4.8 6.5 4.5 3 5v13.5c3.5-.5 7-.2 9 1.5 2-1.7 5.5-2 9-1.5V5c-3.5-.5-7-.2-9 1.5V20",
    "board": "M3 4h18M4.5 4v11h15V4M8 11.5l2.5-3 2.5 2 3-3.5M12 15v2.5M8.5 21l3.5-3.5 3.5 3.5",
    "bulb": "M9 17.5c0-3-3.5-3.5-3.5-8a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5-3.5 8zM10 21h4",
    "clock": f"{_RING}M12 7v5l3.2 2",
    "close": "M6 6l12 12M18 6L6 18",
    "copy": "M9 9h11.5v11.5H9zM5.5 15h-2V3.5H15v2",
    "decks": "M4 7h11v14H4zM8.5 7V3.5H20V17h-5",
    "done": f"{_RING}M8 12.3l2.8 2.8L16.2 9.5",
    "down": "M6 9.5l6 6 6-6",
    "download": "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
    "erase": "M9 5h11a1.5 1.5 0 0 1 1.5 1.5v11A1.5 1.5 0 0 1 20 19H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "eye-shut": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0M4 21L20 3",
    "flag": "M5.5 21V4M5.5 4.5H19l-3 4.5 3 4.5H5.5",
    "fraction": "M9 2h6v6H9zM9 16h6v6H9zM4 12h16",
    "forward": "M9.5 5l7 7-7 7",
    "hand": "M8.5 14V3.8a1.8 1.8 0 0 1 3.6 0V9.6a1.5 1.5 0 0 1 2.9.6a1.5 1.5 0 0 1 2.9.8a1.4 1.4 0 0 1 2.6.9"
    "V16c0 3.5-2 6-5.5 6h-2c-2 0-3.3-.8-4.5-2.5l-4-5.4a1.6 1.6 0 0 1 2.4-2z",
    "home": "M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10",
    "info": f"{_RING}M12 11v5.5M12 7.5v.1",
    "key": "M3 15.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M10.8 12.2L20 3M16.5 6.5l3 3",
    "keyboard": "M2.5 6h19v12h-19zM6.5 10v.1M10.2 10v.1M13.8 10v.1M17.5 10v.1M8 14.5h8",
    "left": "M20 12H5M11 6l-6 6 6 6",
    "lens": "M3.5 10.5a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15.5 15.5L21 21",
    "lines": "M4 5.5h16M4 12h11M4 18.5h6M14.5 18l2.3 2.3 4.2-4.8",
    "mixed": "M1.5 8.5h6v7h-6zM14 2h6v6h-6zM14 16h6v6h-6zM11 12h12",
    "next": "M4 12h15M13 6l6 6-6 6",
    "pause": "M8 6v12M9 6v12M15 6v12M16 6v12",
    "pencil": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "people": "M5.6 8a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0M2.5 20c.4-4 3-6 6.5-6s6.1 2 6.5 6"
    "M16 4.8a3.4 3.4 0 0 1 0 6.4M18.3 14.5c1.9.8 3 2.7 3.2 5.5",
    "person": "M8 7.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 21c.5-4.5 3.5-6.5 7.5-6.5s7 2 7.5 6.5",
    "play": "M8 5.5v13l10.5-6.5z",
    "power": "M3 10h11v11H3zM16.5 3h5v5h-5z",
    "printer": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "qr": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.1M14 20v.1M17.5 20H20v-2.5",
    "robot": "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M10.5 3.5h3"
    "M9 12.5v1.5M15 12.5v1.5M1.5 12.5v3M22.5 12.5v3",
    "speaker": "M3.5 9.5H7L12 5v14l-5-4.5H3.5zM15.5 9a4.2 4.2 0 0 1 0 6M18.3 6.2a8.2 8.2 0 0 1 0 11.6",
    "sparkle": "M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM18.5 2.5v5M16 5h5",
    "swap": "M4 8.5h15M15.5 5L19 8.5l-3.5 3.5M20 15.5H5M8.5 12L5 15.5l3.5 3.5",
    "tick": "M5 12.5l4.5 4.5L19 7.5",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5.5 4 6M17 6h3.5c0 4-1.5 5.5-4 6M12 15v5M8 20h8",
}
SUITS = {
    Suit.HEARTS: "M12 22.5C9.5 18.5 1.5 13.8 1.5 7.8 1.5 4.4 4 2.2 6.8 2.2c2.4 0 4.4 1.5 5.2 4"
    " .8-2.5 2.8-4 5.2-4 2.8 0 5.3 2.2 5.3 5.6 0 6-8 10.7-10.5 14.7Z",
    Suit.DIAMONDS: "M12 .5Q16 7 21 12 16 17 12 23.5 8 17 3 12 8 7 12 .5Z",
    Suit.CLUBS: "M12 1a5 5 0 0 1 3.6 8.5A5 5 0 1 1 13 16.3c0 3 1 5.2 3 6.9H8c2-1.7 3-3.9 3-6.9"
    "A5 5 0 1 1 8.4 9.5 5 5 0 0 1 12 1Z",
    Suit.SPADES: "M12 .6C14.5 5 22 9 22 14.2c0 2.8-2.1 4.6-4.5 4.6-2 0-3.7-1-4.6-2.6.1 3 1 5.3 3 7H8.1"
    "c2-1.7 2.9-4 3-7-.9 1.6-2.6 2.6-4.6 2.6C4.1 18.8 2 17 2 14.2 2 9 9.5 5 12 .6Z",
}


def _drawing(classes: str, path: str) -> h.Node:
    return h.svg(class_=classes, viewBox="0 0 24 24", aria_hidden="true")[h.path(d=path)]


@remembered
def icon(name: str) -> h.Node:
    return _drawing(f"icon icon-{name}", ICONS[name])


def suit_icon(suit: Suit) -> h.Node:
    return _drawing("suit", SUITS[suit])
