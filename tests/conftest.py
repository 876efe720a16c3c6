"""Only the tests that ask for a database get one, and none touches the user's own data."""

import os
import secrets

import pytest
from django.conf import settings

os.environ["GAMEMASTER_SECRET_KEY"] = secrets.token_urlsafe(50)


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, tmp_path_factory):
    # In a file, SQLite locks as it does in play, so that races between threads can be tested.
    database = settings.DATABASES["default"]
    if "sqlite" in database["ENGINE"]:
        database.setdefault("TEST", {})["NAME"] = str(tmp_path_factory.mktemp("database") / "test.sqlite3")
