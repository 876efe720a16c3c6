"""Games in the service, with people who post the bots' orders in the built-in thread."""

from django.contrib.auth.models import User
from msgspec.structs import replace

from gamemaster.games import acts, clock
from gamemaster.games.incoming import intake, posting
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Player, ThreadPost
from gamemaster.games.running import turns
from gamemaster.games.setup import founding
from gamemaster.play.bots import write_post
from tests.bench import samples


def people():
    """The GM, and a user for each side of a sample."""
    names = ("gm", *(f"Bot {number + 1}" for number in range(samples.PLAYERS)))
    return {name: User.objects.get_or_create(username=name)[0] for name in names}


def start_game(users, title, position):
    """Its opening post waits in the outbox."""
    game = founding.create_game(users["gm"], title, {"preset": "redrisk"}, seed=title)
    Player.objects.bulk_create(
        Player(game=game, account=posting.account_of(users[side]), name=side, side=side) for side in position.sides
    )
    turns.show(game, position)
    acts.start(game.pk, users["gm"])
    return game.pk


def set_board(game_id, position):
    """The game goes on from that position, at its own turn."""
    with locked(game_id) as game:
        turns.show(game, replace(position, turn=game.load_position().turn))


def orders_for(position):
    """Each side's post."""
    return {side: write_post(samples.MATCH, position, side, "bench") for side in samples.MATCH.awaited(position)}


def post(game_id, users, texts):
    """The posts are read, and their receipts wait in the outbox."""
    game = Game.objects.get(pk=game_id)
    ThreadPost.objects.bulk_create(
        ThreadPost(game=game, account=posting.account_of(users[side]), author=side, text=text, time=clock.now())
        for side, text in texts.items()
    )
    intake.collect(game_id)
