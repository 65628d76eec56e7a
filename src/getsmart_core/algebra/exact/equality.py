"""Whether two expressions have the same value wherever both have one."""

from getsmart_core.algebra.exact.expression import Expression


def equal(first: Expression, second: Expression) -> bool:
    """What is neither refuted nor proved counts as unequal. Letters go by name, so 2a is not 2b."""
    # Imported here because the page imports this package and never asks: it has the compiled deck.
    from getsmart_core.algebra.exact.samples import refuted, sample

    if refuted(sample(first.tree), sample(second.tree)):
        return False

    from getsmart_core.algebra.exact.symbolic import proved_equal

    return proved_equal(first.tree, second.tree)
