"""Decks that are hard to fit on paper."""

_SUM = " + ".join(f"{n}x" for n in range(11, 44))
LONG_FACES = "\n".join(
    [
        _SUM,
        f"({_SUM[:99]})/(x² + y² + 1)",
        "1/(1 + 1/(1 + 1/(1 + 1/(x² + 1))))",
        "(x + 2y)^9",
        "((x + 1)/(x² + 2))² · ((y + 1)/(y² + 2))³",
        "√(x⁴ + 2x²y² + y⁴) + |x − y| + ∛(x³/8)",
        "123456789012x",
        "x",
    ]
)
NO_TWO_EQUAL = "\n".join(f"({n}x² + y)/{n + 1}" if n % 3 else f"{n}x² − {n}xy + 12" for n in range(1, 53))
ONE_LARGE_GROUP = "\n".join(
    [*(f"x + {n}" for n in range(1, 27)), *(f"{n + 1}y − {n}y" for n in range(2, 28))]
)
ODD_LINES = "expression,show\n" + "\n".join(
    f"{line},{show}"
    for line in ("y = 1250x + 30000", "y = (3/7)x − 11/13", "y = −0.125x − 1234.5")
    for show in ("graph", "table", "formula")
)
# Of 100 characters each.
LONGEST_TEXTS = (
    "Et treningssenter tar 499 kr i innmeldingsavgift, og deretter koster medlemskapet 349 kr hver måned.",
    "Mohammed kjøper 3 brus og 2 sjokolader på bensinstasjonen. Hvor mange kroner må han betale til slutt",
    "A mountain cabin costs 1200 kr for the weekend, and everyone who comes must pay 150 kr more for food",
)
LONG_TEXTS = "expression;show;text\n" + "\n".join(
    f"{number};text;{text}" for number, text in enumerate([*LONGEST_TEXTS, "W" * 100, "2 kg"] * 2)
)
