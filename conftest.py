"""What the unit tests and the browser tests share: `--full`, and seeded Hypothesis."""

import pytest
from hypothesis import HealthCheck, settings


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="large samples")


def pytest_configure(config):
    config.addinivalue_line("markers", "warm: its tablet is the one that stays on (e2e/warm.py)")
    settings.register_profile(
        "seeded",
        max_examples=600 if config.getoption("--full") else 100,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")


@pytest.fixture(scope="session")
def sample(request):
    """`sample(5, 200)` is 5 in an ordinary run and 200 under `--full`."""
    return lambda small, large: large if request.config.getoption("--full") else small
