"""Makes the part of the maths font that the first download has: `python -m builder.site.maths_font`.

It needs fontTools' `pyftsubset`, with Brotli. The result is committed, so that a build needs neither.
Any other sign is taken from the whole font, which comes with the second download.
"""

import subprocess

from builder import NODE_MODULES, WEB

WHOLE = NODE_MODULES / "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2"
PART = WEB / "fonts/stix-two-math-usual.woff2"
SIGNS = (
    "20-7E,A0-FF",  # Latin
    "3C0,1D70B",  # pi
    "2009-2015,2026,202F,2032,2044,2061-2064,2070-2089",  # spaces, dashes, raised and lowered digits
    "2190-2194,21D2,21D4",  # arrows
    "2205,2208,2212,2215,2219,221A,221B,221E,2223,2227,2228,2248,2260,2264,2265,22C5",  # operators
    "1D434-1D467,210E",  # italic letters
)

if __name__ == "__main__":
    options = [f"--unicodes={','.join(SIGNS)}", "--layout-features+=ssty,dtls,flac", "--name-IDs=*"]
    subprocess.run(["pyftsubset", WHOLE, *options, "--flavor=woff2", f"--output-file={PART}"], check=True)
