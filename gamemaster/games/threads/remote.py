"""A thread on another site as the service sees it: a connector, held to the limits of its account."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime, timedelta

from gamemaster.forums.connector import PATIENCE, Connector, Credentials, Memory
from gamemaster.forums.guard import Network
from gamemaster.forums.kinds import CONNECTORS
from gamemaster.forums.protocol import BarredError, Draft, Message, RejectedError, Sent, ThrottledError, Upload
from gamemaster.games import clock
from gamemaster.games.models import Account, Connection, Game
from gamemaster.games.threads import vault

# Whatever was edited between the last look and the deadline needs the GM's ruling, so that stretch is kept short.
LAST_LOOK = timedelta(seconds=15)


def network() -> Network:
    return Network(os.environ.get("GAMEMASTER_PRIVATE_FORUMS", "").lower().replace(",", " ").split())


def next_look(game: Game, connection: Connection) -> datetime | None:
    """When to read the thread again."""
    if game.status == Game.Status.FINISHED:
        return None
    now, turn = clock.now(), game.current_turn()
    usual = now + connection.manners.poll
    last = turn.deadline - LAST_LOOK if turn and turn.deadline else usual
    return last if now < last < usual else usual


def credentials_of(connection: Connection) -> Credentials:
    credentials = vault.unseal(connection.credentials, Credentials)
    if credentials is None:
        raise RejectedError("The service's secret key has changed, so the credentials must be entered again.")
    return credentials


class RemoteThread:
    patience = PATIENCE

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._account = Account.objects.filter(pk=connection.account_id)

    def read(self, since: datetime, players: Collection[str] = ()) -> Sequence[Message]:
        with self._visit() as connector:
            return connector.read(since, players)

    def find(self, draft: Draft) -> Sent | None:
        with self._visit() as connector:
            return connector.find(draft)

    def upload(self, name: str, png: bytes) -> Upload:
        with self._visit() as connector:
            return connector.upload(name, png)

    def send(self, draft: Draft) -> Sent:
        with self._visit() as connector, self._turn_to_post():
            sent = connector.send(draft)
        if not draft.to:
            self._account.update(unmoderated=not sent.held)
        return sent

    @contextmanager
    def _turn_to_post(self) -> Iterator[None]:
        """One sender at a time for the account, across games and workers, and none before its flood limit allows."""
        now, pause = clock.now(), self._connection.manners.pace
        if not self._account.filter(free_at__lte=now).update(free_at=now + self.patience):
            raise ThrottledError("The account has only just posted.", min(self._account.get().free_at - now, pause))
        try:
            yield
        except ThrottledError as error:
            pause = error.wait
            raise
        finally:
            self._account.update(free_at=clock.now() + pause)

    @contextmanager
    def _visit(self) -> Iterator[Connector]:
        connection, account = self._connection, self._account.get()
        if account.barred_until and account.barred_until > clock.now():
            raise BarredError(account.barred_for, account.barred_until - clock.now())
        memory = vault.unseal(connection.memory, Memory) or Memory()
        connector = CONNECTORS[connection.kind](connection.address, credentials_of(connection), memory, network())
        try:
            with closing(connector):
                yield connector
        except BarredError as error:
            self._account.update(barred_until=clock.now() + error.wait, barred_for=str(error))
            raise
        finally:
            connection.memory = vault.seal(memory)
            # Unless the GM has given other credentials meanwhile.
            same = Connection.objects.filter(pk=connection.pk, credentials=connection.credentials)
            same.update(memory=connection.memory)
