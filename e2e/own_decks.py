"""A teacher's own deck, made in the editor."""

from playwright.sync_api import expect

# Six pairs, which is enough for every game of expressions. The third row can be read in two ways.
PASTED = [
    *("x + x", "2x", "1/2x", "0,5x", "(x+5)² = x²+10x+25", "x · x", "x²"),
    *("-x+3", "3 - x", "3(x + y)", "3x + 3y"),
]


def keep_a_deck(tablet, title="Uke 3"):
    """Pastes a deck, mends its faulty row and keeps it. Gives its name, and leaves the editor open."""
    page = tablet.open("#editor").page
    page.get_by_label("Navn på kortstokken").fill(title)
    page.get_by_role("textbox", name="Rad 1", exact=True).focus()
    page.keyboard.insert_text("\n".join(PASTED))
    expect(page.get_by_role("textbox", name="Rad 3", exact=True)).to_have_attribute("aria-invalid", "true")
    tablet.tap("Jeg mener (1/2)x")
    tablet.tap("Lagre", "#editor-bar")
    expect(page.get_by_role("status")).to_have_text("12 kort er lagret på denne enheten.")
    return page.url.rpartition("deck=")[2]
