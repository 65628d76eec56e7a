"""The formats that grow with the years, whose older entries go to the archive."""

from getsmart_app.storage.decks import COMPILED, DECKS
from getsmart_app.storage.matches import MATCHES, ORIGINALS
from getsmart_app.storage.results import HANDED_OUT, RESULTS

HISTORY = (MATCHES, ORIGINALS, RESULTS, HANDED_OUT, DECKS, COMPILED)
