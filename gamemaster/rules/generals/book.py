"""The generals' rulebook, and its rules in players' words."""

from collections.abc import Iterator

from gamemaster.engine.position import Card
from gamemaster.rules.generals import telling
from gamemaster.rules.generals.advice import advise
from gamemaster.rules.generals.dice import GeneralsDice
from gamemaster.rules.generals.effect_cards import CARDS, EFFECTS
from gamemaster.rules.generals.hands import MOST_RISK_CARDS, VICTORY_CARDS, TeamHands
from gamemaster.rules.generals.phrases import PHRASES, RESPONSES
from gamemaster.rules.generals.powers import FarAttacks, SpecialistsHelp
from gamemaster.rules.generals.staff import Staff
from gamemaster.rules.generals.teams import Teams
from gamemaster.rules.generals.theft import Thefts
from gamemaster.rules.rulebook import Option, Options, Rulebook

STEALING = Option(
    "stealing",
    "Stealing and spying",
    "With generals: gives those who are not commanding something to do.",
    True,
    {
        True: (
            "Once a rotation each general, while not commanding, may “steal from” or “spy on” a team, in private and in"
            " anyone's turn. It works on a roll of 6, or 5 or 6 for the Specialist, before anything else in the turn."
            " A spy sees that team's cards. A thief takes one at random from its Risk, victory, effect and generals'"
            " cards, which nobody can use until it returns at the end of the rotation. A commander whose own card is"
            " gone has no powers and rolls d6. Nobody is told who the thief was."
        ),
        False: "There is no stealing or spying.",
    },
)

_TEAMS = (
    "A side is a team of up to four. Whoever signs up with a name and a colour founds one, and is its captain. The"
    " others write “enlist in” and its name, or “enlist in any team”, before or during the game. A team shares its"
    " secrets, and has a private page for plans and drafts.",
    "The captain gives each member one of the four generals, for good. Until then you have the one that you asked for"
    " or the first that was free, and once you have commanded it is yours for good. Nobody plays two. If you “leave"
    " the team” or resign, whoever enlists next takes your general; a captain's place goes to the longest-serving.",
    "In each round one general commands: only that member's orders count, and that general's dice are rolled in all"
    " the team's attacks and defences. Four rounds are a rotation, in which each commands once: Air General, Gunner,"
    " Sea Dog, Specialist, unless the captain sets a “rota”, which counts from the next round. The captain places the"
    " starting army, and plays an empty seat's round with no powers, d6 only and no victory card.",
)
_GENERALS = (
    "“1 d8” means that one of the usual dice has eight faces. With fewer dice than that, all are d8. “By sea” is along"
    " a sea lane, or by the Sea Dog's power.",
    "Air General: attacks with 2 d8 and defends with 1 d8. An air strike attacks a territory two borders away, with"
    " 1 d8; after one, the defence is d6 only until the team's next turn.",
    "Gunner: attacks with 3 d8, and defends with d6 only.",
    "Sea Dog: 1 d8 when attacking or attacked by sea, and otherwise d6 only. May attack from any coast to any coast of"
    " the same ocean, on one ocean a turn. Across a land border an attack goes by land, unless you write “by sea”.",
    "Specialist: attacks with d6 only, and defends with all d8. By standing order, which the Specialist may send in any"
    " round, brings in units from one territory connected through the team's land as an attack begins, but not against"
    " an air strike. With no such order nobody comes; with no territory named, they come from where most can be"
    " spared. The territory that was helped sends no units anywhere until the next round.",
    "Three pairings differ. An Air General attacks a Gunner with d6 only, against all d8. A Sea Dog attacks a Gunner by"
    " sea with 2 d8. A Sea Dog attacks a Specialist on a coast with d6 only, against all d8.",
)


def _explain(options: Options) -> Iterator[str]:
    yield from _TEAMS
    yield from _GENERALS
    capital = ", or with a set a capital" if "capitals" in options["modules"] else ""
    yield (
        "A commander who takes a territory earns that general's victory card, if the team lacks it. All four buy an"
        f" effect card, drawn at random{capital}. The commander plays an effect card in the team's own turn, and it"
        " lasts one round."
    )
    yield f"A team holds at most {MOST_RISK_CARDS} Risk cards. More are discarded at once, the newest first."
    yield STEALING.meaning(options)


GENERALS = Rulebook(
    name="generals",
    title="Teams and generals",
    summary="Teams of four take turns at command, each member as a general with dice and a power of their own.",
    options=(STEALING,),
    effects=lambda options: [Teams(), Staff(), GeneralsDice(), FarAttacks(), SpecialistsHelp(), TeamHands(), Thefts()],
    cards=lambda board, options: [*VICTORY_CARDS.values(), *(Card(name, deck=EFFECTS) for name in CARDS)],
    phrases=PHRASES,
    responses=RESPONSES,
    special_moves=lambda options: True,
    explain=_explain,
    examples=(
        "make me Gunner",
        "rota Gunner, Sea Dog, Specialist, Air General",
        "air strike on Ural from India with 6",
        "attack Japan from Peru with 8 by sea",
        "if attacked in Ural bring in 5 from China",
        "buy effect card",
        "play Total War",
        "steal from Blue",
    ),
    reference=telling.TEXTS,
    sentences=telling.SENTENCES,
    markers=telling.markers,
    notes=telling.notes,
    advise=advise,
)
