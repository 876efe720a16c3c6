"""A player's private link. Whoever holds it can read that player's secrets and send their orders."""

import secrets

from django.conf import settings
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from gamemaster.games.models import Player
from gamemaster.games.models.links import PrivateLink


def link_for(player: Player) -> str:
    """The same address each time, until it is revoked. It is absolute if GAMEMASTER_URL is set."""
    link, _ = PrivateLink.objects.get_or_create(player=player, defaults={"salt": secrets.token_hex(16)})
    return settings.PUBLIC_URL + reverse("enter", args=[player.game_id, player.pk, _key(link)])


def revoke(player: Player) -> None:
    """Shuts out the link, and every browser and login that came by it. `link_for` then gives a new one."""
    PrivateLink.objects.filter(player=player).delete()


def find(game_id: int, player_id: int, key: str) -> PrivateLink | None:
    link = PrivateLink.objects.filter(player=player_id, player__game=game_id).first()
    return link if link and constant_time_compare(key, _key(link)) else None


def _key(link: PrivateLink) -> str:
    return salted_hmac("private link", f"{link.player_id} {link.salt}", algorithm="sha256").hexdigest()[:32]
