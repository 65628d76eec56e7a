"""An entry as the archive and backups hold it: deflated, which makes a match a seventh as long."""

import hashlib
import zlib
from binascii import a2b_base64, b2a_base64

# More than any browser lets one entry be.
LONGEST_ENTRY = 20_000_000


def pack(text: str) -> str:
    return b2a_base64(zlib.compress(text.encode(errors="surrogatepass")), newline=False).decode()


def unpack(packed: str) -> str:
    """What is damaged comes back as it is, and is then an entry that cannot be read.

    >>> unpack(pack("2x − 1")), unpack("junk")
    ('2x − 1', 'junk')
    """
    inflating = zlib.decompressobj()
    try:
        text = inflating.decompress(a2b_base64(packed), LONGEST_ENTRY).decode(errors="surrogatepass")
    except (ValueError, zlib.error):
        return packed
    return text if inflating.eof else packed


def stamp_of(text: str | None) -> str:
    """Tells one state of an entry from another. No entry has the empty stamp."""
    return "" if text is None else hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]
