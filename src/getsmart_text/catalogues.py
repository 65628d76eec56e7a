"""Reads the .po files with Babel. The page never imports this: the build hands it compiled catalogues."""

import io
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from getsmart_text import Texts

LOCALE = Path(__file__).with_name("locale")


def read_catalogue(language: str) -> Catalog:
    """All of a language's .po files, one to a subject, as one catalogue."""
    # Left alone, Babel stamps the time into the header, which would make every build a new one.
    merged = Catalog(locale=language, fuzzy=False, creation_date=datetime(2000, 1, 1, tzinfo=UTC))
    for path in sorted((LOCALE / language).rglob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file, locale=language, abort_invalid=True):
                if message.id:
                    merged[message.id] = message
    return merged


def compile_catalogue(language: str) -> bytes:
    compiled = io.BytesIO()
    write_mo(compiled, read_catalogue(language))
    return compiled.getvalue()


@cache
def load_texts(language: str) -> Texts:
    return Texts(language, compile_catalogue(language))
