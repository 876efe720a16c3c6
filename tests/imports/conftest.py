import pytest

from tests.games.stage import clock_, gm, quick  # noqa: F401
from tests.imports.by_hand import ByHand


@pytest.fixture
def fresh(gm, clock_, client):  # noqa: F811
    """The opening post is in the thread."""
    return ByHand(gm, clock_, client)


@pytest.fixture
def hand(fresh):
    return fresh.seat_alice_and_bob()
