"""What the settings take from the machine: the database and the secret key."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any

import dj_database_url


def sqlite(path: Path) -> dict[str, Any]:
    # IMMEDIATE makes every transaction take the write lock at once, which stands in for locking a game's row.
    options = {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL;"}
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}


def database(url: str) -> dict[str, Any]:
    config: dict[str, Any] = dict(dj_database_url.parse(url, conn_max_age=60, conn_health_checks=True))
    if "sqlite" in config["ENGINE"]:
        return sqlite(Path(config["NAME"]))
    # Without these, a frozen worker would keep its game locked for ever.
    timeouts = "-c idle_in_transaction_session_timeout=60s -c lock_timeout=30s"
    # Most of what our small queries cost PostgreSQL is planning them, and a map would travel as text.
    prepared = {"server_side_binding": True, "prepare_threshold": 2}
    config["OPTIONS"] = {"options": timeouts, **prepared, **config.get("OPTIONS", {})}
    return config


def secret_key(directory: Path) -> str:
    """GAMEMASTER_SECRET_KEY, or else a key that is made on first use and kept in the directory."""
    if key := os.environ.get("GAMEMASTER_SECRET_KEY"):
        return key
    path = directory / "secret-key"
    if not path.exists():
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Written aside and then moved, so that a crash cannot leave an empty key. Only its owner can read it.
        with tempfile.NamedTemporaryFile("w", dir=directory, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(path)
    return path.read_text()
