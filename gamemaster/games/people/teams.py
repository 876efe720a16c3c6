"""Players as members of a side. `Player.side` is a person's own key, and only without teams also their side's."""

from gamemaster.games.models import Game, Player, PostVersion
from gamemaster.games.people import seats
from gamemaster.rules.seats import Enlist, Roster, SeatsPerSide, handle, has_teams
from orders.reading import load_reading
from orders.types import Join


def rosters(game: Game) -> dict[str, Roster]:
    return game.load_match().rosters(game.load_position())


def side_of(game: Game, player: Player) -> str:
    """The side whose secrets the player shares."""
    return game.load_match().side_of(game.load_position(), player.side)


def names_for_reports(game: Game) -> dict[str, str]:
    """The forum's names for each person and each side. A team goes by all its members'."""
    names = seats.forum_names(game)
    teams = {
        side: ", ".join(names[person] for person in roster.people if person in names)
        for side, roster in rosters(game).items()
    }
    return names | {handle(key): name for key, name in names.items()} | teams


def free_seats(game: Game) -> list[tuple[str, str]]:
    """The name of each team that has room, or is being founded in public, with the post that enlists in it."""
    table = game.load_match().table_for(game.load_position())
    if not has_teams(table):
        return []
    size = table.ask(SeatsPerSide(), 1)
    sides = [table.sides[side] for side, roster in rosters(game).items() if len(roster.people) < size]
    posts = PostVersion.objects.filter(post__game=game, post__turn__number=table.turn, post__private=False)
    founding = {
        person: order.name
        for person, reading in posts.filter(verdict=PostVersion.Verdict.COUNTED).values_list("side", "reading")
        for order in load_reading(reading).orders
        if isinstance(order, Join) and table.land(None)
    }
    names = dict.fromkeys([*(side.name for side in sides if not side.resigned), *founding.values()])
    return [(name, Enlist(name).line) for name in names]
