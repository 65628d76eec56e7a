"""Numbers as pictures and on number lines: what is drawn, what is said, and what is refused."""

import re
from fractions import Fraction
from itertools import pairwise

import htpy as h
import pytest

from getsmart_app.faces.faces import face, in_a_line
from getsmart_app.games.crazy_eights.news import worked
from getsmart_core.cards.card import Operation, Rank, Show, Suit
from getsmart_core.cards.face import Picture, Shape
from getsmart_core.cards.kinds.number.card import NumberCard
from getsmart_core.decks.reading.files import read_deck
from getsmart_core.faults import BadInput
from getsmart_core.games.crazy_eights.turns import Play
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import load_texts
from getsmart_text.speech import spoken_face
from tests.sample_decks import built_in

ENGLISH = load_texts("en")


def shown(text, show):
    return NumberCard(Suit.SPADES, Rank.SIX, text, Show(show))


@pytest.mark.parametrize(
    ("text", "shape", "parts", "wholes"),
    [
        ("6/8", "bar", 8, (6,)),
        ("1/4", "circle", 4, (1,)),
        ("0.3", "bar", 10, (3,)),
        ("0.30", "square", 100, (30,)),
        ("7/100", "square", 100, (7,)),
        ("120 %", "square", 100, (100, 20)),
        ("12.5 %", "circle", 8, (1,)),
        ("1 2/4", "circle", 4, (4, 2)),
        ("1.2", "bar", 10, (10, 2)),
        ("13/26", "bar", 2, (1,)),
        ("1/2 + 1/4", "bar", 4, (3,)),
        ("0/5", "circle", 5, (0,)),
        ("8/4", "circle", 4, (4, 4)),
    ],
)
def test_a_picture_is_cut_as_the_card_is_written(text, shape, parts, wholes):
    picture = shown(text, "picture").face
    assert (picture.shape, picture.parts, picture.wholes) == (shape, parts, wholes)


@pytest.mark.parametrize(
    ("text", "steps", "labelled"),
    [
        ("2/3", 3, "0 1"),
        ("6/8", 8, "0 1"),
        ("0.5", 10, "0 1"),
        ("25 %", 4, "0 1"),
        ("-3/2", 4, "-2 -1 0"),
        ("7 1/4", 4, "7 8"),
        ("0.37", 10, "0.3 0.4"),
        ("-3", 10, "-5 0 5"),
        ("0", 10, "-5 5"),
        ("5", 10, "0 10"),
        ("10", 10, "5 15"),
        ("-12", 10, "-20 -10"),
        ("300", 10, "0 1000"),
    ],
)
def test_a_number_line_has_the_ticks_and_labels_of_a_textbook(text, steps, labelled):
    scale = shown(text, "line").face.scale
    assert (len(scale.ticks) - 1, scale.labelled) == (steps, tuple(map(Fraction, labelled.split())))


def test_whatever_is_drawn_can_be_read_off_exactly():
    texts = [f"{above}/{below}" for below in (*range(1, 27), 50, 100) for above in range(-30, 60)]
    pictures = [card for text in texts if not (card := shown(text, "picture")).unshown()]
    lines = [card for text in texts if not (card := shown(text, "line")).unshown()]
    assert len(pictures) > 500 < len(lines)
    for card in pictures:
        picture = card.face
        assert Fraction(sum(picture.wholes), picture.parts) == card.value
        assert picture.parts % picture.rows == 0
        assert picture.parts // picture.rows <= 12
    for card in lines:
        (ticks, labelled), point, _ = card.face
        assert point == card.value
        assert point in {*ticks[1:-1]} - {*labelled}
        assert {ticks[0], ticks[-1]} <= {*labelled} <= {*ticks}
        assert len({high - low for low, high in pairwise(ticks)}) == 1
        assert len(ticks) <= 13


@pytest.mark.parametrize(
    ("show", "words", "cells"),
    [
        ("picture", "shown as a picture", ["-1/2", "9/4", "1/13", "0.123", "√2"]),
        ("line", "read off a number line", ["1/13", "12345", "0.12345", "√2", "10^50"]),
    ],
)
def test_what_cannot_be_drawn_is_refused_when_the_deck_is_read(show, words, cells):
    rows = [f"{cell};{show}" for cell in [*cells, *(f"{above}/8" for above in range(1, 9))]]
    with pytest.raises(BadInput) as refused:
        read_deck("\n".join(["expression;show", *rows]))
    for cell, fault in zip(cells, refused.value.faults, strict=True):
        assert f"“{cell}” cannot be {words}" in ENGLISH.fault(fault)


@pytest.mark.parametrize(
    ("text", "show", "words"),
    [
        ("3/4", "picture", "a bar with 3 of 4 parts shaded"),
        ("5 %", "picture", "a square with 5 of 100 parts shaded"),
        ("5/4", "picture", "a circle with 4 of 4 parts shaded, and a circle with 1 of 4 parts shaded"),
        (
            "0.7",
            "line",
            "a number line from 0 to 1 in 10 equal steps, with a point that lies 7 steps to the right of 0",
        ),
    ],
)
def test_speech_says_what_is_seen(text, show, words):
    assert spoken_face(ENGLISH, shown(text, show).face) == words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("show", ["picture", "line"])
def test_the_number_is_kept_back_in_a_drawing_and_in_a_sentence(language, show):
    texts, card = load_texts(language), shown("0.7", show)
    drawn = str(h.fragment[face(texts, card)])
    read = " ".join(re.findall(r'aria-label="([^"]*)"', drawn) + re.findall(r">([^<]+)<", drawn))
    assert "10" in read
    assert "6♠" in in_a_line(texts, card)
    assert not re.search("0[.,]7", read + in_a_line(texts, card))


def test_a_combination_does_not_write_out_what_a_picture_shows():
    half, picture = shown("1/2", "formula"), shown("1/4", "picture")

    def written(first, second, top):
        return worked(Play((first, second), second, operation=Operation.SUM), top)

    assert written(half, half, half)
    assert written(half, picture, half) is written(half, half, picture) is None


def test_the_fractions_deck_has_every_shape():
    faces = [card.face for card in built_in("fractions").cards]
    assert {each.shape for each in faces if isinstance(each, Picture)} == {*Shape}
