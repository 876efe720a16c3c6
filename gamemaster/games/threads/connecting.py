"""What a GM can do about a game's forum. Each raises RefusedError or ForumError, with the reason, or else is done."""

from contextlib import closing

from django.views.decorators.debug import sensitive_variables

from gamemaster.forums.connector import Credentials, Memory
from gamemaster.forums.kinds import CONNECTORS
from gamemaster.games import clock
from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Account, Connection, Game, connection_of, saved_forum_of
from gamemaster.games.threads import remote, vault


@sensitive_variables()
def connect(
    game: Game, kind: str, address: str, credentials: Credentials, longest_post: int | None = None
) -> list[str]:
    """Tie the game to that thread, if the forum takes the credentials. Gives whatever else is amiss."""
    _check_free(game, kind, address)
    memory = Memory()
    with closing(CONNECTORS[kind](address, credentials, memory, remote.network())) as connector:
        faults, me = connector.check(), connector.me
    with locked(game.pk) as game:
        _check_free(game, kind, address)
        account, _ = Account.objects.update_or_create(
            site=connector.locate(address).site, member=me.id, defaults={"name": me.name, "barred_until": None}
        )
        _check_account(game, account)
        sealed = {"credentials": vault.seal(credentials), "memory": vault.seal(memory)}
        settings = {"kind": kind, "address": address, "account": account, "longest_post": longest_post}
        Connection.objects.update_or_create(game=game, defaults=settings | sealed)
        game.set_venue(Game.Venue.FORUM)
        _try_again_now(game)
    return faults


def try_out(game: Game, connection: Connection) -> list[str]:
    """Log in afresh with the stored credentials."""
    credentials = remote.credentials_of(connection)
    return connect(game, connection.kind, connection.address, credentials, connection.longest_post)


def kept_credentials(connection: Connection | None, kind: str, address: str) -> Credentials:
    """The stored ones, which never go to another site than the one that they were given for."""
    if connection is None or (connection.kind, connection.account.site) != (
        kind,
        CONNECTORS[kind].locate(address).site,
    ):
        raise RefusedError("Give the password, key or token.")
    return remote.credentials_of(connection)


def _check_free(game: Game, kind: str, address: str) -> None:
    if saved_forum_of(game):
        raise RefusedError("This game is run by saved pages.")
    locate, before = CONNECTORS[kind].locate, connection_of(game)
    thread = locate(address)
    # Its players and posts are known by that forum's ids.
    if game.status != Game.Status.DRAFT and not (
        before and before.kind == kind and locate(before.address).id == thread.id
    ):
        raise RefusedError("The game has started, so it stays in its thread.")
    others = Connection.objects.filter(kind=kind, account__site=thread.site).exclude(game=game)
    if any(locate(other.address) == thread for other in others.exclude(game__status=Game.Status.FINISHED)):
        raise RefusedError("Another game is being played in that thread.")


def _check_account(game: Game, account: Account) -> None:
    before = connection_of(game)
    # Another account would take all our earlier posts for a player's, and could not see the private messages.
    if game.status != Game.Status.DRAFT and before and before.account.member != account.member:
        raise RefusedError(f"The game has started, so it stays with the account {before.account.name}.")
    others = account.connections.exclude(game=game).exclude(game__status=Game.Status.FINISHED)
    if others.filter(game__title__iexact=game.title).exists():
        raise RefusedError(
            "This account runs another game of the same title, so private orders could not be told apart."
        )


def _try_again_now(game: Game) -> None:
    if game.failures:
        game.queued_until = None
        game.save(update_fields=["queued_until"])
    game.outbox.pending().filter(claimed=False).exclude(error="").update(not_before=clock.now())
