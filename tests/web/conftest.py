import pytest
from django.core.cache import cache

from tests.games.stage import clock_, gm, quick, stage  # noqa: F401


@pytest.fixture(autouse=True)
def nothing_cached():
    cache.clear()
