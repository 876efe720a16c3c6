"""The forums that there is a connector for. The keys are stored."""

from gamemaster.forums.connector import Connector
from gamemaster.forums.discord import Discord
from gamemaster.forums.discourse import Discourse
from gamemaster.forums.nodebb import NodeBB
from gamemaster.forums.phpbb import PhpBB
from gamemaster.forums.xenforo import XenForo

CONNECTORS: dict[str, type[Connector]] = {
    "xenforo": XenForo,
    "discourse": Discourse,
    "nodebb": NodeBB,
    "phpbb": PhpBB,
    "discord": Discord,
}
