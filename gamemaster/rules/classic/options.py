"""The options of table Risk. Their defaults are RedRISK's."""

from gamemaster.rules.rulebook import Option

TURNS = Option(
    "turns",
    "Turns",
    "One at a time, a round takes as many deadlines as there are players.",
    "simultaneous",
    {
        "simultaneous": "Everyone writes orders for the same turn.",
        "sequential": "One player acts in each turn, in an order rolled at the start.",
    },
    fixed=True,
)
START = Option(
    "start",
    "Start",
    "On a shared-out board the fighting starts at once, and nobody can join late.",
    "signup",
    {
        "signup": "Each player starts in one territory of their choice, on an empty board.",
        "deal": "When sign-ups close, the territories are dealt evenly.",
        "draft": "When sign-ups close, players take turns to get the first free territory on their sign-up's list.",
    },
    fixed=True,
)
SET_VALUES = Option(
    "set_values",
    "Worth of sets",
    "Rising values bring the game to an end; fixed ones make it long.",
    "redrisk",
    {
        "redrisk": "The game's sets are worth 8, 10, 12 units, and so on.",
        "escalating": "The game's sets are worth 4, 6, 8 units, and so on.",
        "rulebook": "The game's sets are worth 4, 6, 8, 10, 12, 15, 20, 25 units, and so on.",
        "fixed": "A set is worth 4 for infantry, 6 for cavalry, 8 for artillery and 10 for one of each.",
        "armories": "A set is worth 4 for one of each, 6 for infantry, 8 for cavalry and 10 for artillery.",
    },
)
FORCED_SETS = Option(
    "forced_sets",
    "Forced sets",
    "Keeps players from hoarding cards until sets are worth more.",
    False,
    {False: "There is no hand limit.", True: "With five or more Risk cards as your turn starts, you redeem sets."},
)
TERRITORY_BONUS = Option(
    "territory_bonus",
    "Bonus for a card's territory",
    "A small extra for each set.",
    False,
    {
        False: "The territory on a card does not matter.",
        True: (
            "Once a turn, a set that shows a territory of yours puts 2 more units there; on a front, if there is a"
            " choice."
        ),
    },
)
FORTIFY = Option(
    "fortify",
    "Moves within one's own land",
    "The freer they are, the quicker armies reach the front.",
    "free",
    {
        "free": "You may make any number of moves between your own territories, border by border.",
        "single": "You may make one move a turn between your own territories, across one border.",
        "adjacent": "You may make any number of moves between your own territories, each unit crossing one border.",
        "connected": "You may make any number of moves between your own territories, any distance through your land.",
    },
)
VICTORY = Option(
    "victory",
    "Victory",
    "A vote spares everyone the mopping up.",
    "vote",
    {
        "vote": "While a player holds two thirds of the board, they win if over half of the active players “vote end”.",
        "domination": "There is no vote: you win by holding every occupied territory.",
    },
)
