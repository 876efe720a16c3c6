"""How a member of a Discourse forum gets a key of their own: the forum shows it to them, encrypted for us."""

import base64
import secrets
from urllib.parse import urlencode

import msgspec
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from gamemaster.forums.protocol import RejectedError


class KeyRequest(msgspec.Struct, frozen=True):
    link: str  # where the member agrees
    private_key: bytes


class _Grant(msgspec.Struct):
    key: str


def request_key(site: str) -> KeyRequest:
    pair, pem = rsa.generate_private_key(65537, 2048), serialization.Encoding.PEM
    query = {
        "application_name": "gamemaster",
        "client_id": secrets.token_hex(16),
        "scopes": "read,write",
        "nonce": secrets.token_hex(8),
        "public_key": pair.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo).decode(),
    }
    private = pair.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return KeyRequest(f"{site}user-api-key/new?{urlencode(query)}", private)


def granted_key(request: KeyRequest, pasted: str) -> str:
    pair = serialization.load_pem_private_key(request.private_key, None)
    assert isinstance(pair, rsa.RSAPrivateKey)
    try:
        return msgspec.json.decode(pair.decrypt(base64.b64decode(pasted), padding.PKCS1v15()), type=_Grant).key
    except (ValueError, msgspec.DecodeError):
        raise RejectedError("That is not the whole of the text that Discourse showed for this request.") from None
