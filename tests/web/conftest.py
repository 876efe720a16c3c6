from tests.games.stage import clock_, gm, quick, stage  # noqa: F401
