from tests.forums.hosting import board, hosted  # noqa: F401
from tests.games.databases import new_database  # noqa: F401
from tests.games.stage import clock_, gm, quick  # noqa: F401
