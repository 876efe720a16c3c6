"""The ways to write a team's orders."""

from functools import partial

from gamemaster.rules.generals.effect_cards import CARDS, JointCommand
from gamemaster.rules.generals.hands import BuyEffectCard, PlayTeamCard
from gamemaster.rules.generals.powers import AIR_STRIKE, SHIPS, BringIn
from gamemaster.rules.generals.staff import Appoint, SetRota
from gamemaster.rules.generals.teams import GENERALS
from gamemaster.rules.generals.theft import Sneak
from gamemaster.rules.seats import Leave
from orders.phrases import Phrase, Rider, refusal
from orders.types import Move, Order

_NAMES = {"general": GENERALS}
_CARDS = {"card": tuple(CARDS)}
_AMOUNT = "({count:number} | all | everything | everyone) [units | unit | armies | army | troops | men]"
_PLAY = "(play~ | use~ | activate~)"
_MEMBER = "(me | myself | {name:player})"
_THEN = "[, | -> | - | /] [and] [then]"
_SOURCE, _TARGET = "{source:territory}", "{target:territory}"
_AIR_STRIKE = "[launch~ | make~ | call~] (air strike | airstrike) | bomb~ | fly~"
_VOYAGE = "sail~ | (sea | naval) (attack | invasion)"
_ONTO = "(on | at | to | in | into | against | -> | :)"


def _rota(**places: str) -> Order:
    generals = tuple(places[key] for key in sorted(places))
    if len(set(generals)) < len(generals):
        raise ValueError("Each general commands once in a rotation, so name each only once.")
    return SetRota(generals)


def _positive(count: int | None) -> int | None:
    if count == 0:
        raise ValueError("It moves no units.")
    return count


def _far_attack(rider: str, verbs: str, by: str) -> Phrase:
    """With a verb of its own, or as an ordinary attack that says what it goes by."""

    def build(source: str, target: str, count: int | None = None, retreat_at: int | None = None, on: str = "") -> Order:
        if on:
            raise ValueError(f"Please give the next step as an order of its own: “attack {on} from {target}”.")
        return Move(_positive(count) or "all", source, target, retreat_at, (rider,))

    force, start = f"with {_AMOUNT}", f"from {_SOURCE}"
    onwards = f"[{_AMOUNT}] [:] [from] {_SOURCE} {_ONTO} {_TARGET}"
    own = f"([{_ONTO}] {_TARGET} [{force}] {start} | {onwards} | {_AMOUNT} {_ONTO} {_TARGET} {start}) [{force}]"
    ordinary = f"""{_TARGET} [{force}] by {by} [{force}] {start} [{force}]
        | ({_TARGET} [{force}] {start} | {onwards}) [{force}] by {by} [{force}]"""
    return Phrase(
        f"""(({verbs}) {own} | (attack~ | invade~ | hit~ | move~ | send~) ({ordinary}))
        [[,] retreat~ at {{retreat_at:number}}] [[,] [and] (then [on] | on) (to | into) {{on:territory}}]""",
        build,
    )


def _bring_in(count: int | None = None, source: str | None = None) -> Order:
    return BringIn(_positive(count), source)


PHRASES = (
    Phrase(
        f"""(make~ | appoint~ | name~ | give~ | assign~) {_MEMBER} [as | to be | to] {{general}}
        | (give~ | assign~) {{general}} to {_MEMBER} | {{general}} (: | = | - | is | will be | goes to) {_MEMBER}
        | (i | {{name:player}}) [will] (am | is | be | play~ | take~ | get~ | : | = | -) [as] {{general}}""",
        Appoint,
        _NAMES,
    ),
    Phrase(
        f"""[set~ | change~] [new] (rota | rotation | order of command | command order) [order] [: | is | will be | to]
        {{a:general}} [first] [{_THEN} {{b:general}} [{_THEN} {{c:general}} [{_THEN} {{d:general}}]]]""",
        _rota,
        _NAMES,
    ),
    Phrase("(leave~ | quit~ | resign~ from) [this] team | give~ up seat", Leave),
    Phrase("(steal~ [card] from | rob | robbing | pickpocket~) [team] {team:player}", partial(Sneak, "steal from")),
    Phrase("(spy~ | snoop~) on [team] {team:player}", partial(Sneak, "spy on")),
    Phrase("steal [card] from | spy on", refusal("It must name a team, in full.")),
    Phrase(
        """(buy~ | purchase~ | draw~) [one | 1] effect card [with [four | 4] victory cards]
        | (trade~ | spend~ | exchange~ | cash~) [in] [four | 4] victory cards (for | on) effect card""",
        BuyEffectCard,
    ),
    Phrase(f"{_PLAY} {{card}} [card]", PlayTeamCard, _CARDS),
    Phrase(
        f"{_PLAY} joint command [card] (on | with | for | :) {{general}}",
        lambda general: PlayTeamCard(JointCommand.name, on=(general,)),
        _NAMES,
    ),
    _far_attack(AIR_STRIKE, _AIR_STRIKE, "air"),
    _far_attack(SHIPS, _VOYAGE, "(sea | ship)"),
    Phrase(
        f"({_AIR_STRIKE} | {_VOYAGE}) [{_AMOUNT}] [{_ONTO}] {{known:territory}} with {_AMOUNT}"
        f" | (air strike | airstrike | sail) [{_AMOUNT}] {_ONTO} {{known:territory}}",
        refusal("Please say which of your territories it starts from."),
    ),
    Rider(AIR_STRIKE),
    Rider(SHIPS),
)

RESPONSES = (
    Phrase(
        f"""(bring~ | call~ | pull~ | send~ | move~ | reinforce~) [in | it] [with] ({_AMOUNT} | help | units | troops)
        [in | there] [from {{source:own}}] | reinforce~ [it] from {{source:own}} [with {_AMOUNT}]""",
        _bring_in,
    ),
    Phrase(f"{_PLAY} {{card}}", refusal("An effect card can be played only in the team's own turn."), _CARDS),
)
