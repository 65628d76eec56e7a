"""What a browser needs to install the site as an app."""

import json

import htpy as h

from builder import WEB
from builder.site.cache import Files
from getsmart_text.catalogues import load_texts

ICON_SIZES = (180, 192, 512)
LINKS = [
    # The site may be behind a school's login, and a manifest is otherwise fetched without cookies.
    h.link(rel="manifest", href="manifest.json", crossorigin="use-credentials"),
    h.link(rel="apple-touch-icon", href="icons/icon-180.png"),
]


def app_files() -> Files:
    """The icons are icon.svg to the very edges, with the cards inside what any mask leaves."""
    icons = {size: f"icons/icon-{size}.png" for size in ICON_SIZES}
    manifest = {
        "name": load_texts("nb")("boot.title"),
        "short_name": "getSmart",
        "lang": "nb",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#184b3f",
        "theme_color": "#0c2822",
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, name in icons.items()
        ],
    }
    files = {name: (WEB / f"art/icon-{size}.png").read_bytes() for size, name in icons.items()}
    return files | {"manifest.json": json.dumps(manifest, indent=1).encode()}
