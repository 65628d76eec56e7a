"""What the unit tests and the browser tests share: `--full`, and seeded Hypothesis."""

from collections import Counter

import pytest
from hypothesis import HealthCheck, settings


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="large samples")


def pytest_configure(config):
    config.addinivalue_line("markers", "warm: its tablet is the one that stays on (e2e/warm.py)")
    config.addinivalue_line("markers", "long(every): without --full none of its cases runs, or every n-th")
    settings.register_profile(
        "seeded",
        max_examples=600 if config.getoption("--full") else 100,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--full"):
        return
    cases, left_out = Counter(), set()
    for item in items:
        if long := item.get_closest_marker("long"):
            every, test = long.kwargs.get("every"), item.nodeid.partition("[")[0]
            if every is None or cases[test] % every:
                left_out.add(item)
            cases[test] += 1
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session")
def sample(request):
    """`sample(5, 200)` is 5 in an ordinary run and 200 under `--full`."""
    return lambda small, large: large if request.config.getoption("--full") else small
