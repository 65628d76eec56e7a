import pytest

from builder import LINT
from builder.node import install_packages


@pytest.fixture(scope="session")
def lint_packages():
    install_packages(LINT)
    return LINT / "node_modules"
