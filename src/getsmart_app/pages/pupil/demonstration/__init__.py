"""A10: a game that plays itself. All but this way in comes with the second download."""

from functools import partial
from pkgutil import resolve_name

from getsmart_app.links import Deal
from getsmart_app.pages.message import Fetching
from getsmart_app.pages.page import Page


def demonstrate(set_up: Page, deal: Deal) -> None:
    """It leads back to this very page, so that all that was chosen there stands."""
    shell = set_up.shell
    if shell.device.complete:
        shell.show(resolve_name(f"{__name__}.showing:Showing")(set_up, deal))
    else:
        shell.show(Fetching(shell, partial(demonstrate, set_up, deal)))
