"""Cards that show a parabola, an inverse proportion or exponential growth, and the lines among them.

Their slips are numbered here, since `slips.py` is imported later and a hand-in must know them all.
"""

from getsmart_core.algebra.tutoring.numbering import numbered

GROWTH_FACTOR = numbered(83, "growth-factor")
MOVED_WRONG_WAY = numbered(84, "moved-wrong-way")
START_IN_BASE = numbered(85, "start-in-base")
MIRRORED = numbered(86, "mirrored")
EVEN_STEPS = numbered(87, "even-steps")
# Only a value that is read off a graph shows this one.
AXES_SWAPPED = numbered(88, "axes-swapped")
