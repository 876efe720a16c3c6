"""Which of the messages that an account can see are a player's words to this game.

An account may run several games, and have private business of its own besides.
"""

import re
from collections.abc import Sequence

from gamemaster.forums.connector import carries
from gamemaster.forums.protocol import Message
from gamemaster.games.models import Connection, Game, Part


def sift(game: Game, connection: Connection, messages: Sequence[Message]) -> tuple[list[Message], set[str]]:
    """The game's messages, and the ids of those among them that may be meant for another game. Needs the lock."""
    messages = _without_pasted(game, messages)
    known = {
        *game.players.values_list("account", flat=True),
        *(each.author_id for each in messages if not each.private),
    }
    title = game.title.casefold()
    ours, unclear = [], set()
    for message in messages:
        if not message.private:
            ours.append(message)
            continue
        others = Game.objects.filter(connection__account=connection.account_id, players__account=message.author_id)
        others = others.exclude(pk=game.pk)
        titles = {title, *(other.casefold() for other in others.values_list("title", flat=True))}
        # The text outranks the subject, which an answer to an older message brings along.
        named = _named(titles, message.text) or _named(titles, message.subject)
        if title in named or (message.author_id in known and not named):
            ours.append(message)
            if named != {title} and others.exclude(status=Game.Status.FINISHED).exists():
                unclear.add(message.id)
    return ours, unclear


def _named(titles: set[str], text: str) -> set[str]:
    """The longest first, so that “War II” does not also name “War”."""
    pattern = "|".join(map(re.escape, sorted(titles, key=len, reverse=True)))
    return set(re.findall(rf"(?<!\w)(?:{pattern})(?!\w)", text.casefold()))


def _without_pasted(game: Game, messages: Sequence[Message]) -> list[Message]:
    """What the GM has pasted for us under their own name is full of orders, none of them theirs."""
    parts = Part.objects.filter(post__game=game, post__to="")
    for part in parts.filter(state=Part.State.OUT, forum_id=""):
        if pasted := next((each for each in messages if not each.private and carries(each, part.marker)), None):
            parts.filter(pk=part.pk).update(forum_id=pasted.id)
    ours = set(parts.filter(forum_id__in=[each.id for each in messages]).values_list("forum_id", flat=True))
    waiting = list(parts.exclude(state=Part.State.OUT).values_list("marker", flat=True))
    return [each for each in messages if each.id not in ours and not any(carries(each, mark) for mark in waiting)]
