from tests.games.databases import new_database  # noqa: F401
from tests.games.stage import clock_, gm, quick, stage  # noqa: F401
