"""What a new installation is given: a GM's login, and a sample game to look at and join."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import salted_hmac

from gamemaster.games import acts, clock
from gamemaster.games.models import Game
from gamemaster.games.operating import embedded
from gamemaster.games.setup import founding

GM_NAME = "gm"
SAMPLE_BOTS = 2  # more would leave a newcomer no land
SAMPLE_TURNS = 3
SAMPLE_TURN_LENGTH = timedelta(minutes=2)


@transaction.atomic
def furnish() -> Game | None:
    """Make the login and the sample game, if nobody has used this database yet."""
    if User.objects.exists():
        return None
    gm = User.objects.create_superuser(GM_NAME, password=_first_password())
    # Its first turns are played in the minutes just gone, so that its thread reads like that of any game.
    with clock.stopped_at(clock.now() - SAMPLE_TURNS * (SAMPLE_TURN_LENGTH + timedelta(minutes=1))) as pretence:
        game = founding.create_game(
            gm,
            "Sample game",
            {"preset": "redrisk"},
            turn_length=SAMPLE_TURN_LENGTH,
            bots=SAMPLE_BOTS,
        )
        acts.start(game.pk, gm)
        embedded.catch_up()
        for _ in range(SAMPLE_TURNS):
            pretence.time += SAMPLE_TURN_LENGTH + timedelta(minutes=1)
            embedded.catch_up()
    # The turn now open runs out by itself; the later ones wait, so that there is still room to join hours from now.
    game.waits_for_people = True
    game.save(update_fields=["waits_for_people"])
    return game


def unused_password() -> str | None:
    """The GM's first password, for as long as it has been neither used nor changed."""
    gm = User.objects.filter(username=GM_NAME, last_login=None).first()
    return _first_password() if gm and gm.check_password(_first_password()) else None


def _first_password() -> str:
    # Derived from this installation's own key, so that it can be shown again without being stored.
    digits = salted_hmac("first login", GM_NAME, algorithm="sha256").hexdigest()
    return "-".join(digits[start : start + 5] for start in range(0, 20, 5))
