"""Encryption at rest. The key derives from the service's secret key, which is not in the database."""

import base64
from typing import TypeVar

import msgspec
from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.utils.crypto import salted_hmac

Value = TypeVar("Value")


def seal(value: object) -> str:
    return _cipher().encrypt(msgspec.json.encode(value)).decode()


def unseal(sealed: str, shape: type[Value]) -> Value | None:
    """None if nothing was sealed, or it was under another secret key."""
    try:
        return msgspec.json.decode(_cipher().decrypt(sealed), type=shape)
    except (InvalidToken, msgspec.DecodeError):
        return None


def _cipher() -> Fernet:
    key = salted_hmac("vault", "", str(settings.SECRET_KEY), algorithm="sha256").digest()
    return Fernet(base64.urlsafe_b64encode(key))
