"""What a pupil who reads the table of practice would type."""

from getsmart_core.cards.question import Throw
from getsmart_core.play.posing import question_of
from tests.app.writing import NAMED

SHOWN = """() => ({
    code: document.querySelector(".deciding [data-card]").dataset.card,
    dice: [...document.querySelectorAll(".die")].map((die) => [die.dataset.die, die.textContent]),
})"""
_KEYS = {"−": "-", "·": "*", ".": ",", ";": "Enter"}


def asked_on(page, deck):
    shown = page.evaluate(SHOWN)
    throw = Throw(**{die: int(number.replace("−", "-")) for die, number in shown["dice"]})
    return question_of(deck, deck.coded([shown["code"]])[0], throw)


def right_keys(asked):
    given = asked.typed(asked.truth, lambda value: value).replace(" %", "%")
    given = given.replace(" ", "") if asked.prompt.whole_line else given
    return [*(_KEYS.get(key, key) for key in given), "Enter"]


def wrong_keys(asked, again):
    """Two misses in a row differ, and replace what the first one left to be mended."""
    if asked.prompt.whole_line:
        return ["9", "Enter"] if again else [*"x<97", "Enter"]
    number = [*("98" if again else "97"), "Enter"]
    return number * 2 if asked.prompt.boxes else number


def on_the_keypad(asked, key):
    if asked.prompt.whole_line and key != "Enter":
        return f'[data-aim="0 line {NAMED.get(key, key)}"]'
    return f'.keypad [data-key="{key}"]'


def on_the_keyboard(keys):
    return [part for key in keys for part in {"≤": "<=", "≥": ">="}.get(key, [key])]
