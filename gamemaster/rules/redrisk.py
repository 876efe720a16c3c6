"""RedRISK, the base game: its turn, its options, and its rules in players' words."""

from collections.abc import Iterator

from gamemaster.engine.cards import risk_deck
from gamemaster.engine.rules import Step
from gamemaster.engine.steps.closing import count_votes, take_attendance
from gamemaster.engine.steps.joining import STARTING_UNITS, take_sign_ups
from gamemaster.engine.steps.movement import move_units, wage_war
from gamemaster.engine.steps.opening import end_turns, open_orders, start_turns, take_lasting_orders, take_resignations
from gamemaster.engine.steps.reinforcement import MIN_INCOME, reinforce
from gamemaster.rules.classic import options as classic
from gamemaster.rules.rulebook import Option, Options, Rulebook

SIGN_UP_STEPS: tuple[Step, ...] = (open_orders, take_sign_ups)
STEPS: tuple[Step, ...] = (
    open_orders,
    take_resignations,
    take_lasting_orders,
    start_turns,
    reinforce,
    move_units,
    wage_war,
    end_turns,
    take_attendance,
    count_votes,
    take_sign_ups,
)

PRIORITY = Option(
    "priority",
    "Who acts first",
    "Early orders reach empty land first; late ones can answer public orders.",
    "submission",
    {
        "submission": "The earlier sender acts first, by the time their orders last changed.",
        "rotating": "Players act in sign-up order, shifted by one each turn.",
        "random": "Players act in an order drawn anew each turn.",
    },
)
UNPLACED = Option(
    "unplaced",
    "Units left unplaced",
    "Spreading keeps a player who misses a turn in the game.",
    "spread",
    {
        "spread": "Units left unplaced go, one at a time, to your weakest border territory.",
        "bank": "Units left unplaced are kept for your next turn.",
        "forfeit": "Units left unplaced are lost.",
    },
)
CHAINS = Option(
    "chains",
    "Chains of moves",
    "Chains make a much faster game. With them, one card a turn is the better choice.",
    False,
    {
        False: "A unit crosses one border a turn.",
        True: "Units go on as far as their orders say: a move from land that you attack follows if you take it.",
    },
)
CARDS_PER = Option(
    "cards_per",
    "Cards earned",
    "A card for each capture brings big armies sooner.",
    "capture",
    {
        "capture": "Each territory taken from another player earns a card.",
        "turn": "A turn in which you take a territory from another player earns one card.",
    },
)
HANDS = Option(
    "hands",
    "Hands",
    "With secret hands, players are told their cards in private.",
    "open",
    {"open": "Everyone sees everyone's Risk cards.", "secret": "Others see only how many cards you hold."},
)
READING = Option(
    "reading",
    "Reading of posts",
    "Marked orders suit a thread with much role-play.",
    "natural",
    {
        "natural": "Write orders in your own words, anywhere in a post.",
        "marked": "Only what stands under an “Orders” heading is read.",
    },
)
_NUMBERS = (
    Option("income_divisor", "Territories for each unit", "Fewer means bigger armies.", 2, range=(1, 10)),
    Option("absent_after", "Missed turns until absent", "An absent player's seat can be given away.", 3, range=(1, 99)),
    Option("silent_turns", "Silent turns until a pause", "Then the GM is asked whether to go on.", 3, range=(1, 99)),
)


def _explain(options: Options) -> Iterator[str]:
    if options["start"] == "signup":
        yield (
            f"You start with {STARTING_UNITS} units in an unclaimed territory of your choice, and play from the next"
            " turn. You may sign up at any time while land is free, and once more if you are eliminated."
        )
    if options["turns"] == "simultaneous":
        yield (
            f"{classic.TURNS.meaning(options)} {PRIORITY.meaning(options)} All reinforce, then all move, then the"
            " attacks are fought. So of two who enter the same empty land, the first defends it and the other attacks."
        )
    yield (
        f"Income is one unit for every {options['income_divisor']} territories, and at least {MIN_INCOME}, plus"
        f" the bonus of each whole continent. New units can move and fight at once. {UNPLACED.meaning(options)}"
    )
    yield (
        "A move to another player's land is an attack, and one to unclaimed land claims it. One unit always stays"
        f" behind. {CHAINS.meaning(options)} {classic.FORTIFY.meaning(options)}"
    )
    yield (
        "In a battle the attacker rolls up to 3 dice and the defender up to 2. Highest meets highest, each pair costs"
        " its loser a unit, and the defender wins ties. It goes on to the last unit, unless you wrote when to retreat."
    )
    sets = (classic.SET_VALUES, classic.FORCED_SETS, classic.TERRITORY_BONUS)
    yield (
        f"{CARDS_PER.meaning(options)} Eliminate a player and you take their cards. {HANDS.meaning(options)} Three of"
        f" a kind, one of each, or any two with a wild are a set. {' '.join(each.meaning(options) for each in sets)}"
    )
    yield (
        f"The last player standing wins. {classic.VICTORY.meaning(options)} If play dies, the GM ends the game and"
        " the most territories win."
    )
    yield (
        f"After {options['absent_after']} turns in a row without orders you are absent, and the GM may give your seat"
        " to someone else. To pass on purpose, write “hold”."
    )


REDRISK = Rulebook(
    name="redrisk",
    title="The game",
    summary="All players write orders for the same turn.",
    credit="RedRISK is Red_Spy's forum game, from CivFanatics.",
    explain=_explain,
    cards=lambda board, options: risk_deck(board),
    options=(PRIORITY, UNPLACED, CHAINS, CARDS_PER, HANDS, READING, *_NUMBERS),
)
