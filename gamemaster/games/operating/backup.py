"""The whole database in one file, which any later version can restore on SQLite or PostgreSQL.

It is a ZIP of `about.json` and a `tables/NAME.jsonl` for each table, with one JSON object for each row.
"""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils.crypto import salted_hmac

from gamemaster.games import clock
from gamemaster.games.models import Connection, Game
from gamemaster.games.models.links import PrivateLink
from gamemaster.games.running import rejoining

KIND, FORMAT = "gamemaster backup", 1
_ROWS_AT_ONCE = 100  # a row may hold a map

Migration = tuple[str, str]
Tables = dict[str, type[models.Model]]


class BackupError(Exception):
    """The message says why, to the operator."""


class About(msgspec.Struct):
    kind: str
    format: int
    time: datetime
    migrations: list[Migration]
    key: str  # tells whether a secret key is the one that it was made under, and nothing else of that key


def write(path: Path) -> None:
    """Safe while the service runs. An earlier file of that name stays until the new one is whole."""
    if path.exists() and not _is_backup(path):
        raise BackupError(f"{path} exists and is no backup, so it is not replaced")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        time = clock.now()
        with _snapshot(), ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            # As the database is, which after an upgrade may be behind the code.
            loader = MigrationLoader(connection)
            applied = sorted(loader.applied_migrations)
            if not any(app == "games" for app, _ in applied):
                raise BackupError("the database is empty. Set GAMEMASTER_DATA or DATABASE_URL as the service has it")
            about = About(KIND, FORMAT, time, applied, _key_fingerprint())
            archive.writestr("about.json", msgspec.json.encode(about))
            for name, model in _tables(loader, applied).items():
                with archive.open(_member(name), "w", force_zip64=True) as member:
                    for row in model._base_manager.order_by("pk").values().iterator(_ROWS_AT_ONCE):
                        member.write(msgspec.json.encode(row) + b"\n")
        draft.replace(path)


def restore(path: Path, *, without_key: bool = False) -> About:
    """Fill a database that nobody has used, and migrate it. If the rows cannot all be stored, none is."""
    with _opened(path) as archive:
        about = _about(archive)
        tables = _tables(MigrationLoader(None), about.migrations)
        _check_unused()
        if not without_key and about.key != _key_fingerprint() and _needs_key(archive):
            raise BackupError(
                "it was made under another secret key, which its forum credentials and private links need. Copy the"
                " file secret-key from the old data directory, or set GAMEMASTER_SECRET_KEY. If the key is lost, add"
                " --without-key: GMs must then enter their credentials again, and players need new links"
            )
        _drop_tables()
        _migrate_to(about.migrations)
        _load(archive, tables)
    call_command("migrate", verbosity=0, interactive=False)
    rejoining.note_restore(about.time)
    return about


@contextmanager
def _snapshot() -> Iterator[None]:
    """Not `atomic`, which on SQLite would keep every writer waiting."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _tables(loader: MigrationLoader, migrations: list[Migration]) -> Tables:
    """As they were after those migrations."""
    if unknown := [".".join(each) for each in migrations if each not in loader.graph.nodes]:
        raise BackupError(f"it is from a later version of gamemaster, which has the migration {unknown[0]}")
    found = loader.project_state(migrations).apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in found}


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            if damaged := archive.testzip():
                raise BackupError(f"it is damaged, in {damaged}")
            yield archive
    except (BadZipFile, zlib.error, EOFError):
        raise BackupError("it is not a backup, or it is damaged or cut short") from None


def _is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return "about.json" in archive.namelist()
    except BadZipFile:
        return path.is_file() and not path.stat().st_size


def _about(archive: ZipFile) -> About:
    try:
        data = msgspec.json.decode(archive.read("about.json"), type=dict[str, Any])
        if data["kind"] == KIND and data["format"] != FORMAT:
            raise BackupError(f"it has format {data['format']!r}, and this version reads format {FORMAT}")
        return msgspec.convert(data, About)
    except (KeyError, msgspec.DecodeError):
        raise BackupError("it is a ZIP file, but not a backup") from None


def _check_unused() -> None:
    present = connection.introspection.table_names()
    with connection.cursor() as cursor:
        for table, things in ((Game._meta.db_table, "games"), ("auth_user", "users")):
            if table in present:
                cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
                if cursor.fetchone():
                    raise BackupError(
                        f"the database already has {things}, and is never overwritten. Restore into a new"
                        " GAMEMASTER_DATA or an empty database, before the service is first started there"
                    )


def _drop_tables() -> None:
    """They hold nothing, and may be of a later migration than the backup's."""
    ours = {*connection.introspection.django_table_names(), "django_migrations"}
    present = [name for name in connection.introspection.table_names() if name in ours or name.startswith("games_")]
    with connection.schema_editor() as editor:
        for table in present:
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _migrate_to(migrations: list[Migration]) -> None:
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    plan = dict.fromkeys(step for each in migrations for step in graph.forwards_plan(each))
    executor.migrate(migrations, plan=[(graph.nodes[step], False) for step in plan])


def _needs_key(archive: ZipFile) -> bool:
    sealed = {_member(model._meta.db_table) for model in (Connection, PrivateLink)}
    return any(member.file_size for member in archive.infolist() if member.filename in sealed)


@transaction.atomic
def _load(archive: ZipFile, tables: Tables) -> None:
    """Foreign keys are checked at the commit, so the order does not matter."""
    by_member = {_member(name): model for name, model in tables.items()}
    for name in archive.namelist():
        if name == "about.json":
            continue
        if name not in by_member:
            raise BackupError(f"it holds {name}, which its migrations know nothing of")
        with archive.open(name) as lines:
            try:
                while rows := [_row(by_member[name], line) for line in islice(lines, _ROWS_AT_ONCE)]:
                    by_member[name]._base_manager.bulk_create(rows)
            except (msgspec.DecodeError, ValidationError):
                raise BackupError(f"it is damaged, in {name}") from None
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)


def _row(model: type[models.Model], line: bytes) -> models.Model:
    fields = {field.attname: field for field in model._meta.concrete_fields}
    values = msgspec.json.decode(line, type=dict[str, Any])
    if unknown := values.keys() - fields.keys():
        raise BackupError(f"it holds {model._meta.db_table}.{min(unknown)}, which its migrations know nothing of")
    return model(**{name: fields[name].to_python(value) for name, value in values.items()})


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _key_fingerprint() -> str:
    return salted_hmac("backup", "", algorithm="sha256").hexdigest()
