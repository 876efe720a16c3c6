from tests.rules.nightmare.games import LOSE, WIN, active, decks, discards, nightmare, units


def test_fireball_reaches_only_next_door():
    game = nightmare("Fireball", board={"Red": "Siam 1", "Blue": "China 9, Japan 9"})
    assert game.play(Red="play Fireball on Japan\nplay Fireball on China").land("Blue") == "China 6, Japan 9"


def test_tornado():
    assert units(nightmare("Tornado").play(Red="play Tornado on China"), "China") == {"Blue": 4}


def test_a_player_killed_by_a_card_discards_their_hand():
    game = nightmare("Tornado", "Fog", board={"Red": "Siam 1", "Blue": "China 1", "Green": "Peru 1"})
    assert (game.play(Red="play Tornado on China").hand("Red"), discards(game)) == ([], ["Fog", "Tornado"])


def test_global_warming():
    game = nightmare("Global Warming", board={"Red": "Peru 3, Irkutsk 1", "Blue": "Japan 1, Afghanistan 2"})
    assert (game.play(Red="play Global Warming").land("Red"), game.land("Blue")) == (
        "Irkutsk 1, Peru 2",
        "Afghanistan 2",
    )


def test_if_all_drown_at_once_nobody_wins():
    game = nightmare("Global Warming", board={"Red": "Peru 1", "Blue": "Japan 1"}).play(Red="play Global Warming")
    assert (game.position.over, game.position.winners) == (True, ())


def test_minefields_are_secret_until_someone_enters():
    game = nightmare("Minefields, Peru", board={"Red": "Peru 1, Japan 1", "Blue": "Brazil 14"})
    game.play(Red="reinforce 1 Japan\nplay Minefields on Peru")
    assert (game.hand("Red"), game.scene().markers, len(game.scene("Red").markers)) == ([], (), 1)
    assert "Minefields on Peru" not in game.report()
    assert (units(game.play(WIN, Blue="move 13 Brazil -> Peru"), "Peru"), active(game)) == ({"Blue": 3}, [])


def test_mines_that_kill_every_conqueror_leave_the_land_to_the_peasants():
    game = nightmare("Minefields, Brazil").play(WIN, Red="play Minefields on Brazil\nmove 3 Peru -> Brazil")
    assert (game.table.owner("Brazil"), decks(game, "Red")) == (None, ["risk"])


def test_judgment_day_brings_back_a_rounds_dead():
    game = nightmare("Judgment Day, Tornado", "Sanctions, Incompetent Bookkeeping")
    orders = "play Judgment Day\nplay Tornado on China\nmove 3 Peru -> Brazil retreat at 2"
    game.play(LOSE, Red=orders, Blue="if anyone plays Judgment Day play Incompetent Bookkeeping")
    game.play(Blue="play Sanctions on Judgment Day\nreinforce rest Japan")
    assert (units(game, "Japan"), len(game.voids)) == ({"Blue": 1 + 3 + 5}, 1)
    assert (units(game.play(Red="reinforce rest Argentina"), "Argentina"), active(game)) == ({"Red": 1 + 3 + 1}, [])


def test_those_lost_to_the_triangle_do_not_rise():
    game = nightmare("Judgment Day, The Bermuda Triangle", board={"Red": "Venezuela 6", "Blue": "Japan 1"})
    game.play([1], Red="play Judgment Day\nplay The Bermuda Triangle\nmove 5 Venezuela -> Triangle -> Congo")
    assert game.play().play(Red="reinforce rest Venezuela").land("Red") == "Venezuela 4"
