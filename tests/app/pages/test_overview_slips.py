"""The examples that the overview gives of slips in lines."""

import pytest

from getsmart_app.pages.progress.slips import WRONG_STEPS, shown_slip
from getsmart_core.algebra import check_line
from getsmart_core.algebra.tutoring.slips import equations
from getsmart_text.catalogues import load_texts


@pytest.mark.parametrize("slip", [slip for name, slip in vars(equations).items() if name.isupper()])
def test_each_slip_has_an_example_that_shows_just_that(slip):
    assert check_line(*WRONG_STEPS[slip]).slip == slip
    assert str(shown_slip(load_texts("nb"), slip)).count("<math") == 2
