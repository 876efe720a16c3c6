"""Nightmare Risk as a rulebook."""

from collections.abc import Iterator

from gamemaster.engine.position import Card
from gamemaster.rules.nightmare import bots, telling
from gamemaster.rules.nightmare.battlefield import MOST_DICE, Battlefield, Peasantry
from gamemaster.rules.nightmare.card import DECK
from gamemaster.rules.nightmare.cards.manners import Patience
from gamemaster.rules.nightmare.cards.movement import Airlift
from gamemaster.rules.nightmare.cards.negotiation import Envoys
from gamemaster.rules.nightmare.choices import Preferences
from gamemaster.rules.nightmare.dealer import BANS, FULL_HAND, QUIET_ROUNDS, NightmareDealer
from gamemaster.rules.nightmare.deck import CARDS
from gamemaster.rules.nightmare.occupation import Occupation
from gamemaster.rules.nightmare.phrases import PHRASES, RESPONSES
from gamemaster.rules.nightmare.playing import CardTable
from gamemaster.rules.nightmare.turn import Chronicle
from gamemaster.rules.rulebook import Options, Rulebook

_ALWAYS = (
    *(NightmareDealer, CardTable, Preferences, Chronicle, Patience),
    *(Battlefield, Peasantry, Occupation, Airlift, Envoys),
)


def _explain(options: Options) -> Iterator[str]:
    when = "turn 1" if options["start"] == "signup" else "the placement turn"
    yield (
        f"In {when} you may send a ranked list of cards to ban. Each player bans up to {BANS}, one at a time in turn"
        " order, and is then dealt one card. A turn with two or more captures earns another, unless you hold"
        f" {FULL_HAND}. As your turn starts you may trade any three cards for one from either deck."
    )
    yield (
        "A card's code says how long it lasts (1 once, B one battle, P the rest of the turn, R a round, C until"
        " discarded, * in its own way), then what it acts on (T a territory, W the world, * something else). The"
        " discards lie face up, and refill an empty deck. Units that wait on a card die if it is discarded."
    )
    markers = ", ".join(name for name, card in CARDS.items() if card.leaves_marker)
    yield (
        f"These join the discards at once, and leave a marker: {markers}. A second marker for the very same effect does"
        f" nothing. After {QUIET_ROUNDS} rounds without a capture, every C card and marker is discarded."
    )
    yield (
        "Land that is emptied or raised is held by peasants: one defender who always rolls 1. Beating them is a"
        f" capture. Nobody rolls more than {MOST_DICE['attacker']} dice in attack or {MOST_DICE['defender']} in"
        " defence. A battle card holds again if you attack across the same border in that turn. A coast is any"
        " territory but Afghanistan, Irkutsk and Oz."
    )
    yield (
        "When rivals share closed land, they fight inside it. An owner with at least half the units attacks the others"
        " to the death, the weakest first unless they have ordered “fight Blue first”. Otherwise all roll defence dice"
        " together: as many of each side's best dice count as the fewest that anyone rolled, and that many of the"
        " lowest each cost a unit. The owner wins ties, and other ties spare both, unless all the tied dice are among"
        " the lowest."
    )
    yield (
        "If talks fail, you lose a unit of your largest army, unless you have ordered “forfeit a unit in Peru”. From"
        " land that you cede, units go to your strongest neighbouring territory (“leave ceded land for Peru”), or die."
        " Into land ceded to you go half the spare units of your strongest one (“enter ceded land from Peru with 3”),"
        " or the peasants take it. A promise holds until your next turn ends."
    )
    if options["worlds"] > 1:
        yield (
            "A card that names places acts on one board: “play Monsoon on world B”. Unless you say, it is the one where"
            " you have most units."
        )
    if options["victory"] == "domination":
        yield "You win by owning every occupied territory but Oz, unless a rival's time travellers are due back."


NIGHTMARE = Rulebook(
    name="nightmare",
    title="Nightmare Risk",
    summary=f"{len(CARDS)} cards that change the rules.",
    credit="Nightmare Risk was designed by Joseph Levy; the cards' wording here is our own.",
    effects=lambda options: [effect() for effect in _ALWAYS],
    cards=lambda board, options: [Card(name, deck=DECK) for name, card in CARDS.items() if card.fits(board)],
    phrases=PHRASES,
    responses=RESPONSES,
    special_moves=lambda options: True,
    explain=_explain,
    examples=(
        "ban This Game Sucks, Tornado, Fog",
        "play Crusade",
        "play Tornado on China",
        "move 5 Alaska -> Kamchatka with Demoralizing Propaganda",
        "trade infantry, Fog, Swap for a Nightmare card",
        "if attacked in Ural play Retreat to China",
        "if anyone plays Tornado play Incompetent Bookkeeping",
    ),
    reference=telling.TEXTS,
    sentences=telling.SENTENCES,
    markers=telling.markers,
    decorate=telling.decorate,
    titles=telling.titles,
    notes=telling.notes,
    advise=bots.advise,
)
