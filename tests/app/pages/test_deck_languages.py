"""A deck file may use the words of any language that has a catalogue."""

import re
from itertools import cycle, product

import pytest

from getsmart_core.cards.card import Rank, Show, Suit
from getsmart_core.decks.drafts import DraftRow, rows_of
from getsmart_core.decks.reading.words import HEADINGS, RANKS, SHOWS, SUITS, word
from getsmart_text.catalogues import LOCALE, load_texts
from tests.app.pages.test_editor import pasted
from tests.app.pretend import tap

CATALOGUES = sorted(folder.name for folder in LOCALE.iterdir() if folder.is_dir())


@pytest.mark.parametrize("language", CATALOGUES)
def test_an_export_with_every_suit_rank_and_kind_imports_unchanged(language):
    rows = [
        DraftRow(f"y = {slope}x", str(1 + slope % 3), show, suit, rank, "Grafar")
        for slope, ((suit, rank), show) in enumerate(zip(product(Suit, Rank), cycle(Show)), 2)
    ]
    app = pasted(["expression;level;show;suit;rank;topic", *(";".join(row.cells.values()) for row in rows)])
    app.texts = load_texts(language)
    tap(app, "export")
    (text,) = app.device.downloads.values()
    assert f";{app.texts('editor.suit.hearts')};" in text
    assert rows_of(text) == (rows, [])


@pytest.mark.parametrize("language", CATALOGUES)
def test_the_words_that_a_fault_asks_for_are_read(language):
    texts = load_texts(language)

    def meanings(cause, known):
        advice = texts.template(f"fault.deck.{cause}")
        return {known[word(each)] for each in re.findall(r"\w\w+", advice) if word(each) in known}

    assert meanings("unknown-suit", SUITS) == set(Suit)
    assert meanings("unknown-show", SHOWS) == set(Show)
    assert "expression" in meanings("no-expression-column", HEADINGS)


@pytest.mark.parametrize("language", CATALOGUES)
def test_the_ace_and_the_court_cards_are_read_by_their_names(language):
    ranks = [Rank.ACE, Rank.JACK, Rank.QUEEN, Rank.KING]
    assert [RANKS[word(load_texts(language)(f"say.rank.{rank}"))] for rank in ranks] == ranks
