from tests.web.conftest import clock_, gm, nothing_cached, quick, stage  # noqa: F401
