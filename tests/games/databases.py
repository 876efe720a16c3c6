"""Empty databases, for tests that restore a backup."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command

from gamemaster import environment
from gamemaster.games.operating.databases import switched_to


@contextmanager
def _postgres():
    if not os.environ.get("DATABASE_URL", "").startswith("postgres"):
        pytest.skip("needs DATABASE_URL for PostgreSQL; .ci/run sets it")
    server, name = f"postgres://{urlsplit(os.environ['DATABASE_URL']).netloc}", f"test_restore_{secrets.token_hex(6)}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            with switched_to(environment.database(f"{server}/{name}")):
                yield
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def new_database(django_db_blocker, tmp_path):
    """`with new_database():` switches to one."""

    @contextmanager
    def switched(vendor="sqlite", *, migrated=False):
        sqlite = switched_to(environment.sqlite(tmp_path / f"{secrets.token_hex(6)}.sqlite3"))
        with django_db_blocker.unblock(), sqlite if vendor == "sqlite" else _postgres():
            if migrated:
                call_command("migrate", verbosity=0)
            try:
                yield
            finally:
                ContentType.objects.clear_cache()

    return switched
