"""The two addresses of a match: its own, and the link that deals it."""

from getsmart_app.links import PUT_DOWN, Deal, is_lesson, link
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil.match.dealing import dealt
from getsmart_app.pages.pupil.match.playing import Playing, Result, resumed


def open_match(shell: Shell) -> Page:
    saved = shell.matches.load(shell.address.keys.get("id", ""))
    if saved.ending:
        return Result(shell, saved)
    # A lesson's own pages say `same`. Whoever comes from the menu or a list may be the next class.
    just_here = "same" in shell.address.keys and abs(shell.device.date() - saved.date) < PUT_DOWN
    if is_lesson(saved.link) and not just_here:
        shell.go(link("lesson", match=saved.id), replace=True)
        return shell.page
    return resumed(shell, saved)


def follow_link(shell: Shell) -> Page:
    """A link resumes an unfinished match that was made from it, and otherwise deals anew."""
    deal = Deal.read(shell.address.keys)
    made_from = deal.link()
    if saved := next(shell.matches.dealt_from(made_from, unfinished=True), None):
        return resumed(shell, saved)
    return Playing(shell, dealt(shell, deal, None, made_from))
