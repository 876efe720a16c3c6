from tests.forums.hosting import board  # noqa: F401
from tests.games.stage import clock_, gm, quick  # noqa: F401
