"""A player's private link. Whoever holds it can read that player's secrets and send their orders."""

import secrets

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from gamemaster.games.incoming import posting
from gamemaster.games.models import Game, Player
from gamemaster.games.models.links import PrivateLink


def link_for(player: Player) -> str:
    """The same address each time, until it is revoked. It is absolute if GAMEMASTER_URL is set."""
    link, _ = PrivateLink.objects.get_or_create(player=player, defaults={"salt": secrets.token_hex(16)})
    return settings.PUBLIC_URL + reverse("enter", args=[player.game_id, player.pk, key_of(link)])


def revoke(player: Player) -> None:
    """Shuts out the link, and every browser and login that came by it. `link_for` then gives a new one."""
    PrivateLink.objects.filter(player=player).delete()


def key_of(link: PrivateLink) -> str:
    return salted_hmac("private link", f"{link.player_id} {link.salt}", algorithm="sha256").hexdigest()[:32]


def holder(game_id: int, player_id: int, key: str) -> Player | None:
    """The player whose link has that key."""
    link = PrivateLink.objects.filter(player=player_id, player__game=game_id).select_related("player").first()
    return link.player if link and constant_time_compare(key, key_of(link)) else None


@transaction.atomic
def tie(player: Player, user: User) -> None:
    """Let a login stand for the link that its holder came by. A login stands for one player in a game."""
    PrivateLink.objects.filter(player__game=player.game_id, user=user).update(user=None)
    PrivateLink.objects.filter(player=player).update(user=user)


def player_of(game: Game, user: User) -> Player | None:
    """Who a login is in a game. On a real forum only a link can tell, whatever ids that forum gives its users."""
    if game.has_own_thread:
        return game.players.filter(account=posting.account_of(user)).first()
    return game.players.filter(link__user=user).first()
